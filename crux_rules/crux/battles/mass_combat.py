"""Mass combat: armies, the clash between two of them, and the rout that may follow."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, reduce
from typing import NamedTuple

from crux_rules.crux.characters.talents import TACTICIAN
from crux_rules.crux.rounding import divide, half
from crux_rules.crux.skill_tests.d100 import Grade, Opposed, Result, SkillTest, net_dice
from crux_rules.errors import RulesError, require_between
from crux_rules.house_rules import BOOK, Column, HouseNumber, HouseRules


class Modifier(Enum):
    EQUIPPED = "Better equipped than the enemy"
    TRAINED = "Better trained than the enemy"
    SPECIAL = "Special forces the enemy lacks"
    TWO_TO_ONE = "At least twice the enemy's numbers"
    FOUR_TO_ONE = "At least four times the enemy's numbers"
    DEFENSIVE = "Enemy in a defensive position"
    FORTIFIED = "Enemy behind fortifications"
    HEROICS = "Player character heroics"
    DISASTER = "Heroics gone badly wrong"


MODIFIER_DICE = {
    Modifier.EQUIPPED: 1,
    Modifier.TRAINED: 1,
    Modifier.SPECIAL: 1,
    Modifier.TWO_TO_ONE: 1,
    Modifier.FOUR_TO_ONE: 2,
    Modifier.DEFENSIVE: -1,
    Modifier.FORTIFIED: -2,
    Modifier.HEROICS: 1,
    Modifier.DISASTER: -1,
}
ROUT_LOSSES = HouseNumber(
    "rout_losses",
    10,
    Column("Troops lost in a rout", high=100, unit="%"),
    "gm-tools/mass-combat/#rout",
)
TACTICIAN_LORE = TACTICIAN.rating
LARGEST_ARMY = 10_000_000
MOST_SPECIAL_FORCES = 20


class Position(Enum):
    OPEN = "Open ground"
    DEFENSIVE = "Defensive"
    FORTIFIED = "Fortified"


class Heroics(Enum):
    NONE = "None"
    SUCCESS = "Success"
    DISASTER = "Disaster"


class Fate(Enum):
    """What becomes of an army, best first."""

    UNBEATEN = "Unbeaten"
    FIGHTS_ON = "Fights on"
    WITHDRAWS = "Withdraws in good order"
    ROUTS = "Routs"
    SURRENDERS = "Routs and surrenders"
    DESTROYED = "Destroyed"

    @property
    def routed(self) -> bool:
        return self in (Fate.ROUTS, Fate.SURRENDERS)

    @property
    def holds_the_field(self) -> bool:
        return self in (Fate.UNBEATEN, Fate.FIGHTS_ON)


class Toll(NamedTuple):
    """What the fighting did to one army, before any rout."""

    casualties: int = 0
    beaten: bool = False

    @property
    def deaths(self) -> int:
        return half(self.casualties)

    @property
    def injuries(self) -> int:
        return self.casualties - self.deaths


# Two armies with the same numbers are still two armies, so they compare by identity.
@dataclass(frozen=True, eq=False)
class Army:
    """`tactics` is the commander's Lore (Military Tactics); `morale` is the rout test.

    A `cornered` army has nowhere to retreat to. One that is `cut_off` could withdraw in order,
    but its troops cannot flee. `situation` is any dice that the table of modifiers lacks.
    """

    size: int
    tactics: int
    morale: SkillTest
    equipped: bool = False
    trained: bool = False
    special: int = 0
    heroics: Heroics = Heroics.NONE
    position: Position = Position.OPEN
    tactician: bool = False
    cornered: bool = False
    cut_off: bool = False
    situation: int = 0
    house: HouseRules = BOOK

    def __post_init__(self) -> None:
        require_between("An army's size", self.size, 1, LARGEST_ARMY)
        require_between("Kinds of special forces", self.special, 0, MOST_SPECIAL_FORCES)

    def modifiers(self, enemy: "Army") -> dict[Modifier, int]:
        """The dice from each modifier that applies against this enemy."""
        times = [
            (Modifier.EQUIPPED, self.equipped),
            (Modifier.TRAINED, self.trained),
            (Modifier.SPECIAL, self.special),
            (Modifier.TWO_TO_ONE, 2 * enemy.size <= self.size < 4 * enemy.size),
            (Modifier.FOUR_TO_ONE, 4 * enemy.size <= self.size),
            (Modifier.DEFENSIVE, enemy.position is Position.DEFENSIVE),
            (Modifier.FORTIFIED, enemy.position is Position.FORTIFIED),
            (Modifier.HEROICS, self.heroics is Heroics.SUCCESS),
            (Modifier.DISASTER, self.heroics is Heroics.DISASTER),
        ]
        return {each: MODIFIER_DICE[each] * count for each, count in times if count}

    def uncapped_dice(self, enemy: "Army") -> int:
        return sum(self.modifiers(enemy).values()) + self.situation

    def test(self, enemy: "Army") -> SkillTest:
        return SkillTest(self.tactics, net_dice(self.uncapped_dice(enemy)))

    def casualties_from(self, enemy: "Army", grade: Grade) -> int:
        """What this army suffers when the enemy's commander rolls this grade."""
        if not grade.succeeded:
            return 0
        inflicted = enemy.size if grade is Grade.CRITICAL else half(enemy.size)
        return min(self.size, half(inflicted) if self.tactician else inflicted)

    def add_tolls(self, first: Toll, second: Toll) -> Toll:
        """An army in several clashes adds up its casualties, and is beaten if it loses any."""
        casualties = min(self.size, first.casualties + second.casualties)
        return Toll(casualties, first.beaten or second.beaten)

    def fate_without_test(self, toll: Toll) -> Fate | None:
        """None when it takes a rout test to decide."""
        if toll.casualties == self.size:
            return Fate.DESTROYED
        if not toll.beaten:
            return Fate.UNBEATEN
        return Fate.FIGHTS_ON if self.cornered else None

    def fate_after_test(self, grade: Grade) -> Fate:
        if not grade.succeeded:
            return Fate.SURRENDERS if self.cut_off else Fate.ROUTS
        return Fate.FIGHTS_ON if grade is Grade.CRITICAL or self.tactician else Fate.WITHDRAWS

    def rout_losses(self, toll: Toll) -> int:
        fled = divide(self.size * self.house.number(ROUT_LOSSES), 100)
        return min(fled, self.size - toll.casualties)

    def survivors(self, toll: Toll, fate: Fate | None) -> int:
        """Prisoners included. `fate` is None while its rout test is still to be rolled."""
        return self.size - toll.casualties - (self.rout_losses(toll) if fate and fate.routed else 0)

    def prisoners(self, toll: Toll, fate: Fate | None) -> int:
        return self.survivors(toll, fate) if fate is Fate.SURRENDERS else 0

    def troops_left(self, toll: Toll, fate: Fate) -> int:
        """Those that it can take to another battle."""
        return self.survivors(toll, fate) - self.prisoners(toll, fate)

    def total_toll(self, outcomes: Mapping["Clash", Opposed]) -> Toll:
        """From those of these clashes that it fought in."""
        fought = (clash for clash in outcomes if self in clash.armies)
        return reduce(self.add_tolls, (clash.toll(self, outcomes[clash]) for clash in fought))


