"""Plays one fight many times over, from a fixed seed, and counts how it ends."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.initiative import INITIATIVE_DIE, present_order
from crux_rules.crux.encounters import steps
from crux_rules.crux.encounters.tactics import armed, takes_part
from crux_rules.roller import Roller

# A tally is taken after this many fights. The last puts any chance within 2 points.
STAGES = (50, 400, 2_500)
# A huge or endless fight stops sooner, with a wider margin.
MOST_TURNS = 2_000_000
MOST_ROUNDS = 100
_Z_95 = 1.96


@dataclass(frozen=True)
class Tally:
    """Totals over some fights. The last three have one for each of the party."""

    fights: int
    turns: int
    rounds: int
    wins: int
    undecided: int
    someone_drops: int
    drops: tuple[int, ...]
    wounded: tuple[int, ...]
    hp_left: tuple[int, ...]

    def mean(self, total: int) -> Fraction:
        return Fraction(total, self.fights)

    def margin(self, count: int) -> float:
        """To the further end of Wilson's 95% interval, which is never 0 wide."""
        share, spread = count / self.fights, _Z_95**2 / self.fights
        half = sqrt(spread * share * (1 - share) + spread**2 / 4)
        return (half + spread * abs(0.5 - share)) / (1 + spread)


def mean_ap(side: Sequence[Fighter]) -> int:
    points = [max(each.ap, each.present_ward) for each in side if takes_part(each)]
    return sum(points) // max(1, len(points))


class Sample:
    """Fights are played one at a time, so that a caller can stop between any two and go on."""

    def __init__(self, party: Sequence[Fighter], foes: Sequence[Fighter], seed: int = 0) -> None:
        sides = ((party, mean_ap(foes)), (foes, mean_ap(party)))
        plans = [armed(each, ap) for side, ap in sides for each in side]
        self._fighters = [fighter for fighter, _ in plans]
        self._moves = [steps.moves_of(attacks) for _, attacks in plans]
        states = {id(each): each for each in self._fighters}
        starts = {key: (steps.health_of(one), steps.stance_of(one)) for key, one in states.items()}
        self._health, self._stance = zip(
            *(starts[id(each)] for each in self._fighters), strict=True
        )
        self._party_size = len(party)
        # Like creatures share their initiative, as they do in the tracker.
        self._groups: dict[tuple[bool, str, int, int], list[int]] = {}
        for at, each in enumerate(self._fighters):
            key = at < len(party), each.name, present_order(each), each.dex
            self._groups.setdefault(key, []).append(at)
        self._regenerating = {at for at, each in enumerate(self._fighters) if each.regenerates}
        self._roller = Roller(seed, "encounter")

        self.tallies: list[Tally] = []
        self.fights = self._turns = self._rounds = 0
        self._wins = self._undecided = self._someone_drops = 0
        self._drops, self._wounded, self._hp_left = ([0] * len(party) for _ in range(3))

    @property
    def is_complete(self) -> bool:
        return len(self.tallies) == len(STAGES)

    @property
    def _is_long(self) -> bool:
        return self._turns >= MOST_TURNS

    def tally(self) -> Tally:
        return Tally(
            *(self.fights, self._turns, self._rounds),
            *(self._wins, self._undecided, self._someone_drops),
            drops=tuple(self._drops),
            wounded=tuple(self._wounded),
            hp_left=tuple(self._hp_left),
        )

    def play(self) -> None:
        """One more fight. Only those who were standing as it began can drop in it."""
        health, size = list(self._health), self._party_size
        fallen = self._fight(health)
        dropped = {at for at in fallen if at < size and self._health[at].is_up}
        party_stands = any(each.is_up for each in health[:size])
        foes_stand = any(each.is_up for each in health[size:])
        self.fights += 1
        self._wins += party_stands and not foes_stand
        self._undecided += party_stands and foes_stand
        self._someone_drops += bool(dropped)
        for at in range(size):
            self._drops[at] += at in dropped
            self._wounded[at] += health[at].wounded
            self._hp_left[at] += health[at].fighter.hp
        while not self.is_complete and (self.fights == STAGES[len(self.tallies)] or self._is_long):
            self.tallies.append(self.tally())

    def _initiative(self) -> list[int]:
        random = self._roller.random
        rolled = [
            (int(random() * INITIATIVE_DIE) + order, dex, random(), members)
            for (_, _, order, dex), members in self._groups.items()
        ]
        return [at for each in sorted(rolled, reverse=True) for at in each[3]]

    def _fight(self, health: list[steps.State]) -> list[int]:
        """Plays until a side is down, changing `health`. Returns all who fell on the way.

        Nearly all the time goes here, so it is one loop with no calls but to look steps up.
        """
        random, outcomes, hurt = self._roller.random, steps.outcomes, steps.hurt
        size, moves, regenerating = self._party_size, self._moves, self._regenerating
        order, stance = self._initiative(), list(self._stance)
        party = [at for at in range(size) if health[at].is_up]
        foes = [at for at in range(size, len(health)) if health[at].is_up]
        targets, fallen = [-1] * len(health), list[int]()
        rounds = turns = 0
        while party and foes and rounds < MOST_ROUNDS:
            rounds += 1
            for at in order:
                if at in regenerating:
                    self._regenerate(at, health, party if at < size else foes)
                if not health[at].is_up:
                    continue
                turns += 1
                enemies = foes if at < size else party
                for move in moves[at]:
                    target = targets[at]
                    if target not in enemies:
                        target = targets[at] = enemies[int(random() * len(enemies))]
                    stance[at], reacted, miss, bounds, harms = outcomes(
                        stance[at], stance[target], move
                    )
                    draw = random()
                    if draw < miss:
                        continue
                    stance[target] = reacted
                    if harm := harms[bisect(bounds, draw)]:
                        now = health[target] = hurt(health[target], harm)
                        if now.wounded and not reacted.wounded:
                            stance[target] = steps.wounded(reacted)
                        if not now.is_up:
                            enemies.remove(target)
                            fallen.append(target)
                            if not enemies:
                                break
                if not enemies:
                    break
            else:
                health[:] = map(steps.at_rounds_end, health)
                stance[:] = map(steps.at_rounds_start, stance)
                for side in (party, foes):
                    for at in [at for at in side if not health[at].is_up]:
                        side.remove(at)
                        fallen.append(at)
        self._rounds += rounds
        self._turns += turns
        return fallen

    def _regenerate(self, at: int, health: list[steps.State], side: list[int]) -> None:
        fighter = health[at].fighter
        if fighter.regenerates and (fighter.lost or fighter.bleeding):
            health[at] = steps.healed(health[at], fighter.regeneration.roll(self._roller).total)
            if health[at].is_up and at not in side:
                side.append(at)
