from collections import Counter
from fractions import Fraction

import pytest

from crux_rules.core.contests import Contest, Outcome
from crux_rules.core.skill_rolls import SkillRoll
from tests.oracles import core_game as oracle


@pytest.mark.parametrize("their_rolls", [oracle.D100, [3], [42], [99]])
@pytest.mark.parametrize(
    ("skill", "vs_skill"), [(60, 40), (0, 3), (98, 100), (120, 70), (30, 250), (150, 150)]
)
def test_outcomes_and_odds_match_every_pair_of_rolls(skill, vs_skill, their_rolls):
    contest = Contest.between(SkillRoll(skill), SkillRoll(vs_skill))
    pairs = [(mine, theirs) for mine in oracle.D100 for theirs in their_rolls]
    expected = [oracle.outcome(skill, mine, vs_skill, theirs) for mine, theirs in pairs]
    assert [contest.outcome(*pair).name.lower() for pair in pairs] == expected
    counts = Counter(expected)
    shares = {each: Fraction(counts[each.name.lower()], len(pairs)) for each in Outcome}
    assert contest.odds(their_rolls) == shares
