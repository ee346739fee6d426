"""The fields of a fight at sea."""

from collections.abc import Sequence
from typing import Any

from calculators.crux.common import BonusDice, RealDice, Skill
from calculators.crux.naval.record import SIDES, Record, read_kept, read_record
from calculators.crux.ship.dice import check_damage, damage_totals
from calculators.crux.ship.parts import SailingFields, ShipFields
from calculators.kit.calculator import Group
from calculators.kit.fields import Choice, Field, InputError, Inputs, Number, Seed, Text
from calculators.kit.fields.layout import Compact, Side
from calculators.kit.fields.spelling import d100_rolls
from calculators.kit.rolls.log import Rolls
from crux_rules.crux.ships.duel_odds import MOST_ROUNDS, USUAL_ROUNDS
from crux_rules.crux.ships.fight_log import FightRoll, Manoeuvre
from crux_rules.crux.ships.hulls import Ship
from crux_rules.crux.ships.manoeuvres import BROADSIDE_SHOTS, Warship
from crux_rules.crux.skill_tests.d100 import SkillTest

_MANOEUVRE = Choice("manoeuvre", "Manoeuvre", {each: each.value for each in Manoeuvre})


class WarshipFields:
    def __init__(self, side: str) -> None:
        self.side = side
        self.ship = ShipFields(f"{side}_")
        self.sailing = SailingFields(f"{side}_")
        self.officer = Skill(
            f"{side}_officer", "Weapons officer's Ranged Combat", 0, help="0 for no officer."
        )
        self.officer_dice = BonusDice(
            f"{side}_officer_dice", "Situational dice for the officer", when=self._has_officer
        )
        self.gunnery_dice = BonusDice(f"{side}_gunnery_dice", "Situational dice on shots")

        self.order = Text(
            f"{side}_manoeuvre",
            f"Ship {side.upper()}'s next manoeuvre",
            _MANOEUVRE.read,
            control="none",
        )
        self.kept = Text(f"{side}_kept", "Damage kept", read_kept, control="none")

        # Real dice for the next round, as a link or a script gives them.
        self.shot_rolls = Text(f"{side}_shot_rolls", "Shots", d100_rolls, control="none")
        self.hit_rolls = Text(f"{side}_damage_rolls", "Damage", damage_totals, control="none")
        self.ram_roll = Text(f"{side}_ram_roll", "Ram damage", damage_totals, control="none")
        self.real_dice: dict[FightRoll, Text[tuple[int, ...]]] = {
            FightRoll.SAILING: RealDice(f"{side}_sailing_roll", "Captain's Sailing test", "none"),
            FightRoll.OFFICER: RealDice(
                f"{side}_officer_roll", "Officer's test", "none", when=self._has_officer
            ),
            FightRoll.SHOT: self.shot_rolls,
            FightRoll.HIT: self.hit_rolls,
            FightRoll.RAM: self.ram_roll,
            FightRoll.BOARDING: RealDice(
                f"{side}_boarding_roll", "Sailing test after a ram", "none"
            ),
        }

        sailing = self.sailing
        self._main: list[Field[Any]] = [*self.ship.all, sailing.structure, sailing.captain]
        self._rare: list[Field[Any]] = [sailing.crew_skill, self.officer, self.officer_dice]
        self._rare += [sailing.situation, self.gunnery_dice]
        self.question = [*self._main, *self._rare]

    def groups(self) -> list[Group]:
        title = f"Ship {self.side.upper()}"
        return [
            Side(title, [self.sailing.name, *self._main], pair="The ships"),
            Side(f"{title}'s crew", self._rare, True, pair="Crews, officers and situational dice"),
        ]

    def warship(self, inputs: Inputs) -> Warship:
        ship = self.ship.ship(inputs)
        officer = SkillTest(inputs[self.officer], inputs[self.officer_dice])
        return Warship(
            ship,
            self.sailing.test(inputs, ship),
            officer if officer.skill else None,
            inputs[self.gunnery_dice],
        )

    def name(self, inputs: Inputs, ship: Ship) -> str:
        return inputs[self.sailing.name] or f"{ship.hull.name} {self.side.upper()}"

    def structure_before_fight(self, inputs: Inputs, ship: Ship) -> int:
        """Damage kept from an earlier log is no longer the fight's once the field is changed."""
        left, kept = self.sailing.structure_left(inputs, ship), inputs.get(self.kept)
        return kept.began if kept and kept.left == left < kept.began <= ship.structure else left

    def typed_dice(self, inputs: Inputs, warship: Warship) -> dict[FightRoll, Sequence[int]]:
        """The real dice for the next round, checked, with each test cut to its kept roll."""
        check_damage(self.hit_rolls, inputs, warship.ship.weapon_damage)
        check_damage(self.ram_roll, inputs, warship.ship.ram_damage)
        for field in (self.shot_rolls, self.hit_rolls):
            if len(inputs.get(field) or ()) > BROADSIDE_SHOTS:
                raise InputError(field, f"A round has at most {BROADSIDE_SHOTS} shots.")
        if len(inputs.get(self.ram_roll) or ()) > 1:
            raise InputError(self.ram_roll, "Give one number: the total of the dice.")

        typed: dict[FightRoll, Sequence[int]] = {}
        for purpose, field in self.real_dice.items():
            test = warship.officer if purpose is FightRoll.OFFICER else warship.sailing
            if not isinstance(field, RealDice):
                typed[purpose] = inputs.get(field) or ()
            elif test and (result := field.result(inputs, test)):
                typed[purpose] = [result.roll]
        return typed

    def _has_officer(self, inputs: Inputs) -> bool:
        return inputs[self.officer] > 0


SHIPS = [WarshipFields(side) for side in SIDES]
ROUNDS = Number("rounds", "Rounds to work the odds over", 1, MOST_ROUNDS, USUAL_ROUNDS, step=5)
LOG: Text[Record] = Text("log", "Rounds fought", read_record, (), control="none")
# A fight is replayed from its first round, so its dice do not carry over to other ships.
ROLLS = Rolls(
    [field for fields in SHIPS for field in fields.question],
    Seed(),
    [LOG, *(field for fields in SHIPS for field in fields.real_dice.values())],
)

GROUPS = [
    *(group for fields in SHIPS for group in fields.groups()),
    Compact("Length of the duel", [ROUNDS], folded=True),
    Group(
        "The fight",
        [*ROLLS.fields, *(each for fields in SHIPS for each in (fields.order, fields.kept))],
    ),
]
