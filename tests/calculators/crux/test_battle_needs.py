"""What the attacker needs, against trying every number, skill and set of bonuses."""

from functools import cache
from itertools import product

import pytest

from calculators import run
from crux_rules.crux.battles.mass_combat import Army, Clash, Heroics, Position
from crux_rules.crux.battles.odds import ClashOdds
from crux_rules.crux.skill_tests import SkillTest
from tests.support.taps import actions, answer

FORT = {"a_size": 1000, "a_tactics": 60, "b_size": 400, "b_tactics": 55, "b_position": "fortified"}
MORALE = SkillTest(50)


@cache
def wins(size=9, tactics=60, position=Position.OPEN, theirs=False, **bonuses):
    attacker = Army(size, tactics, MORALE, **bonuses)
    defender = Army(9, 55, MORALE, position=position, trained=theirs and not attacker.trained)
    return 100 * ClashOdds(Clash(attacker, defender)).wins[attacker]


def small(position, want, **more):
    inputs = {"a_size": 9, "a_tactics": 60, "b_size": 9, "b_tactics": 55, "want": want}
    return {
        name: str(value) for name, value in (inputs | {"b_position": position.name} | more).items()
    }


def test_no_number_of_troops_takes_the_fort():
    report = run("battle", FORT | {"want": "70%"})
    assert round(report["figures"]["a_wins"], 2) == 0.24
    assert round(report["figures"]["a_wins_ceiling"], 3) == 0.454
    assert "a_size_needed" not in report["figures"]
    assert "No number of troops gives 70%" in report["text"]
    assert "1,600 or more" in report["text"]


@pytest.mark.parametrize("position", Position)
@pytest.mark.parametrize("want", [0, 5, 20, 30, 45, 60, 70, 100])
def test_troops_and_skill_match_brute_force(position, want):
    found = run("battle", small(position, want))["figures"]
    sizes = {size: wins(size, position=position) for size in range(1, 60)}
    skills = {skill: wins(tactics=skill, position=position) for skill in range(101)}
    for name, chances in (("a_size_needed", sizes), ("a_tactics_needed", skills)):
        assert found.get(name) == next((n for n in chances if chances[n] >= want), None)
    assert found["a_wins_ceiling"] == float(max(sizes.values()) / 100)


def test_troops_stop_at_the_largest_army():
    found = run("battle", {"a_size": 5, "b_size": 4_000_000, "want": 55})["figures"]
    assert found["a_wins_ceiling"] == run("battle", {"a_size": 2, "b_size": 1})["figures"]["a_wins"]


@pytest.mark.parametrize("theirs", [False, True])
@pytest.mark.parametrize("want", [30, 50, 70, 99])
def test_the_smallest_sets_of_bonuses_match_brute_force_and_one_tap_applies_each(want, theirs):
    enough = set()
    for each in product([0, 1], [0, 1], [0, 1], range(9)):
        heroics = Heroics.SUCCESS if each[2] else Heroics.NONE
        bonuses = {"equipped": each[0], "trained": each[1], "heroics": heroics, "special": each[3]}
        if wins(position=Position.FORTIFIED, theirs=theirs, **bonuses) >= want:
            enough.add(each)
    smallest = {each for each in enough if sum(each) == min(map(sum, enough))}

    inputs, offered = small(Position.FORTIFIED, want, b_trained=int(theirs)), set()
    for button in actions(answer("battle", inputs).blocks[:1]):
        assert run("battle", inputs | button.sets)["figures"]["a_wins"] >= want / 100
        if not {"a_size", "a_tactics"} & set(button.sets):
            ticks = (f"a_{name}" in button.sets for name in ("equipped", "trained", "heroics"))
            offered.add((*ticks, int(button.sets.get("a_special", 0))))
    assert offered == smallest
