"""A fight between two ships, rolled a round at a time. The ships are numbered 0 and 1."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum

from crux_rules.crux.ships.hulls import Ship
from crux_rules.crux.ships.manoeuvres import BROADSIDE_SHOTS, Warship, turn_order
from crux_rules.crux.skill_tests.d100 import Result
from crux_rules.crux.skill_tests.table_dice import TableDice, within_range
from crux_rules.dice import DiceRoll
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


@dataclass(frozen=True)
class Orders:
    """One ship's manoeuvre for a round, and any dice that were really rolled for it."""

    manoeuvre: Manoeuvre
    real_dice: Mapping[FightRoll, Sequence[int]]

    def damage_fits(self, ship: Ship) -> bool:
        damage = {FightRoll.HIT: ship.weapon_damage, FightRoll.RAM: ship.ram_damage}
        return all(
            within_range(dice, self.real_dice.get(purpose, ())) for purpose, dice in damage.items()
        )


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
    unused_dice: Sequence[Mapping[FightRoll, Sequence[int]]]

    @property
    def boarded(self) -> bool:
        return any(
            turn.achieves(Manoeuvre.BOARD) or (turn.ramming and turn.ramming.boards)
            for turn in self.turns
        )

    @property
    def parted(self) -> bool:
        return any(turn.achieves(Manoeuvre.BREAK_OFF) for turn in self.turns)


class SeaFight:
    """Carries the damage on from round to round."""

    def __init__(self, ships: Sequence[Warship], structure: Sequence[int], seed: int | None):
        self.ships = ships
        self.structure = list(structure)
        self.rounds: list[Round] = []
        self._dice = [TableDice[FightRoll](seed, owner) for owner in "ab"]

    @property
    def is_over(self) -> bool:
        return min(self.structure) <= 0

    def fight_round(self, orders: Sequence[Orders]) -> Round:
        """Each captain rolls once, for their own manoeuvre and against the enemy's."""
        if self.is_over:
            raise RulesError("The fight is over: a ship is sinking.")
        for dice, each in zip(self._dice, orders, strict=True):
            dice.supply(each.real_dice)
        manoeuvres = [each.manoeuvre for each in orders]
        agreed = manoeuvres[0] is manoeuvres[1] and manoeuvres[0] in AUTOMATIC_IF_SHARED
        sailing = [] if agreed else [self._sail(ship, FightRoll.SAILING) for ship in (0, 1)]

        turns = []
        for group in turn_order(*self.ships):
            for ship in [ship for ship in group if self.structure[ship] > 0]:
                verdict = Verdict.AGREED if agreed else _verdict(ship, manoeuvres, sailing)
                turns.append(self._take_turn(ship, manoeuvres, verdict))
        unused = [dice.unused() for dice in self._dice]
        self.rounds.append(Round(sailing, turns, tuple(self.structure), unused))
        return self.rounds[-1]

    def _take_turn(self, ship: int, manoeuvres: Sequence[Manoeuvre], verdict: Verdict) -> Turn:
        """The manoeuvre comes first. Then an armed ship fires, whatever it was."""
        warship, achieved = self.ships[ship], manoeuvres[ship] if verdict.works else None
        ramming, officer, shots = None, None, []
        if achieved is Manoeuvre.RAM:
            ramming = self._ram(ship, welcomed=manoeuvres[1 - ship] is Manoeuvre.BOARD)
        if warship.ship.weapons:
            if warship.officer:
                officer = self._dice[ship].test(FightRoll.OFFICER, warship.officer)
            count = BROADSIDE_SHOTS if achieved is Manoeuvre.BROADSIDE else 1
            shots = [self._fire(ship, bool(officer and officer.succeeded)) for _ in range(count)]
        return Turn(ship, manoeuvres[ship], verdict, ramming, officer, shots)

    def _sail(self, ship: int, purpose: FightRoll) -> Result:
        return self._dice[ship].test(purpose, self.ships[ship].sailing)

    def _ram(self, ship: int, welcomed: bool) -> Ramming:
        rolled = self._dice[ship].roll(FightRoll.RAM, self.ships[ship].ship.ram_damage)
        recoil = self.ships[ship].recoil(rolled.total)
        self.structure[ship] -= recoil
        captains = () if welcomed else (ship, 1 - ship)
        boarding = [self._sail(each, FightRoll.BOARDING) for each in captains]
        return Ramming(rolled, self._strike(1 - ship, rolled), recoil, boarding)

    def _fire(self, ship: int, directed: bool) -> Shot:
        result = self._dice[ship].test(FightRoll.SHOT, self.ships[ship].shot(directed))
        if not result.succeeded:
            return Shot(result)
        rolled = self._dice[ship].roll(FightRoll.HIT, self.ships[ship].ship.weapon_damage)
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
