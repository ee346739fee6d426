"""The fields of a fight at sea."""

from typing import Any

from calculators.crux.common import BonusDice, NamedTest, Skill, read_test
from calculators.crux.naval.record import SIDES, Record, read_kept, read_record
from calculators.crux.ship.parts import SailingFields, ShipFields
from calculators.kit.calculator import Group, errors_on
from calculators.kit.fields import Choice, Field, Inputs, Number, Seed, Text, members
from calculators.kit.fields.layout import Compact, Side
from calculators.kit.rolls.log import PLAY, NamedRoll, Rolls
from calculators.kit.rolls.rolling import read_total
from crux_rules.crux.ships.duel_odds import MOST_ROUNDS, USUAL_ROUNDS
from crux_rules.crux.ships.fight_log import FightRoll, Manoeuvre
from crux_rules.crux.ships.hulls import Ship
from crux_rules.crux.ships.manoeuvres import Warship
from crux_rules.crux.skill_tests.d100 import SkillTest
from crux_rules.reading.spelling import whole_number

_MANOEUVRE = Choice("manoeuvre", "Manoeuvre", members(Manoeuvre))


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

        # These are for the round after the last one in the log.
        self.named_rolls = {
            FightRoll.SAILING: NamedTest(f"{side}_sailing_roll", "Captain's Sailing test"),
            FightRoll.OFFICER: NamedTest(
                f"{side}_officer_roll", "Officer's test", when=self._has_officer
            ),
            FightRoll.RAM: NamedRoll(f"{side}_ram_roll", "Ram damage", whole_number),
            FightRoll.BOARDING: NamedTest(f"{side}_boarding_roll", "Sailing test after a ram"),
        }

        sailing = self.sailing
        self._main: list[Field[Any]] = [*self.ship.all, sailing.structure, sailing.captain]
        self._main += [sailing.conditions]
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
        """The structure before any log was cleared, unless the field has been edited since."""
        left, kept = self.sailing.structure_left(inputs, ship), inputs.get(self.kept)
        return kept.began if kept and kept.left == left < kept.began <= ship.structure else left

    def validate_rolls(self, inputs: Inputs, warship: Warship) -> None:
        """Refuse a roll that this ship cannot make now, and not once its round has begun."""
        for purpose, field in self.named_rolls.items():
            test = warship.officer if purpose is FightRoll.OFFICER else warship.sailing
            if test and inputs.given(field):
                with errors_on(field):
                    if purpose is FightRoll.RAM:
                        read_total(warship.ship.ram_damage, inputs[field])
                    else:
                        read_test(test, inputs[field])

    def _has_officer(self, inputs: Inputs) -> bool:
        return inputs[self.officer] > 0


SHIPS = [WarshipFields(side) for side in SIDES]
ROUNDS = Number("rounds", "Rounds to work the odds over", 1, MOST_ROUNDS, USUAL_ROUNDS, step=5)
LOG: Text[Record] = Text("log", "Rounds fought", read_record, (), control="none")
# A fight is replayed from its first round, so its dice do not carry over to other ships.
ROLLS = Rolls(
    [field for fields in SHIPS for field in fields.question],
    Seed(),
    [LOG, PLAY, *(field for fields in SHIPS for field in fields.named_rolls.values())],
)

GROUPS = [
    *(group for fields in SHIPS for group in fields.groups()),
    Compact("Length of the duel", [ROUNDS], folded=True),
    Group(
        "The fight",
        [*ROLLS.fields, *(each for fields in SHIPS for each in (fields.order, fields.kept))],
    ),
]
