"""How long a voyage takes, the risk from storms, and a rolled log."""

from calculators.crux.ship.parts import fight_link, overloading_notes, structure_tracker
from calculators.crux.voyage.fields import DICE, GROUPS, SAILING, SEED
from calculators.crux.voyage.forecast import Forecast
from calculators.crux.voyage.log import Log
from calculators.kit.answer import Actions, Answer, Block, Button, Line, Link, Section
from calculators.kit.calculator import Calculator
from calculators.kit.crux_parts import RolledSoFar
from calculators.kit.fields import Inputs
from crux_rules.crux.ships.hulls import Ship

LOG = "The ship's log"


def solve(inputs: Inputs) -> Answer:
    forecast = Forecast(inputs)
    ship, structure = forecast.ship, forecast.passage.structure
    dice = RolledSoFar(inputs, DICE, SEED)
    log = Log(forecast, inputs) if dice.begun else None
    headline = forecast.headline()
    blocks: list[Block]
    actions: list[Button | Link]
    if log:
        headline, structure = log.headline(), log.structure
        actions = [dice.clear_button(), *_onward(inputs, ship, structure)]
        blocks = [
            Section(LOG, [*log.blocks(), Actions(actions)]),
            Section("The odds", [*overloading_notes(ship), *forecast.overview()]),
        ]
    else:
        actions = [*_onward(inputs, ship, structure)]
        blocks = [*overloading_notes(ship), *forecast.overview(), Actions(actions)]
    awaited = bool(log and log.awaited)
    roll = dice.roll_button("Roll the voyage", "Roll it again", LOG, awaited=awaited)
    return Answer(
        headline=headline,
        blocks=[*blocks, *forecast.details()],
        name=f"{ship.hull.name}'s voyage",
        summary=[*([Line("Result", headline)] if log else []), *forecast.summary()],
        trackers=[structure_tracker("structure", "Structure", ship, structure)],
        action=None if forecast.has_nothing_to_roll else roll,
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
