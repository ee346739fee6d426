import pytest
from hypothesis import strategies as st

from calculators import run
from crux_rules.reading.roster import read_roster
from tests.oracles.skill_tests import SUCCESS, opposed_die, skill_die
from tests.support.fuzzing import fuzz
from tests.support.taps import chart_of

GRADES = ("fumble", "failure", "success", "critical")
PARTY = "Ana 45, Bram 60, Cora 35"


def ask(**inputs):
    return run("test", inputs)


def odds(skill, dice):
    die = skill_die(skill, dice).marginals[0]
    return {name: float(die.probability(grade)) for grade, name in enumerate(GRADES)}


def succeeds(skill, dice):
    return odds(skill, dice)["success"] + odds(skill, dice)["critical"]


@pytest.mark.parametrize(
    ("dice", "success", "win"), [("-1P", 0.261, 0.3305), ("0", 0.51, 0.495), ("+1B", 0.759, 0.6595)]
)
def test_the_published_odds(dice, success, win):
    figures = ask(skill="51%", dice=dice, vs_skill="51")["figures"]
    assert figures["critical"] + figures["success"] == pytest.approx(success)
    assert figures["win"] == pytest.approx(win, abs=5e-5)


@pytest.mark.parametrize("case", [(0, 3, 0, -1), (100, -2, 99, 1), (37, 1, 64, 0)])
def test_odds_match_the_oracle(case):
    names = ("skill", "dice", "vs_skill", "vs_dice")
    figures = ask(**dict(zip(names, map(str, case), strict=True)))["figures"]
    assert {name: figures[name] for name in GRADES} == pytest.approx(odds(*case[:2]))
    die = opposed_die(*case)
    assert figures["win"] == pytest.approx(die.marginals[2].probability(True))
    outright = die.map(lambda mine, _, wins: wins and mine >= SUCCESS, star=True)
    assert figures["win_and_succeed"] == pytest.approx(outright.probability(True))


def test_the_chart_runs_from_three_penalty_to_three_bonus_dice():
    chart = chart_of("test", {"skill": "45"})
    assert (chart.points[0], chart.points[-1]) == ("-3P", "+3B")
    assert chart.series["Succeeds"] == pytest.approx([succeeds(45, n) for n in range(-3, 4)])


@pytest.mark.parametrize(
    ("skill", "dice", "rolled", "kept", "why"),
    [
        ("70", "1", "25 65", 65, "a higher Success is better"),
        ("70", "-1", "25 65", 25, "a lower Success is worse"),
        ("60", "1", "25 65", 25, "25 is the only Success"),
        ("60", "-1", "25 65", 65, "65 is the only Failure"),
        ("60", "1", "72 82", 72, "a lower Failure is better"),
        ("60", "-1", "72 82", 82, "a higher Failure is worse"),
        ("60", "1", "72 72", 72, "nothing to choose"),
    ],
)
def test_the_roller_says_why_a_candidate_was_kept(skill, dice, rolled, kept, why):
    report = ask(skill=skill, dice=dice, rolled=rolled)
    assert report["figures"]["roll"] == kept
    assert why in report["text"]


@pytest.mark.parametrize(
    ("vs_skill", "rolled", "vs_rolled", "verdict"),
    [
        ("50", "03", "40", "attacker wins: a Critical beats a Success"),
        ("50", "80", "70", "defender wins: a lower Failure is better"),
        ("40", "30", "30", "attacker wins: on the same roll, the higher skill"),
        ("50", "30", "30", "defender wins: with the same roll and skill"),
    ],
)
def test_opposed_verdicts(vs_skill, rolled, vs_rolled, verdict):
    assert verdict in ask(skill="50", vs_skill=vs_skill, rolled=rolled, vs_rolled=vs_rolled)["text"]


def test_a_seed_always_rolls_the_same_and_each_side_has_its_own_dice():
    inputs = {"skill": "60", "dice": "2", "vs_skill": "45", "vs_dice": "-1", "seed": "3"}
    assert ask(**inputs)["headline"] == "Attacker wins: Success 52 against Success 08"
    assert ask(**inputs, rolled="00")["figures"].items() >= {"roll": 100, "vs_roll": 8}.items()


def test_nothing_is_rolled_without_a_seed():
    assert "roll" not in ask(skill="60")["figures"]


@pytest.mark.parametrize(
    ("inputs", "roller", "skill", "dice"),
    [
        ({"kind": "weakest"}, "Cora", 35, 0),
        ({"kind": "best"}, "Bram", 60, 0),
        ({"kind": "best", "helped": "1", "dice": "-2P"}, "Bram", 60, -1),
        ({"kind": "best", "helped": "1", "dice": "3"}, "Bram", 60, 3),
    ],
)
def test_one_member_rolls_for_the_group(inputs, roller, skill, dice):
    figures = ask(members=PARTY, **inputs)["figures"]
    assert figures["roller"] == roller
    assert {name: figures[name] for name in GRADES} == pytest.approx(odds(skill, dice))


@pytest.mark.parametrize(("other", "warned"), [(25, True), (26, False)])
def test_a_helper_needs_some_skill(other, warned):
    text = ask(kind="best", helped="1", members=f"Ana 60, Bram {other}")["text"]
    assert ("A helper normally needs 26%" in text) == warned


