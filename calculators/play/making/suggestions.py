"""Spends a new character's points as their concept would, around whatever the player has set."""

from collections.abc import Mapping

from calculators.play.making.concepts import Concept, listed
from crux_rules.crux.characters.attributes import Character
from crux_rules.crux.characters.characteristics import PointBuy
from crux_rules.crux.characters.races import RACES, Characteristic, Scores
from crux_rules.crux.characters.skills import MOST_TRADED, POINTS_AN_IP, Pool, Skill
from crux_rules.crux.characters.talents import SHAPING_TALENT
from crux_rules.crux.characters.training import Training
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL

_FIRST_TO_TRADE = (Pool.COMBAT, Pool.PRACTICAL, Pool.RESISTANCES)


def leanings(concept: Concept) -> Scores:
    """How far the concept raises each characteristic."""
    start = RACES["Human"].start
    return {each: score - start[each] for each, score in zip(start, concept.scores, strict=True)}


def scores(concept: Concept, buy: PointBuy, own: Scores) -> Scores:
    """Each point goes to the characteristic that is furthest under what the concept wants."""
    start = buy.character.race.start
    wanted = {each: start[each] + more for each, more in leanings(concept).items()}
    bought = {each: own.get(each, buy.limits(each)[0]) for each in Characteristic}
    for _ in range(buy.budget - sum(bought.values())):
        if free := [c for c in Characteristic if c not in own and bought[c] < buy.limits(c)[1]]:
            bought[max(free, key=lambda each: (wanted[each] - bought[each], wanted[each]))] += 1
    return bought


def trades(concept: Concept, character: Character) -> dict[Pool, int] | None:
    """Only a Shaper trades skill points for IP. None if even that cannot pay for the Talent."""
    needed = max(0, SHAPING_TALENT.ip * concept.is_shaper - character.ip) * POINTS_AN_IP
    traded = {}
    for pool in _FIRST_TO_TRADE:
        traded[pool] = min(needed, MOST_TRADED[pool])
        needed -= traded[pool]
    return None if needed else traded


def by_need(concept: Concept, training: Training) -> list[Skill]:
    """All of their skills, with the concept's first."""
    rank = {label: at for at, label in enumerate(listed(concept.skills))}
    return sorted(training.usable_skills, key=lambda skill: rank.get(skill.label, len(rank)))


def most_points(skill: Skill, character: Character) -> int:
    room = max(0, HIGHEST_SKILL - skill.base(character.scores))
    return min(room, character.epic.most_on_a_skill)


def points(concept: Concept, training: Training, own: Mapping[Skill, int]) -> dict[Skill, int]:
    """`training` has no points spent yet."""
    left = {pool: training.left(pool) for pool in Pool}
    for skill, count in own.items():
        left[skill.pool] -= count
    spent = dict(own)
    for skill in by_need(concept, training):
        if skill not in own:
            spent[skill] = max(0, min(left[skill.pool], most_points(skill, training.start)))
            left[skill.pool] -= spent[skill]
    return spent
