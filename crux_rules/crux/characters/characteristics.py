"""The two ways to get a new character's characteristics: buying them, and rolling them."""

from collections.abc import Collection
from dataclasses import dataclass

from crux_rules.crux.characters.attributes import Character
from crux_rules.crux.characters.races import MINIMUMS, Characteristic, Race, Scores
from crux_rules.errors import Breach, RulesError, require_between


@dataclass(frozen=True)
class PointBuy:
    """Points can also come off a starting value, so only the total and the limits bind."""

    character: Character

    @property
    def budget(self) -> int:
        return sum(self.character.race.start.values()) + self.character.epic.characteristic_points

    @property
    def points_left(self) -> int:
        return self.budget - sum(self.character.scores.values())

    def limits(self, each: Characteristic) -> tuple[int, int]:
        cap = min(self.character.epic.creation_cap, self.character.race.maxima[each])
        return MINIMUMS[each], cap

    def breaches(self) -> list[Breach]:
        breaches = []
        if self.points_left < 0:
            over = -self.points_left
            problem = f"The characteristics total {self.budget + over}, of {self.budget} allowed."
            breaches.append(Breach("overspent", problem, f"Take {over} off."))
        for each, score in self.character.scores.items():
            lowest, highest = self.limits(each)
            if score < lowest:
                problem = f"{each.name} {score} is under the minimum."
                breaches.append(Breach("under-minimum", problem, f"Raise it to {lowest}."))
            elif score > highest:
                racial = highest == self.character.race.maxima[each]
                limit = f"{self.character.race.name} maximum" if racial else "creation cap"
                code = "over-maximum" if racial else "over-cap"
                problem = f"{each.name} {score} is over the {limit}."
                breaches.append(Breach(code, problem, f"Lower it to {highest}."))
        return breaches


@dataclass(frozen=True)
class Rolled:
    """The seven totals as they fell, and the one pair, if any, that trades places."""

    race: Race
    totals: Scores
    swap: Collection[Characteristic] = ()

    def __post_init__(self) -> None:
        if len(self.swap) not in (0, 2):
            raise RulesError("Only one pair can be swapped. Choose two characteristics, or none.")
        for each, dice in self.race.dice.items():
            what = f"{self.race.name} {each.name}, rolled on {dice},"
            require_between(what, self.totals[each], dice.lowest, dice.highest)

    @property
    def swapped(self) -> Scores:
        scores = dict(self.totals)
        if self.swap:
            first, second = self.swap
            scores[first], scores[second] = scores[second], scores[first]
        return scores

    @property
    def scores(self) -> Scores:
        """The racial maxima apply after the swap, and any excess is lost."""
        return {each: min(score, self.race.maxima[each]) for each, score in self.swapped.items()}
