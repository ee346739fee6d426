"""A fight between two ships, rolled a round at a time. The ships are numbered 0 and 1."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Protocol

from crux_rules.crux.ships.manoeuvres import BROADSIDE_SHOTS, Warship, is_fight_over, turn_order
from crux_rules.crux.skill_tests.d100 import Result, SkillTest
from crux_rules.dice import Dice, DiceRoll
from crux_rules.errors import RulesError


class Manoeuvre(Enum):
    BROADSIDE = "Broadside"
    EVADE = "Evade"
    BREAK_OFF = "Break off"
    RAM = "Ram"
    BOARD = "Board"


# Breaking off is an Evade that also tries to get away.
EVASIVE = {Manoeuvre.EVADE, Manoeuvre.BREAK_OFF}
OPPOSED = {Manoeuvre.BREAK_OFF, Manoeuvre.RAM, Manoeuvre.BOARD}
AUTOMATIC_IF_SHARED = {Manoeuvre.BREAK_OFF, Manoeuvre.BOARD}


class Verdict(Enum):
    SUCCEEDS = "succeeds"
    AGREED = "needs no roll, as both want it"
    FAILS = "fails"
    OUTSAILED = "loses the opposed test"
    EVADED = "is evaded"

    @property
    def works(self) -> bool:
        return self in (Verdict.SUCCEEDS, Verdict.AGREED)


class FightRoll(Enum):
    SAILING = "Sailing test"
    OFFICER = "weapons officer's test"
    SHOT = "shot"
    HIT = "damage roll"
    RAM = "ram damage roll"
    BOARDING = "free boarding test"


class ShipDice(Protocol):
    """Whoever makes one ship's rolls in a round: its players, or a seed."""

    def test(self, purpose: FightRoll, test: SkillTest) -> Result: ...

    def damage(self, purpose: FightRoll, dice: Dice) -> DiceRoll: ...


@dataclass(frozen=True)
class Shot:
    result: Result
    rolled: DiceRoll | None = None
    damage: int = 0


@dataclass(frozen=True)
class Ramming:
    """`boarding` is the free attempt: both captains' rolls, or none if both crews want it."""

    rolled: DiceRoll
    damage: int
    recoil: int
    boarding: Sequence[Result]

    @property
    def boards(self) -> bool:
        return not self.boarding or _prevails(*self.boarding)


@dataclass(frozen=True)
class Turn:
    ship: int
    manoeuvre: Manoeuvre
    verdict: Verdict
    ramming: Ramming | None
    officer: Result | None
    shots: Sequence[Shot]

    def achieves(self, manoeuvre: Manoeuvre) -> bool:
        return self.manoeuvre is manoeuvre and self.verdict.works


@dataclass(frozen=True)
class Round:
    """`sailing` is each captain's roll, if they needed one. A ship sunk too soon has no turn."""

    sailing: Sequence[Result]
    turns: Sequence[Turn]
    structure: Sequence[int]

    @property
    def boarded(self) -> bool:
        return any(
            turn.achieves(Manoeuvre.BOARD) or (turn.ramming and turn.ramming.boards)
            for turn in self.turns
        )

    @property
    def parted(self) -> bool:
        return any(turn.achieves(Manoeuvre.BREAK_OFF) for turn in self.turns)


def fight_round(
    ships: Sequence[Warship],
    structure: Sequence[int],
    manoeuvres: Sequence[Manoeuvre],
    dice: Sequence[ShipDice],
) -> Round:
    if is_fight_over(structure):
        raise RulesError("The fight is over: a ship is sinking.")
    return _Engagement(ships, list(structure), dice).fight(manoeuvres)


@dataclass
class _Engagement:
    """A round while it is being fought."""

    ships: Sequence[Warship]
    structure: list[int]
    dice: Sequence[ShipDice]

    def fight(self, manoeuvres: Sequence[Manoeuvre]) -> Round:
        """Each captain rolls once, for their own manoeuvre and against the enemy's."""
        agreed = manoeuvres[0] is manoeuvres[1] and manoeuvres[0] in AUTOMATIC_IF_SHARED
        sailing = [] if agreed else [self._sail(ship, FightRoll.SAILING) for ship in (0, 1)]
        turns = []
        for group in turn_order(*self.ships):
            for ship in [ship for ship in group if self.structure[ship] > 0]:
                verdict = Verdict.AGREED if agreed else _verdict(ship, manoeuvres, sailing)
                turns.append(self._take_turn(ship, manoeuvres, verdict))
        return Round(sailing, turns, self.structure)

    def _take_turn(self, ship: int, manoeuvres: Sequence[Manoeuvre], verdict: Verdict) -> Turn:
        """The manoeuvre comes first. Then an armed ship fires, whatever it was."""
        warship, achieved = self.ships[ship], manoeuvres[ship] if verdict.works else None
        ramming, officer, shots = None, None, []
        if achieved is Manoeuvre.RAM:
            ramming = self._ram(ship, welcomed=manoeuvres[1 - ship] is Manoeuvre.BOARD)
        if warship.ship.weapons:
            if warship.officer:
                officer = self.dice[ship].test(FightRoll.OFFICER, warship.officer)
            count = BROADSIDE_SHOTS if achieved is Manoeuvre.BROADSIDE else 1
            shots = [self._fire(ship, bool(officer and officer.succeeded)) for _ in range(count)]
        return Turn(ship, manoeuvres[ship], verdict, ramming, officer, shots)

    def _sail(self, ship: int, purpose: FightRoll) -> Result:
        return self.dice[ship].test(purpose, self.ships[ship].sailing)

    def _ram(self, ship: int, welcomed: bool) -> Ramming:
        rolled = self.dice[ship].damage(FightRoll.RAM, self.ships[ship].ship.ram_damage)
        recoil = self.ships[ship].recoil(rolled.total)
        self.structure[ship] -= recoil
        captains = () if welcomed else (ship, 1 - ship)
        boarding = [self._sail(each, FightRoll.BOARDING) for each in captains]
        return Ramming(rolled, self._strike(1 - ship, rolled), recoil, boarding)

    def _fire(self, ship: int, directed: bool) -> Shot:
        result = self.dice[ship].test(FightRoll.SHOT, self.ships[ship].shot(directed))
        if not result.succeeded:
            return Shot(result)
        rolled = self.dice[ship].damage(FightRoll.HIT, self.ships[ship].ship.weapon_damage)
        return Shot(result, rolled, self._strike(1 - ship, rolled))

    def _strike(self, target: int, rolled: DiceRoll) -> int:
        damage = self.ships[target].ship.after_armour(rolled.total)
        self.structure[target] -= damage
        return damage


def _verdict(ship: int, manoeuvres: Sequence[Manoeuvre], sailing: Sequence[Result]) -> Verdict:
    own, theirs = sailing[ship], sailing[1 - ship]
    if not own.succeeded:
        return Verdict.FAILS
    if manoeuvres[ship] not in EVASIVE and manoeuvres[1 - ship] in EVASIVE and theirs.succeeded:
        return Verdict.EVADED
    if manoeuvres[ship] in OPPOSED and not _prevails(own, theirs):
        return Verdict.OUTSAILED
    return Verdict.SUCCEEDS


def _prevails(mover: Result, target: Result) -> bool:
    return mover.succeeded and mover.beats(target)
