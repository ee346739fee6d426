"""Fits out a ship."""

from collections.abc import Iterator
from dataclasses import replace

from calculators.crux.common import dice_figure, legal_line
from calculators.crux.ship.buying import BUDGET, BUYING_GROUPS, ENEMY, Shortlist
from calculators.crux.ship.parts import (
    SHIP,
    features_text,
    fight_link,
    house_rule_notes,
    overloading_notes,
    structure_tracker,
)
from calculators.crux.ship.working import FEATURE_RULE, working
from calculators.kit.answer import (
    Actions,
    Answer,
    Figure,
    Line,
    Link,
    Note,
    Section,
    Tiles,
    ruling,
    whole,
)
from calculators.kit.calculator import Calculator, Group, preset
from calculators.kit.fields import Inputs
from calculators.kit.formats import counted
from calculators.kit.saved import Slot
from crux_rules.crux.ships.hulls import Ship

# A voyage needs a distance, so the link brings one to start from.
SAMPLE_MILES = 600


def solve(inputs: Inputs) -> Answer:
    if not inputs.given(BUDGET):
        return _fitted_out(SHIP.ship(inputs))
    if not SHIP.given(inputs):
        return Shortlist(inputs, None).answer()
    ship = SHIP.ship(inputs)
    fitted, shortlist = _fitted_out(ship), Shortlist(inputs, ship).answer()
    return replace(
        fitted,
        blocks=[*shortlist.blocks, Section("The ship as fitted", fitted.blocks)],
        blanks={**shortlist.blanks, **SHIP.blanks(ship)},
    )


def _fitted_out(ship: Ship) -> Answer:
    cost = Line("Cost", Figure("cost", ship.cost, f"{ship.cost:,} SP"))
    crew = Line("Crew", whole("crew", ship.crew))
    cargo = Line("Cargo left", Figure("cargo", ship.cargo, counted(ship.cargo, "ton")))
    speed = Line("Speed", Figure("speed", ship.knots, counted(ship.knots, "knot")))
    structure = Line("Structure", whole("structure", ship.structure))
    armour = Line("Armour", Figure("armour", ship.armour, f"{ship.armour} AP"))
    hit = f"{ship.weapon_damage} at {ship.weapons}%" if ship.weapons else "unarmed"
    tiles = [
        cost,
        crew,
        Line("Marines", whole("marines", ship.marines)),
        cargo,
        speed,
        Line("Miles a day", whole("miles_a_day", ship.miles_a_day)),
        structure,
        Line("Manoeuvrability", dice_figure("manoeuvre", ship.manoeuvre)),
        armour,
        Line("Weapon damage", Figure("weapon_damage", str(ship.weapon_damage), hit)),
        Line("Ram damage", Figure("ram_damage", str(ship.ram_damage), str(ship.ram_damage))),
        legal_line(ship.breaches()),
    ]
    hold = "overloaded" if ship.breaches() else f"{counted(ship.cargo, 'ton')} free"
    arms = [Line("Weapons", hit), armour, Line("Features", features_text(ship))]
    return Answer(
        headline=f"{ship.hull.name}: {ship.cost:,} SP, crew {ship.crew}, {hold}",
        blocks=[
            *_notes(ship),
            Tiles(tiles),
            *house_rule_notes(ship),
            _onward(ship),
            *working(ship),
        ],
        name=ship.hull.name,
        summary=[cost, crew, structure, speed, cargo, *arms],
        trackers=[structure_tracker("structure", "Structure", ship, ship.structure)],
        blanks=SHIP.blanks(ship) | ENEMY.blanks(None),
        offers={"ship": SHIP.spell(ship)},
    )


def _notes(ship: Ship) -> Iterator[Note]:
    yield from overloading_notes(ship)
    for feature, reason in ship.wasted_features().items():
        yield Note(f"{feature.value} is wasted: {reason}.", FEATURE_RULE, "warning")
    if not ship.features:
        reminder = "Every ship has one special feature, and the first is free. Pick one."
        yield Note(reminder, ruling("first-feature"), "warning")


def _onward(ship: Ship) -> Actions:
    voyage = {**SHIP.spell(ship), "miles": str(SAMPLE_MILES)}
    return Actions([Link("Sail this ship", "voyage", voyage), fight_link(ship, {})])


CALCULATOR = Calculator(
    name="ship",
    groups=[Group("The ship", SHIP.all), *BUYING_GROUPS],
    solve=solve,
    slots=[Slot("enemy", ["ship"], ENEMY.facts)],
    example={"masts": "2", "features": "armoured,fast,high-capacity", "weapons": "50"},
    presets={
        "Smuggler's sloop": {"masts": "1", "features": "fast", "weapons": "10"},
        "Pirate brig": {"masts": "2", "features": "marines,ram", "weapons": "60"},
        "Merchantman": {"masts": "3", "features": "high-capacity,reduced-crew"},
        "Warship": {"masts": "3", "features": "armoured,heavy-weapons,marines", "weapons": "100"},
        "Best for 40,000 SP": preset("budget=40000 goal=fight vs_hull=ship vs_weapons=100"),
    },
)
