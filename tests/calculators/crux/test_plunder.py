import random
from urllib.parse import parse_qsl
from zlib import crc32

import pytest
from icepool import Die, d

from calculators import run
from calculators.crux.enchantment import inputs_for
from calculators.crux.plunder import CALCULATOR
from calculators.kit.answer import FRESH_SEED, Actions, Copyable, Section, Table
from crux_rules.crux.creatures.table import CREATURES
from crux_rules.crux.magic.item_shorthand import write_shorthand
from crux_rules.crux.plunder.suggested_items import SUGGESTIONS, UNIQUE_SUGGESTIONS
from tests.support.taps import enter, pad, tap

GRADED = [(grade.value, each) for grade, table in SUGGESTIONS.items() for each in table]
GRADED += [("major", each) for each in UNIQUE_SUGGESTIONS]
KING = {"rating": "6", "seed": "7"}


def ask(query):
    return run("plunder", dict(parse_qsl(query)))


def hoard_blocks(inputs, kind):
    hoard = CALCULATOR.evaluate(inputs).answer.blocks[0]
    return [block for block in hoard.blocks if isinstance(block, kind)]


def actions(section):
    return next(block for block in section.blocks if isinstance(block, Actions)).actions


def maybe(percent, count):
    return (d(100) <= percent).if_else(count, 0)


NONE = Die([0])


@pytest.mark.parametrize(
    ("query", "sp", "minor", "major"),
    [
        ("rating=0", NONE, NONE, NONE),
        ("rating=1", d(6) / 10, maybe(5, 1), NONE),
        ("rating=2&pow=12", 5 @ d(20) + d(10) * 10, NONE, NONE),
        ("rating=2&pow=12&supernatural=1", 5 @ d(20) + d(10) * 10, maybe(12, d(4)), NONE),
        ("creature=hag&supernatural=no", 5 @ d(100) + (3 @ d(20)) * 10, NONE, NONE),
        ("creature=hag", 5 @ d(100) + (3 @ d(20)) * 10, maybe(56, d(4)), NONE),
        ("creature=orc&group=30", 10 @ d(100) + d(100) * 10, maybe(30, d(6)), maybe(10, d(4))),
        ("creature=dragon", d(6) * 1000, d(6), maybe(78, d(6))),
        ("creature=dragon&pow=40", d(6) * 1000, d(6), d(6)),
        ("creature=dragon&pow=0", d(6) * 1000, d(6), NONE),
        ("rating=6", d(4) * 1_000_000, 2 @ d(10), d(8)),
        ("rating=6&no_shaping=1", d(4) * 1_000_000, NONE, NONE),
    ],
)
def test_the_odds(query, sp, minor, major):
    figures = ask(query)["figures"]
    expected = {
        "mean_sp": sp.mean(),
        "mean_minor": minor.mean(),
        "mean_major": major.mean(),
        "any_minor": minor.probability(">", 0),
        "any_major": major.probability(">", 0),
    }
    assert {name: figures[name] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize(
    ("rating", "group", "raised"),
    [(1, 1, 1), (1, 2, 2), (1, 20, 2), (1, 21, 3), (1, 100, 3), (1, 101, 4), (5, 500, 6)],
)
def test_groups(rating, group, raised):
    assert ask(f"rating={rating}&group={group}")["figures"]["rating"] == raised


def test_all_57_creatures_are_read():
    names = {each.form_of or name for name, each in CREATURES.items()}
    ratings = [ask(f"creature={name.upper()}")["figures"]["rating"] for name in names]
    assert [ratings.count(rating) for rating in range(6)] == [35, 11, 2, 5, 2, 2]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("sea-serpent", "Sea Serpent"),
        ("Lizard folk", "Lizardfolk"),
        ("orcs", "Orc"),
        ("lizardmen", "Lizardfolk"),
        ("Dwarves", "Dwarf"),
        ("harpies", "Harpy"),
        ("beastmen", "Beastman"),
        ("gryphon", "Griffin"),
        ("giant octopuses", "Giant Octopus"),
    ],
)
def test_spellings(text, name):
    assert f"Rating of one {name}:" in ask(f"creature={text}")["text"]


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("rating=4", "counts as 0 until you give it"),
        ("creature=dwarf", "only a supernatural creature"),
        ("creature=orc&rating=5", "Not used with these choices: Plunder Rating."),
    ],
)
def test_what_it_says(query, text):
    assert text in ask(query)["text"]


