import pytest

from calculators import NAMES, run
from calculators.catalogue import load
from calculators.kit.answer.view import view
from calculators.kit.fields import Inputs, Seed
from calculators.kit.rolls.log import Rolls
from calculators.kit.rolls.rolling import Rolling
from crux_rules import Roller, parse_dice
from tests.support.taps import answer, enter, pad, tap

CONTEST = {"skill": "60", "vs_skill": "45"}
ROLLS = Rolls([], Seed())


def rolled(inputs):
    figures = run("test", inputs)["figures"]
    return figures.get("roll"), figures.get("vs_roll")


def rolling(log="", seed=None):
    values = {"rolls": ROLLS.read(log)} if log else {}
    return Rolling(ROLLS, Inputs(values | ({"seed": seed} if seed else {}), {"rolls": log}), "")


def test_rolls_are_asked_for_one_at_a_time():
    assert pad("test", CONTEST).sentence == "Attacker: 60%"
    inputs = enter("test", CONTEST, 40)
    assert (pad("test", inputs).sentence, rolled(inputs)) == ("Defender: 45%", (40, None))
    inputs = enter("test", inputs, "00")
    assert (pad("test", inputs).enter, rolled(inputs)) == (None, (40, 100))


@pytest.mark.parametrize("label", ["Roll this one", "Roll the rest"])
def test_a_typed_die_outlasts_the_sites_rolls_and_their_undoing(label):
    typed = enter("test", CONTEST, 40)
    both = tap("test", typed, label)
    assert rolled(both)[0] == 40
    assert rolled(both)[1]
    assert answer("test", both).action.sets == {}
    assert tap("test", both, "Undo") == typed
    assert tap("test", typed, "Undo") == CONTEST


def test_one_die_is_mended_alone_and_the_mending_can_be_undone():
    both = enter("test", CONTEST, 40, 36)
    changing = tap("test", both, "40, Success")
    assert (pad("test", changing).sentence, rolled(changing)) == (
        "Change 40, Success. Attacker: 60%",
        (40, 36),
    )
    assert tap("test", changing, "Cancel") == both
    mended = enter("test", changing, 4)
    assert rolled(mended) == (4, 36)
    assert tap("test", mended, "Undo") == both


def test_rolls_are_set_aside_when_the_question_changes():
    both = tap("test", enter("test", CONTEST, 40), "Roll the rest")
    other = both | {"vs_skill": "70"}
    assert rolled(other) == (None, None)
    assert "Your dice (40) were rolled for another question" in run("test", other)["text"]
    assert rolled(tap("test", other, "Use them here")) == rolled(both)
    assert rolled(enter("test", other, 12)) == (12, None)
    assert pad("test", other).enter.undoable


def test_the_same_question_spelt_otherwise_keeps_its_rolls():
    typed = enter("test", CONTEST, 40)
    assert rolled(typed | {"skill": "60%", "dice": "0", "kind": "single"}) == (40, None)


def test_an_old_link_keeps_its_rolls_until_its_question_changes():
    link = CONTEST | {"rolled": "40", "seed": "3"}
    opened = view(load("test"), link)["inputs"]
    assert rolled(opened) == rolled(link) == (40, rolled(CONTEST | {"seed": "3"})[1])
    assert rolled(opened | {"skill": "61"}) == (None, None)


@pytest.mark.parametrize("name", [name for name in NAMES if "rolls" in load(name).fields])
def test_hashing_an_old_link_changes_nothing_in_its_answer(name):
    calculator = load(name)
    opened = view(calculator, {**calculator.example, "seed": "7"})
    assert view(calculator, opened["inputs"]) == opened


def test_the_hash_of_a_question_never_changes():
    assert enter("test", CONTEST, 40)["rolls"] == "*09e9e,rolled.40"


@pytest.mark.parametrize("typed", ["150", "4.5", "<b>", "12 13", "4*"])
def test_a_bad_die_is_asked_for_again_and_nothing_is_lost(typed):
    good = enter("test", CONTEST, 40)
    bad = enter("test", good, typed)
    assert pad("test", bad).problem
    assert (pad("test", bad).sentence, rolled(bad)) == ("Defender: 45%", (40, None))
    assert enter("test", bad, 36) == enter("test", good, 36)


def test_candidates_may_run_together():
    assert rolled(enter("test", {"skill": "70", "dice": "1"}, 2565))[0] == 65


def test_a_real_die_does_not_shift_the_rest_of_its_stream():
    roller = Roller(7, "days")
    seeded = [roller.die(100) for _ in range(3)]
    dice = rolling("day2.50", seed=7)
    days = [dice.d100(f"day{day}", "Weather", stream="days") for day in (1, 2, 3)]
    assert days == [seeded[0], 50, seeded[2]]


def test_rolling_the_rest_of_a_part_leaves_the_next_part_to_be_asked():
    dice = rolling("r1*5", seed=7)
    dice.begin("r1")
    assert dice.d100("r1-shot", "Shot") == Roller(5, "r1-shot").die(100)
    dice.begin("r2")
    assert dice.d100("r2-shot", "Shot") is None
    assert dice.action("Roll").sets["rolls"].endswith(",r1*5,r2*@seed")


@pytest.mark.parametrize(
    ("typed", "total"), [("3", 3), ("13", 13), ("2", None), ("14", None), ("14!", 14)]
)
def test_a_total_must_be_one_that_the_dice_can_roll(typed, total):
    dice = rolling(f"hit.{typed}")
    result = dice.total("hit", "Damage", parse_dice("2D6+1"))
    assert (result and result.total, bool(dice.pad().problem)) == (total, total is None)


@pytest.mark.parametrize(
    ("name", "question", "field", "key", "typed"),
    [
        ("test", {"skill": "70", "dice": "1"}, "rolled", "rolled", "2565"),
        ("test", CONTEST, "vs_rolled", "vs_rolled", "12"),
        ("core-roll", {"skill": "60"}, "roll", "roll", "75"),
        ("enchantment", {"intensity": "2"}, "roll", "shaping", "47"),
        ("battle", {"a_size": "9", "b_size": "9"}, "b_roll", "b-v-a", "31"),
    ],
)
def test_an_input_that_names_a_roll_is_a_key_of_the_log(name, question, field, key, typed):
    named = run(name, question | {field: typed})
    assert [roll["key"] for roll in named["rolls"] if roll["result"]] == [key]
    assert named == run(name, question | {"rolls": f"{key}.{typed}"})
    assert named == run(name, question | {field: "99", "rolls": f"{key}.{typed}"})


def test_a_report_says_why_a_die_was_refused():
    [roll] = run("test", {"skill": "60", "rolls": "rolled.101"})["rolls"]
    assert (roll["key"], roll["result"]) == ("rolled", "")
    assert "not a roll from 01 to 100" in roll["problem"]
