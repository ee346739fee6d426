"""The fields and answer parts that the ship, voyage and naval calculators share."""

from collections.abc import Mapping
from typing import Any

from calculators.crux.common import USUAL_SKILL, BonusDice, Conditions, Skill, breach_notes
from calculators.kit.answer import Figure, Line, Link, Note, Source, rule, ruling
from calculators.kit.answer.house_rules import house_notes, house_source
from calculators.kit.calculator import errors_on
from calculators.kit.fields import (
    Choice,
    Choices,
    Field,
    InputError,
    Inputs,
    Number,
    by_house,
    members,
)
from calculators.kit.fields.names import Name
from calculators.kit.saved import CONDITIONS, Slot
from crux_rules.crux.ships.hulls import (
    ARMOURED_AP,
    HIGH_CAPACITY,
    HULLS,
    MOST_MASTS,
    MOST_STRUCTURE,
    MOST_WEAPONS,
    WEAPONS_STEP,
    Condition,
    Feature,
    Hull,
    Ship,
    crew_quality,
    hull_by_masts,
)
from crux_rules.crux.skill_tests.d100 import SkillTest, dice_label
from crux_rules.errors import RulesError
from crux_rules.history import Tracker
from crux_rules.house_rules import HouseRules
from crux_rules.reading.spelling import quote, whole_number

HULL_RULE = rule("gm-tools/ships-and-sailing/#ship-types")

_MASTS = {masts: str(masts) for masts in range(1, MOST_MASTS + 1)}
_WEAPONS = {
    chance: f"{chance}% to hit" if chance else "Unarmed"
    for chance in range(0, MOST_WEAPONS + 1, WEAPONS_STEP)
}
_MOST_HULL_CHIPS = 4


class HullChoice(Choice[str]):
    def __init__(self, name: str, house: HouseRules, masts: str) -> None:
        hulls = {key: hull.name for key, hull in house.rows(HULLS).items()}
        chips = len(hulls) <= _MOST_HULL_CHIPS
        super().__init__(name, "Hull", hulls, chips=chips, blank="", instead_of=masts)

    def read(self, text: str) -> str:
        try:
            return super().read(text)
        except RulesError:
            raise RulesError(
                f"There is no hull called {quote(text)}. If it was a house rule, this site no "
                f"longer has it. Choose {self.accepts()}."
            ) from None


class ShipFields:
    """A hull is given by its name or by its masts. With neither, it is `usual`, if there is one."""

    def __init__(self, prefix: str = "", usual: Hull | None = None, weapons: int = 0) -> None:
        self._usual = usual
        hull, masts = f"{prefix}hull", f"{prefix}masts"
        self.hull = by_house(lambda house: HullChoice(hull, house, masts))
        self.masts = Choice(masts, "Masts", _MASTS, chips=True, blank="", instead_of=hull)
        self.features = Choices(f"{prefix}features", "Special features", members(Feature))
        self.weapons = Choice(f"{prefix}weapons", "Weapons", _WEAPONS, weapons)
        self.all: list[Field[Any]] = [self.hull, self.masts, self.features, self.weapons]
        self.facts = {each.name.removeprefix(prefix): each for each in self.all}

    def given(self, inputs: Inputs) -> bool:
        return inputs.given(self.hull) or inputs.given(self.masts)

    def ship(self, inputs: Inputs) -> Ship:
        key, masts = inputs.get(self.hull), inputs.get(self.masts)
        if not key:
            if not masts and self._usual:
                masts = self._usual.masts
            if not masts:
                raise InputError(self.masts, "Choose a hull, or how many masts it has.")
            by_masts = hull_by_masts(masts)
            # Two masts mean the brig, even at a table that gives it three.
            key, masts = by_masts.key, None if masts == by_masts.masts else masts
        masts = masts or inputs.house.rows(HULLS)[key].masts
        with errors_on(self.masts):
            return Ship(masts, inputs[self.features], inputs[self.weapons], key, inputs.house)

    def blanks(self, ship: Ship | None) -> dict[str, int | str]:
        hull = ship.hull if ship else self._usual
        if not hull:
            return {self.hull.name: "", self.masts.name: ""}
        return {self.hull.name: hull.key, self.masts.name: str((ship or hull).masts)}

    def spell(self, ship: Ship) -> dict[str, str]:
        """The inputs that give this ship, to carry it into a link."""
        by_masts = hull_by_masts(ship.masts).key == ship.hull.key and not ship.house.changes(
            f"{HULLS.name}.{ship.hull.key}.masts"
        )
        return {
            self.hull.name: "" if by_masts else ship.hull.key,
            self.masts.name: str(ship.masts) if by_masts or ship.masts != ship.hull.masts else "",
            self.features.name: self.features.write(ship.features),
            self.weapons.name: self.weapons.write(ship.weapons),
        }


def hull_source(ship: Ship, *columns: str, otherwise: Source | None = HULL_RULE) -> Source | None:
    """For a line that rests on these columns of the table of hulls."""
    paths = (f"{HULLS.name}.{ship.hull.key}.{column}" for column in columns)
    return house_source(ship.house, *paths, otherwise=otherwise)