@pytest.mark.parametrize(
    ("query", "field", "message"),
    [
        ("group=3", "rating", "Choose a creature or a rating"),
        ("rating=7", "rating", "not a choice"),
        ("creature=dragn", "creature", "Did you mean Dragon?"),
        ("creature=kobold", "creature", "Give its rating instead"),
        ("rating=1&group=0", "group", "from 1 to"),
        ("rating=1&rerolls=sp.1000", "rerolls", "at most 999"),
        ("rating=1&rerolls=sp.1,sp.2", "rerolls", "each line once"),
    ],
)
def test_bad_input(query, field, message):
    (error,) = ask(query)["errors"]
    assert error["field"] == field
    assert message in error["message"]


@pytest.mark.parametrize(("grade", "found"), GRADED, ids=[each.name for _, each in GRADED])
def test_every_suggestion_is_legal_and_of_its_grade(grade, found):
    report = run("enchantment", inputs_for(found.enchantment, found.name, found.words))
    assert (report["figures"]["legal"], report["figures"]["grade"]) == (True, grade)
    assert f"{found.name} {write_shorthand(found.enchantment, found.words)}" in report["text"]
    assert "Warning" not in report["text"]


def test_suggestions_keep_their_places():
    """Saved hoards depend on it."""
    assert crc32(",".join(each.name for _, each in GRADED).encode()) == 3647755786


def test_a_seed_gives_the_same_hoard_for_ever():
    report = ask("creature=dragon&seed=1")
    assert report["headline"] == "Rating 5: goods worth 4,000 SP and 8 items"
    assert "02 against 78%, so 1D6: [6] = 6" in report["text"]
    assert "Minor 1: Doorstep Dust" in report["text"]
    assert "Major 6: Wayfarer's Key" in report["text"]
    assert "Major 6: Circlet of the" in ask("creature=dragon&seed=1&rerolls=major-6.1")["text"]


def test_a_failed_chance_finds_nothing():
    report = ask("rating=1&seed=1")
    assert "34 against 5%, so none" in report["text"]
    assert (report["figures"]["found_sp"], report["figures"]["found_minor"]) == (0.1, 0)


def test_each_item_opens_as_a_legal_build():
    sections = hoard_blocks(KING, Section)
    assert {section.title.split()[0] for section in sections} == {"Minor", "Major", "Unique"}
    for section in sections:
        link, _ = actions(section)
        figures = run(link.calculator, link.inputs)["figures"]
        grade = "minor" if section.title.startswith("Minor") else "major"
        assert (figures["legal"], figures["grade"]) == (True, grade)


def test_rerolling_an_item_changes_it_and_nothing_else():
    inputs = KING
    for place in (0, 0, 2, 0, -1):
        before = hoard_blocks(inputs, Section)
        inputs = inputs | actions(before[place])[1].sets
        after = hoard_blocks(inputs, Section)
        changed = [old for old, new in zip(before, after, strict=True) if old.title != new.title]
        assert changed == [before[place]]


def item_names(inputs):
    return [section.title.split(": ")[1] for section in hoard_blocks(inputs, Section)]


@pytest.mark.parametrize("seed", range(4))
def test_a_reroll_can_be_undone_and_never_gives_an_item_that_is_held(seed):
    inputs, picker = KING | {"seed": str(seed)}, random.Random(seed)
    for _ in range(12):
        before = item_names(inputs)
        place = picker.randrange(len(before))
        reroll = actions(hoard_blocks(inputs, Section)[place])[1]
        inputs = inputs | reroll.sets
        after = item_names(inputs)
        assert reroll.undoable
        assert after.pop(place) not in before
        assert after == before[:place] + before[place + 1 :]


@pytest.mark.parametrize("times", [1, 2, 3, 999])
def test_a_link_whose_rerolls_land_on_held_items_still_has_no_repeats(times):
    rerolls = ",".join(f"minor-{number}.{times}" for number in range(1, 9))
    names = item_names(KING | {"rerolls": rerolls})
    assert len(set(names)) == len(names) == len(item_names(KING))


