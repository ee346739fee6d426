"""How long a voyage takes, the risk from storms, and a rolled log."""

from calculators.kit.answer import FRESH_SEED, Actions, Answer, Block, Button, Line, Link, Section
from calculators.kit.calculator import Calculator
from calculators.kit.fields import Inputs
from calculators.ship_fields import fight_link, overloading_notes, structure_tracker
from calculators.voyage.forecast import Forecast
from calculators.voyage.form import DICE, GROUPS, SAILING, SEED
from calculators.voyage.log import Log
from crux_rules.crux.ships import Ship

LOG = "The ship's log"


def solve(inputs: Inputs) -> Answer:
    forecast = Forecast(inputs)
    ship, structure = forecast.ship, forecast.passage.structure
    rolled = {field.name: "" for field in DICE if inputs.given(field)}
    fresh = {SEED.name: FRESH_SEED}
    headline = forecast.headline()
    blocks: list[Block]
    actions: list[Button | Link]
    if rolled:
        log = Log(ship, forecast.passage, inputs)
        headline, structure = log.headline(), log.structure
        if log.awaited:
            action = Button("Roll the rest", fresh, LOG)
        else:
            action = Button("Roll it again", rolled | fresh, LOG)
        actions = [Button("Clear dice", rolled), *_onward(inputs, ship, structure)]
        blocks = [
            Section(LOG, [*log.blocks(), Actions(actions)]),
            Section("The odds", [*overloading_notes(ship), *forecast.overview()]),
        ]
    else:
        action = Button("Roll the voyage", fresh, LOG)
        actions = [*_onward(inputs, ship, structure)]
        blocks = [*overloading_notes(ship), *forecast.overview(), Actions(actions)]
    return Answer(
        headline=headline,
        blocks=[*blocks, *forecast.details()],
        name=f"{ship.hull.name}'s voyage",
        summary=[*([Line("Result", headline)] if rolled else []), *forecast.summary()],
        trackers=[structure_tracker("structure", "Structure", ship, structure)],
        action=action,
    )


def _onward(inputs: Inputs, ship: Ship, structure: int) -> list[Link]:
    if structure <= 0:
        return []
    extras = {field.name: str(inputs[field]) for field in (SAILING.captain, SAILING.crew_skill)}
    if structure < ship.structure:
        extras[SAILING.structure.name] = str(structure)
    return [fight_link(ship, extras)]


CALCULATOR = Calculator(
    name="voyage",
    groups=GROUPS,
    solve=solve,
    example={
        "miles": "1800",
        "masts": "2",
        "features": "armoured,fast,high-capacity",
        "weapons": "50",
        "captain": "60",
        "crew_skill": "50",
    },
    presets={
        "Coastal run": {"miles": "400", "offshore_days": "1", "masts": "1", "features": "fast"},
        "Ocean crossing": {
            "miles": "4000",
            "masts": "3",
            "features": "high-capacity",
            "captain": "70",
            "crew_skill": "55",
            "lookout": "40",
        },
        "Limping home": {
            "miles": "1500",
            "masts": "1",
            "features": "reduced-crew",
            "structure": "6",
            "captain": "45",
            "crew_skill": "25",
        },
    },
)