def test_a_sorting_roll_is_read_against_each_skill():
    report = ask(kind="sorting", members=PARTY, rolled="45")
    assert report["figures"]["successes"] == 2
    assert "Cora | 35% | 45 | Failure" in report["text"]
    with_bonus = ask(kind="sorting", members=PARTY, dice="1", rolled="24 54")["text"]
    assert "Ana | 45% | 24 | Success" in with_bonus
    assert "Bram | 60% | 54 | Success" in with_bonus


@pytest.mark.parametrize(("dice", "keep"), [("1", min), ("-1", max)])
def test_sorting_odds_match_brute_force(dice, keep):
    passes = [
        sum(keep(a * 10 + units or 100, b * 10 + units or 100) <= skill for skill in (45, 60, 35))
        for a in range(10)
        for b in range(10)
        for units in range(10)
    ]
    figures = ask(kind="sorting", members=PARTY, dice=dice)["figures"]
    assert figures["all_succeed"] == pytest.approx(passes.count(3) / 1000)
    assert figures["any_succeed"] == pytest.approx(1 - passes.count(0) / 1000)
    assert figures["mean_successes"] == pytest.approx(sum(passes) / 1000)
    assert sum(figures[name] for name in GRADES) == pytest.approx(1)


@pytest.mark.parametrize(
    "text",
    [
        "Ana 45\nOld Bram 60",
        "Ana: 45%; Old Bram = 60 %",
        "45 Ana, 60% Old Bram",
        "Ana,45\r\nOld Bram,60\r\n",
        "Ana, 45, Old Bram, 60",
        "\ufeffName\tSkill\nAna\t45\t\n\n\t\nOld Bram\t60.0",
        '"45";"Ana"\n"60";"Old Bram"',
        "- Ana (45)\n- Old\N{NO-BREAK SPACE}Bram – 60",
        "The party\nPC\tStealth %\nAna\t45\nOld Bram\t60\nAverage\t52.5",
        "Session 3\n\nName,Stealth\nAna,45\nOld Bram,60\nTotal,105",
        "Watch 2:\nAna 45, Old Bram 60",
        "1. Ana-45\n2) Old Bram 60.",
        "| Who | Deception |\n|---|---|\n| Ana | 45 |\n| Old Bram | 60 |",
    ],
)
def test_lists_as_people_write_them(text):
    members = [(each.name, each.skill) for each in read_roster(text).members]
    assert members == [("Ana", 45), ("Old Bram", 60)]


@pytest.mark.parametrize(
    ("text", "members"),
    [
        ("Guard 1 45\nGuard 2\t50", [("Guard 1", 45), ("Guard 2", 50)]),
        ("45, 50%", [("No. 1", 45), ("No. 2", 50)]),
        ("Guard 1,45", [("Guard 1", 45)]),
        ('"Vey, Ana",45', [("Vey, Ana", 45)]),
        ("1 45\n2 60", [("1", 45), ("2", 60)]),
        ("2nd mate 45", [("2nd mate", 45)]),
    ],
)
def test_numbers_and_commas_in_names(text, members):
    assert [(each.name, each.skill) for each in read_roster(text).members] == members


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ana 45\nBram", "“Bram” has no skill"),
        ("Ana 15 +10", "a skill and a modifier"),
        ("Ana 45 -1P", "a skill and a modifier"),
        ("Ana 15+10", "a skill and a modifier"),
        ("15 60", "more than one number"),
        ("Ana 45 Bram 60", "more than one number"),
        ("Ana 45 60", "more than one number"),
        ("Ana\t45\t60", "each name with one skill"),
        ("Ana 45\n60", "“60” has no name"),
        ("Ana 4,5", "decimal"),
        ("Ana 45.5", "whole number"),
        ("Ana -5", "from 0 to 100"),
        ("Ana 101", "from 0 to 100"),
        ("Ana 4\n" * 101, "at most 100"),
    ],
)
def test_an_unclear_list_is_an_error_that_says_why(text, message):
    (error,) = ask(kind="best", members=text)["errors"]
    assert error["field"] == "members"
    assert message in error["message"]


@pytest.mark.parametrize("kind", ["weakest", "sorting"])
def test_lines_that_name_nobody_are_listed(kind):
    text = ask(kind=kind, members="Scouts\nAna 45\nAverage Joe 20\nAverage 32")["text"]
    assert "Not counted as anyone: “Scouts”, “Average 32”." in text


@fuzz(
    read_roster,
    st.text('Ab 0459%,;:\t\n"-.(²')
    | st.text()
    | st.from_regex(r"(Ab[ :=(-]{1,2}[0-9]{1,3}%?[,;\n]){1,3}", fullmatch=True),
    least_parsed=15,
)
def test_any_list_gives_members_or_our_own_error(_text, roster):
    members = roster.members
    assert members
    assert all(each.name and 0 <= each.skill <= 100 for each in members)


@pytest.mark.parametrize(
    ("field", "inputs"),
    [
        ("skill", {"dice": "1"}),
        ("members", {"kind": "sorting"}),
        ("rolled", {"skill": "50", "dice": "1", "rolled": "25 66"}),
    ],
)
def test_bad_input_names_its_field(field, inputs):
    assert [error["field"] for error in ask(**inputs)["errors"]] == [field]