def test_real_dice_are_asked_for_one_at_a_time():
    inputs, asked = {"creature": "orc", "group": "30"}, []
    for roll in (512, 40, 30, 3, 11, 77):
        asked.append(pad("plunder", inputs).sentence)
        inputs = enter("plunder", inputs, roll)
    assert asked == [
        "SP: 10D100",
        "GP: 1D100",
        "Any minor items: 30% or less",
        "How many minor items: 1D6",
        "Any major items: 10% or less",
        "Any roll, to pick the suggested items",
    ]
    found = {"found_sp": 912, "found_minor": 3, "found_major": 0}
    assert run("plunder", inputs)["figures"].items() >= found.items()
    assert "found_sp" not in run("plunder", inputs | {"creature": "dragon"})["figures"]


def test_undo_after_a_reroll_cannot_lose_the_hoard():
    rolled = tap("plunder", {"rating": "6"}, "Roll")
    assert pad("plunder", rolled).undo
    assert not pad("plunder", tap("plunder", rolled, "Reroll")).undo


def test_a_multiplied_die_is_typed_as_it_fell():
    inputs = enter("plunder", {"rating": "5", "no_shaping": "1"}, 4)
    assert run("plunder", inputs)["figures"]["found_sp"] == 4_000


def test_rolling_the_rest_keeps_the_typed_dice():
    inputs = tap("plunder", enter("plunder", {"creature": "hag"}, 300, 30, 56), "Roll the rest")
    figures = run("plunder", inputs)["figures"]
    assert figures["found_sp"] == 600
    assert figures["found_minor"] >= 1


def test_rerolling_one_purse_leaves_the_other_lines():
    inputs = {"rating": "4", "pow": "20", "seed": "7"}
    (before,) = hoard_blocks(inputs, Table)
    (after,) = hoard_blocks(inputs | before.rows[0][2].sets, Table)
    same = [old[1] == new[1] for old, new in zip(before.rows, after.rows, strict=True)]
    assert same == [False, True, True, True]


def test_the_players_see_only_looks():
    (copy,) = hoard_blocks(KING, Copyable)
    looks = copy.text.removesuffix(".").split("; ")[1:]
    assert len(looks) == len(hoard_blocks(KING, Section))
    assert set(looks) <= {each.look for _, each in GRADED}


def test_without_shaping_the_same_coin_comes_alone():
    plain = KING | {"no_shaping": "1"}
    assert hoard_blocks(plain, Section) == []
    assert hoard_blocks(plain, Table)[0].rows == hoard_blocks(KING, Table)[0].rows[:1]


def test_a_rolled_hoard_says_what_there_is_to_share_in_copper():
    assert not CALCULATOR.evaluate({"rating": "3"}).answer.changes
    typed = {"rating": "3", "rolls": "sp.250,gp.30"}
    assert CALCULATOR.evaluate(typed).answer.changes == [("party", "coin", 2_500 + 3_000)]
    goods = {"rating": "5", "seed": "1", "rolls": "sp.4"}
    assert CALCULATOR.evaluate(goods).answer.changes == [("party", "goods", 40_000)]


def test_a_reroll_is_the_same_hoard_and_a_new_hoard_is_another():
    shared = {"rating": "3", "seed": "7", "share": "a1"}
    (table,) = hoard_blocks(shared, Table)
    assert "share" not in table.rows[0][2].sets
    answer = CALCULATOR.evaluate(shared).answer
    assert (answer.action.label, answer.action.sets["share"]) == ("New hoard", "")
    assert CALCULATOR.evaluate(shared | {"rating": "4"}).answer.action.sets["share"] == ""


def test_a_hoard_of_real_dice_is_named_at_its_first_die_and_keeps_that_name():
    assert pad("plunder", {"rating": "3"}).enter.sets["share"] == FRESH_SEED
    begun = enter("plunder", {"rating": "3"}, 51)
    assert "share" not in pad("plunder", begun).enter.sets
    assert "share" not in tap("plunder", begun, "Clear")


def test_each_item_is_offered_for_sharing_as_its_build_opens():
    links = [actions(each)[0] for each in hoard_blocks(KING, Section)]
    items = CALCULATOR.evaluate(KING).answer.items
    assert [each.inputs for each in items] == [each.inputs for each in links] != []
    assert len({each.key for each in items}) == len(items)
