"""The fields of a fight at sea."""

from collections.abc import Sequence
from typing import Any

from calculators.crux.naval.record import SIDES, Record, read_record
from calculators.crux.ship.parts import SailingFields, ShipFields, check_damage, damage_totals
from calculators.kit.calculator import Group
from calculators.kit.crux_parts import BonusDice, RealDice, Skill
from calculators.kit.fields import Choice, Field, InputError, Inputs, Number, Seed, Text
from calculators.kit.spelling import d100_rolls
from crux_rules.crux.ships.duel_odds import MOST_ROUNDS
from crux_rules.crux.ships.fight_log import FightRoll, Manoeuvre
from crux_rules.crux.ships.manoeuvres import BROADSIDE_SHOTS, Warship
from crux_rules.crux.skill_tests.d100 import SkillTest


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

        self.sailing_roll = RealDice(f"{side}_sailing_roll", "Captain's Sailing test")
        self.officer_roll = RealDice(
            f"{side}_officer_roll", "Officer's test", when=self._has_officer
        )
        self.shot_rolls = Text(
            f"{side}_shot_rolls", "Shots", d100_rolls, help="The roll that was kept, for each shot."
        )
        self.hit_rolls = Text(
            f"{side}_damage_rolls", "Damage", damage_totals, help="For each hit, before armour."
        )
        self.ram_roll = Text(f"{side}_ram_roll", "Ram damage", damage_totals, help="The total.")
        self.boarding_roll = RealDice(f"{side}_boarding_roll", "Sailing test after a ram")
        self.real_dice: dict[FightRoll, Text[tuple[int, ...]]] = {
            FightRoll.SAILING: self.sailing_roll,
            FightRoll.OFFICER: self.officer_roll,
            FightRoll.SHOT: self.shot_rolls,
            FightRoll.HIT: self.hit_rolls,
            FightRoll.RAM: self.ram_roll,
            FightRoll.BOARDING: self.boarding_roll,
        }

    def groups(self) -> list[Group]:
        title, sailing = f"Ship {self.side.upper()}", self.sailing
        crew: list[Field[Any]] = [sailing.captain, sailing.crew_skill, self.officer]
        situation = [sailing.situation, self.gunnery_dice, self.officer_dice]
        return [
            Group(title, [*self.ship.all, sailing.structure, *crew]),
            Group(f"{title}: situational dice", situation, folded=True),
        ]

    def dice_group(self) -> Group:
        title = f"Ship {self.side.upper()}: real dice for the next round"
        return Group(title, list(self.real_dice.values()), folded=True)

    def warship(self, inputs: Inputs) -> Warship:
        ship = self.ship.ship(inputs)
        officer = SkillTest(inputs[self.officer], inputs[self.officer_dice])
        return Warship(
            ship,
            self.sailing.test(inputs, ship),
            officer if officer.skill else None,
            inputs[self.gunnery_dice],
        )

    def name(self, warship: Warship) -> str:
        return f"{warship.ship.hull.name} {self.side.upper()}"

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
ROUNDS = Number("rounds", "Rounds to work the odds over", 1, MOST_ROUNDS, 30, step=5)
SEED = Seed()
LOG: Text[Record] = Text("log", "Rounds fought", read_record, (), control="none")
_MANOEUVRE = Choice("manoeuvre", "Manoeuvre", {each: each.value for each in Manoeuvre})
B_ORDER = Text("b_manoeuvre", "Ship B's next manoeuvre", _MANOEUVRE.read, control="none")

GROUPS = [
    *(group for fields in SHIPS for group in fields.groups()),
    Group("The duel", [ROUNDS, SEED, LOG, B_ORDER]),
    *(fields.dice_group() for fields in SHIPS),
]