@dataclass(frozen=True)
class Clash:
    """One opposed test between two commanders."""

    attacker: Army
    defender: Army

    def __post_init__(self) -> None:
        if self.attacker.equipped and self.defender.equipped:
            raise RulesError("Only one of two opposing armies can be the better equipped.")
        if self.attacker.trained and self.defender.trained:
            raise RulesError("Only one of two opposing armies can be the better trained.")

    @property
    def armies(self) -> tuple[Army, Army]:
        return self.attacker, self.defender

    def enemy(self, army: Army) -> Army:
        return self.defender if army is self.attacker else self.attacker

    def test(self, army: Army) -> SkillTest:
        return self._tests[army]

    @cached_property
    def _tests(self) -> dict[Army, SkillTest]:
        return {army: army.test(self.enemy(army)) for army in self.armies}

    def victor(self, outcome: Opposed) -> Army | None:
        """None when both commanders fail, and the clash is indecisive."""
        if not (outcome.attacker.succeeded or outcome.defender.succeeded):
            return None
        return self.attacker if outcome.attacker_wins else self.defender

    def toll(self, army: Army, outcome: Opposed) -> Toll:
        enemy = self.enemy(army)
        grade = outcome.defender if army is self.attacker else outcome.attacker
        return Toll(army.casualties_from(enemy, grade), self.victor(outcome) is enemy)

    def outcome(self, rolls: Mapping[Army, Result]) -> Opposed:
        attack, defence = rolls[self.attacker], rolls[self.defender]
        return Opposed(attack.grade, defence.grade, attack.beats(defence))


def pair_off(
    attackers: Mapping[Army, Army], defenders: Mapping[Army, Army]
) -> list[tuple[Army, Army]]:
    """Each side maps its armies to the forces they chose. Two that chose each other meet once."""
    chosen = [*attackers.items(), *((target, army) for army, target in defenders.items())]
    return list(dict.fromkeys(chosen))