def house_rule_notes(*ships: Ship) -> list[Note]:
    """Says which house rules these ships are built by, since the working is folded away."""
    house = ships[0].house
    changes = {f"{HULLS.name}.{ship.hull.key}": f"the {ship.hull.name} hull" for ship in ships}
    if any(Feature.ARMOURED in ship.features for ship in ships):
        changes[ARMOURED_AP.name] = "what Armoured gives"
    if any(Feature.HIGH_CAPACITY in ship.features for ship in ships):
        changes[HIGH_CAPACITY.name] = "what High capacity gives"
    return [
        note
        for path, what in changes.items()
        for note in house_notes(house, f"Your table sets {what}.", path)
    ]


def features_text(ship: Ship) -> str:
    return ", ".join(each.value for each in Feature if each in ship.features) or "none"


class StructureLeft(Number):
    def __init__(self, name: str) -> None:
        super().__init__(name, "Structure left", 1, MOST_STRUCTURE)

    def read(self, text: str) -> int:
        # A saved ship's card can fill this with 0 or less, which deserves its own message.
        if whole_number(text) < self.low:
            raise RulesError("At 0 or less a ship is sinking. Give it some structure to sail it.")
        return super().read(text)


class SailingFields:
    """What a ship has once it is at sea: a name, a captain, a crew, and perhaps some damage."""

    def __init__(self, prefix: str = "") -> None:
        self.name = Name(f"{prefix}name")
        self.captain = Skill(f"{prefix}captain", "Captain's Sailing", USUAL_SKILL)
        self.crew_skill = Skill(f"{prefix}crew_skill", "Crew's average Sailing", USUAL_SKILL)
        self.situation = BonusDice(f"{prefix}dice", "Situational dice on Sailing")
        self.conditions = Conditions(f"{prefix}conditions", "The captain is")
        self.structure = StructureLeft(f"{prefix}structure")

    def slots(self, key: str, build: ShipFields, *emptied: Field[Any]) -> list[Slot]:
        facts = build.facts | {each.name: each for each in emptied}
        captain: dict[str, Field[Any]] = {"sailing": self.captain, CONDITIONS: self.conditions}
        return [
            Slot(key, ["ship"], facts, {"structure": self.structure}, self.name, "ship"),
            Slot(f"{key}-captain", ["character", "npc"], captain, clears=[self.situation]),
        ]

    def test(self, inputs: Inputs, ship: Ship) -> SkillTest:
        crew_skill, situation = inputs[self.crew_skill], inputs[self.situation]
        return ship.sailing_test(
            inputs[self.captain], crew_skill, situation + self.conditions.dice(inputs)
        )

    def structure_left(self, inputs: Inputs, ship: Ship) -> int:
        left = inputs.get(self.structure) or ship.structure
        if left > ship.structure:
            message = f"This hull has at most {ship.structure}. Leave this empty if undamaged."
            raise InputError(self.structure, message)
        return left

    def working(self, inputs: Inputs, ship: Ship) -> list[Line]:
        """Where the dice on the captain's test come from."""
        source = rule("gm-tools/ships-and-sailing/#sailing-tests")
        crew, situation = crew_quality(inputs[self.crew_skill]), inputs[self.situation]
        return [
            Line("Captain's Sailing", f"{inputs[self.captain]}%", source),
            Line(
                "Manoeuvrability",
                dice_label(ship.manoeuvre),
                hull_source(ship, "manoeuvre", otherwise=source),
            ),
            Line(f"{crew.name} crew", dice_label(crew.dice), source),
            *([Line("Situational dice", dice_label(situation))] if situation else []),
            *self.conditions.lines(inputs),
            Line("Net dice", dice_label(self.test(inputs, ship).dice), total=True),
        ]


# The fields of any form that has only one ship.
SHIP = ShipFields()
# A fight needs two ships, so a link brings an enemy to start from.
_SAMPLE_ENEMY = ShipFields("b_").spell(Ship(1, frozenset({Feature.MARINES}), 40))


def fight_link(ship: Ship, extras: Mapping[str, str]) -> Link:
    """Opens the naval calculator. `extras` are more inputs for this ship, without a prefix."""
    ours = {f"a_{name}": text for name, text in {**SHIP.spell(ship), **extras}.items()}
    return Link("Take it into a fight", "naval", ours | _SAMPLE_ENEMY)


def structure_figure(name: str, ship: Ship, left: int) -> Figure:
    condition = ship.condition(left)
    state = f" of {ship.structure}" if left > 0 else f", {condition.value.lower()}"
    return Figure(name, left, f"{left}{state}")


def overloading_notes(ship: Ship) -> list[Note]:
    return breach_notes(ship.breaches(), {"overloaded": ruling("weapons-price")})


def structure_tracker(name: str, label: str, ship: Ship, start: int, slot: str = "") -> Tracker:
    states = [(0, Condition.SINKING.value), (ship.gone_at, Condition.GONE.value)]
    start = max(start, ship.gone_at)
    return Tracker(name, label, start, ship.gone_at, ship.structure, states, slot)
