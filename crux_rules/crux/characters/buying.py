"""Whether a build keeps the rules, and what its IP could buy next."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from crux_rules.crux.characters.improvement import (
    CHARACTERISTIC_IP,
    NEVER_RAISED,
    SKILL_IP,
    STARTING_CELLS,
    cells_in_specialty,
    cells_ip,
    improved,
)
from crux_rules.crux.characters.races import Characteristic
from crux_rules.crux.characters.skills import (
    MOST_TRADED,
    POINTS_AN_IP,
    POOL_POINTS,
    SHAPING,
    Skill,
)
from crux_rules.crux.characters.talents import TERRAIN, WEAPON, Taken, Talent
from crux_rules.crux.characters.training import Training
from crux_rules.crux.combat.weapons import WEAPON_TABLE, Weapon, is_of_type, weapon_types
from crux_rules.crux.magic.cells import Cell
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.errors import Breach


class Offer(NamedTuple):
    """One purchase. `barred` says why it cannot be made, whatever the IP, and `short` counts IP."""

    ip: int
    barred: str
    short: int

    @property
    def is_open(self) -> bool:
        return not (self.barred or self.short)

    @property
    def why_not(self) -> str:
        return self.barred or f"{self.short} IP short"


def prerequisites(talent: Talent) -> list[str]:
    return [
        *(f"{name} {least}" for name, least in talent.least.items()),
        *(f"{name} {most} or less" for name, most in talent.most.items()),
        *[_any_of(talent.skills, talent.rating)] * bool(talent.rating),
        *(each.name for each in talent.after),
    ]


def _any_of(skills: Iterable[str], rating: int) -> str:
    return f"{' or '.join(skills)} {rating}%"


class Buyer:
    """A build does not record the order of its purchases. It need not: nothing in it ever falls."""

    def __init__(self, training: Training) -> None:
        self.training = training
        self._weapons = training.start.epic.house.rows(WEAPON_TABLE).values()

    @cached_property
    def _ratings(self) -> dict[str, int]:
        """By label in lower case. A bare name, such as "craft", has the best of its subjects."""
        ratings: dict[str, int] = {}
        for skill in self.training.usable_skills:
            rating = self.training.rating(skill)
            for name in (skill.name.lower(), self.training.label(skill).lower()):
                ratings[name] = max(rating, ratings.get(name, 0))
        return ratings

    def lacks(self, taken: Taken) -> list[str]:
        """The prerequisites that are not met. With no choice made, those that no choice meets."""
        talent, held = taken.talent, self.training.all_talents
        scores = self.training.character.scores
        skills: Iterable[str] = talent.skills
        if talent.choice == WEAPON and taken.choice:
            uses = (each.use.skill for each in self._weapons if is_of_type(each, taken.choice))
            skills = sorted(set(uses))
        lacks = [
            f"{name} {n}" for name, n in talent.least.items() if scores[Characteristic[name]] < n
        ]
        lacks += [
            f"{name} {n} or less"
            for name, n in talent.most.items()
            if scores[Characteristic[name]] > n
        ]
        if max((self._ratings.get(each.lower(), 0) for each in skills), default=0) < talent.rating:
            lacks.append(_any_of(skills, talent.rating))
        for earlier in talent.after:
            choices = [each.choice for each in held if each.name == earlier.name]
            if not (taken.choice in choices if taken.choice else choices):
                lacks.append(str(Taken(earlier.name, taken.choice)))
        return lacks

    def choices(self, talent: Talent, carried: Iterable[Weapon]) -> list[Taken]:
        """The ways to buy it. For a weapon: those carried, and any that already has a Talent."""
        options = list(talent.options)
        if talent.choice == WEAPON:
            types = weapon_types(self._weapons)
            options = [name for each in carried for name in types if is_of_type(each, name)]
            options += [each.choice for each in self.training.talents if each.choice in types]
        if not talent.choice:
            return [Taken(talent.name)]
        return [Taken(talent.name, each) for each in dict.fromkeys(options)]

    def qualifies_for(self, talent: Talent) -> bool:
        """Whether there is still some way to buy it, given the IP."""
        if talent.choice == TERRAIN:
            return not self.lacks(Taken(talent.name))
        return any(not self.talent(each).barred for each in self.choices(talent, self._weapons))

    def talent(self, taken: Taken) -> Offer:
        lacks = self.lacks(taken)
        barred = f"needs {' and '.join(lacks)}" if lacks else ""
        is_held = taken in self.training.all_talents
        return self._offer(taken.talent.ip, "already taken" if is_held else barred)

    def skill(self, skill: Skill) -> Offer:
        times = self.training.raises.get(skill, 0) + 1
        offer = self._offer(SKILL_IP, self._skill_bar(skill, times))
        return offer._replace(short=max(offer.short, SKILL_IP - self.training.skill_ip_left))

    def characteristic(self, each: Characteristic) -> Offer:
        score = self.training.character.scores[each] + 1
        return self._offer(CHARACTERISTIC_IP, self._score_bar(each, score))

    def cell(self, cell: Cell) -> Offer:
        known = self.training.cells
        if cell in known:
            return self._offer(0, "already known")
        cells = (*known, cell)
        is_astray = len(cells) == STARTING_CELLS > cells_in_specialty(cells)
        barred = f"the first {STARTING_CELLS} share a Technique or a Form" * is_astray
        return self._offer(cells_ip(cells) - cells_ip(known), barred)

    def _offer(self, ip: int, barred: str) -> Offer:
        return Offer(ip, barred, max(0, ip - self.training.ip_left))

    def _skill_bar(self, skill: Skill, times: int) -> str:
        training = self.training
        if skill is SHAPING and not training.shaper:
            return "only a Shaper has it"
        if improved(training.starting_rating(skill), times - 1) >= HIGHEST_SKILL:
            return f"a skill stops at {HIGHEST_SKILL}%"
        # Each break between adventures brings at least 1 IP.
        if times > 1 + training.earned_ip:
            return "a skill rises once at creation, and once after each adventure"
        return ""

    def _score_bar(self, each: Characteristic, score: int) -> str:
        start = self.training.start
        if each is NEVER_RAISED:
            return f"IP never raise {each.name}"
        if score > start.race.maxima[each]:
            return f"the {start.race.name} maximum is {start.race.maxima[each]}"
        if self.training.is_new and score > start.epic.creation_cap:
            return f"a new character stops at {start.epic.creation_cap}"
        return ""

    def breaches(self) -> list[Breach]:
        return [
            *self._pool_breaches(),
            *self._skill_breaches(),
            *self._shaping_breaches(),
            *self._talent_breaches(),
            *self._raise_breaches(),
            *self._ip_breaches(),
        ]

    def _pool_breaches(self) -> Iterator[Breach]:
        for pool, points in POOL_POINTS.items():
            if (over := -self.training.left(pool)) > 0:
                problem = f"{pool.value} has {points} points, and {points + over} are used."
                yield Breach("pool", problem, f"Take {over} back.")

    def _skill_breaches(self) -> Iterator[Breach]:
        most = self.training.start.epic.most_on_a_skill
        for skill, points in self.training.points.items():
            if points > most:
                problem = f"{skill.label} has {points} points, and one skill can take {most}."
                yield Breach("skill-cap", problem, f"Take {points - most} back.")
            if points and (over := self.training.starting_rating(skill) - HIGHEST_SKILL) > 0:
                problem = f"{skill.label} would be over {HIGHEST_SKILL}%."
                yield Breach("skill-ceiling", problem, f"Take {min(over, points)} back.")

    def _shaping_breaches(self) -> Iterator[Breach]:
        training = self.training
        if training.points.get(SHAPING) and not training.shaper:
            problem = "Only a Shaper can put points into Shaping."
            yield Breach("not-a-shaper", problem, "Buy the Shaping Talent, or take them back.")
        if len(training.cells) >= STARTING_CELLS > cells_in_specialty(training.cells):
            problem = f"A Shaper's first {STARTING_CELLS} cells share a Technique or a Form."
            yield Breach("specialty", problem, "Change one of them.")

    def _talent_breaches(self) -> Iterator[Breach]:
        for taken in self.training.talents:
            if taken in self.training.innate_talents:
                problem = f"Every {self.training.start.race.name} has {taken} already."
                yield Breach("talent", problem, "Take it off the list.")
            elif lacks := self.lacks(taken):
                problem = f"{taken} needs {' and '.join(lacks)}."
                yield Breach("talent", problem, "Reach that first, or do without it.")

    def _raise_breaches(self) -> Iterator[Breach]:
        training = self.training
        for each, times in training.raises.items():
            if isinstance(each, Skill):
                name, bar = training.label(each), self._skill_bar(each, times)
            else:
                name, bar = each.name, self._score_bar(each, training.character.scores[each])
            if bar:
                yield Breach("raise", f"{name} is raised too far: {bar}.", "Take a raise back.")

    def _ip_breaches(self) -> Iterator[Breach]:
        training = self.training
        if (short := -training.ip_left) > 0:
            problem = (
                f"What you have bought costs {training.ip_spent} IP, and you are {short} short."
            )
            needed = short * POINTS_AN_IP
            if not training.is_new:
                mend = "Take something back, or earn more."
            elif needed <= sum(MOST_TRADED.values()) - sum(training.traded.values()):
                mend = f"Trade {needed} more skill points for IP."
            else:
                mend = "Trading cannot cover that. Use Epic Improvement Points, or buy it in play."
            yield Breach("too-few-ip", problem, mend)
        elif training.skill_ip and (over := -training.skill_ip_left) > 0:
            problem = f"{over} of the IP spent on skills came from traded skill points."
            yield Breach("traded-ip", problem, "Those buy only Talents and characteristics.")
