"""How long a voyage takes, the risk from storms, and a rolled log."""

from calculators.crux.ship.parts import SHIP, fight_link, structure_tracker
from calculators.crux.voyage.fields import GROUPS, OFFSHORE_DAYS, ROLLS, SAILING
from calculators.crux.voyage.log import TITLE, Log
from calculators.kit.answer import Actions, Answer, Block, Line, Section
from calculators.kit.calculator import Calculator, preset
from calculators.kit.fields import Inputs
from calculators.kit.rolls.rolling import Rolling
from calculators.kit.saved import Change
from crux_rules.crux.ships.hulls import Ship

SLOT = "ship"


def solve(inputs: Inputs) -> Answer:
    log = Log(inputs, Rolling(ROLLS, inputs, TITLE))
    forecast, begun = log.forecast, log.rolling.begun
    ship, passage = forecast.ship, forecast.passage
    headline = log.headline()
    blocks: list[Block] = [*forecast.overview()]
    if logged := list(log.blocks()):
        # The odds come first whatever has been rolled, so that the pad stays where it is.
        blocks.append(Section(TITLE, logged))
    return Answer(
        headline=headline,
        blocks=[*blocks, *_onward(inputs, ship, log.structure), *forecast.details()],
        name=f"{inputs[SAILING.name] or ship.hull.name}'s voyage",
        summary=[*([Line("Result", headline)] if begun else []), *forecast.summary()],
        trackers=[structure_tracker("structure", "Structure", ship, log.structure, SLOT)],
        action=log.action(),
        blanks={
            **SHIP.blanks(ship),
            SAILING.structure.name: ship.structure,
            OFFSHORE_DAYS.name: forecast.days_begun,
        },
        changes=[Change(SLOT, "structure", log.structure - passage.structure)],
    )


def _onward(inputs: Inputs, ship: Ship, structure: int) -> list[Block]:
    if structure <= 0:
        return []
    extras = {field.name: str(inputs[field]) for field in (SAILING.captain, SAILING.crew_skill)}
    extras |= {each.name: inputs.text(each) for each in (SAILING.name, SAILING.conditions)}
    if structure < ship.structure:
        extras[SAILING.structure.name] = str(structure)
    return [Actions([fight_link(ship, extras)])]


CALCULATOR = Calculator(
    name="voyage",
    groups=GROUPS,
    solve=solve,
    slots=SAILING.slots(SLOT, SHIP),
    example=preset("""
        miles=1800 masts=2 features=armoured,fast,high-capacity weapons=50
        captain=60 crew_skill=50
    """),
    presets={
        "Coastal run": preset("""
            miles=400 offshore_days=1 masts=1 features=fast
            rowers=1
        """),
        "Ocean crossing": preset("""
            miles=4000 masts=3 features=high-capacity
            captain=70 crew_skill=55 lookout=40
        """),
        "Limping home": preset("""
            miles=1500 masts=1 features=reduced-crew structure=6
            captain=45 crew_skill=25
        """),
    },
)
