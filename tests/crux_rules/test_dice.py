import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crux_rules import DiceRoll, Roller, RulesError, parse_dice
from crux_rules.crux.combat.log import read_event, write_event
from crux_rules.crux.combat.minor_npcs import npc_fighter
from crux_rules.crux.combat.rounds import Join
from crux_rules.dice import Dice, Pool
from crux_rules.reading.dice import find_dice
from crux_rules.reading.npcs.line import read_npcs
from crux_rules.reading.weapons import read_weapon, write_weapon
from tests.support.fuzzing import fuzz


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("2d6 + 1", "2D6+1"),
        (" D100 ", "1D100"),
        ("d%", "1D100"),
        ("1D8 − 1d4", "1D8-1D4"),
        ("-1D4", "-1D4"),
        ("3", "3"),
        ("1D6 × 1,000", "1D6 × 1,000"),
        ("1d4x1 000 000", "1D4 × 1,000,000"),
        ("1d6+1x2", "1D6+2"),
        ("(1d6+1)x2", "(1D6+1) × 2"),
        ("1d8+1d2*2", "1D8+1D2×2"),
        ("2 * 1d6 - (1d4 + 1)", "1D6×2-1D4-1"),
        ("d00", "1D100"),
        ("4d6kh3", "4D6 drop lowest"),
        ("4D6 dl1 + 2", "4D6 drop lowest +2"),
        ("4d6, drop the lowest", "4D6 drop lowest"),
        ("( 1d6 + 1d4 ) * 10", "(1D6+1D4) × 10"),
        ("3D6 drop lowest +6", "3D6 drop lowest +6"),
    ],
)
def test_notation_is_read_as_people_write_it(typed, written):
    assert str(parse_dice(typed)) == written


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "d",
        "2D6 1",
        "2D6+",
        "1,5",
        "two dice",
        "2D6x0",
        "x2",
        "()x2",
        "(1D6x2",
        "4d6kh2",
        "2d20kl1",
        "d0",
    ],
)
def test_unreadable_notation_is_refused(typed):
    with pytest.raises(RulesError):
        parse_dice(typed)


@pytest.mark.parametrize("typed", ["101D6", "1D1001", "0D6", "60D6+41D4", "9" * 1500 + "D6"])
def test_the_limit_is_stated(typed):
    with pytest.raises(RulesError, match="100 dice, of up to 1,000 sides"):
        parse_dice(typed)


@fuzz(
    parse_dice,
    st.text()
    | st.text("0123456789dD+-−x×, %()kh")
    | st.from_regex(r"[0-9]{0,2}d[0-9]{1,3}([+-]\d+)?", fullmatch=True),
    least_parsed=15,
)
def test_any_text_gives_dice_or_our_own_error(_text, dice):
    assert parse_dice(str(dice)) == dice
    assert dice.lowest <= dice.roll(Roller(1)).total <= dice.highest


POOLS = st.builds(
    Pool, st.integers(2, 9), st.integers(1, 20), st.sampled_from([1, -1]), st.booleans()
)


@given(st.lists(POOLS, min_size=1, max_size=3), st.integers(-20, 20), st.sampled_from([1, 2, 1000]))
def test_the_scanner_finds_written_dice_whole(pools, modifier, times):
    dice = Dice(tuple(pools), modifier, times if len(pools) == 1 else min(times, 2))
    (found,) = find_dice(f"It deals {dice.notation} damage, 2 at most.")
    assert parse_dice(found[0]) == dice


@given(
    st.lists(st.sampled_from([*"12 +-−x×()d%,", "1d6", "2D4", "kh1", " drop lowest"])).map("".join)
)
def test_what_the_scanner_finds_the_parser_can_read(text):
    for found in find_dice(text):
        try:
            parse_dice(found[0])
        except RulesError as error:
            refusal = str(error)
        else:
            refusal = ""
        assert not refusal.startswith("Write dice like")


@pytest.mark.parametrize(
    ("typed", "sides", "total"),
    [
        ("3D6+2", [6, 6, 6], lambda *faces: sum(faces) + 2),
        ("1D8-2D4", [8, 4, 4], lambda first, *rest: first - sum(rest)),
        ("4D6 drop lowest", [6] * 4, lambda *faces: sum(sorted(faces)[1:])),
        ("1D4-3D4 drop lowest", [4] * 4, lambda first, *rest: first - sum(sorted(rest)[1:])),
        ("1d8+1d2*2", [8, 2], lambda first, second: first + 2 * second),
        ("1d2-2d3*5+1d3*2", [2, 3, 3, 3], lambda a, b, c, d: a - 5 * (b + c) + 2 * d),
        ("1d4+3d3kh2*3", [4, 3, 3, 3], lambda first, *rest: first + 3 * sum(sorted(rest)[1:])),
        ("1D6 × 10", [6], lambda face: face * 10),
    ],
)
def test_weights_and_mean_match_every_roll(typed, sides, total):
    totals = [total(*faces) for faces in product(*(range(1, each + 1) for each in sides))]
    assert parse_dice(typed).weights() == Counter(totals)
    assert parse_dice(typed).mean == Fraction(sum(totals), len(totals))
    assert parse_dice(typed).ways == len(totals)
    for top in range(min(totals) - 2, max(totals) + 2):
        assert parse_dice(typed).weights(top) == Counter(each for each in totals if each <= top)


def test_a_roll_shows_every_die():
    assert str(DiceRoll(parse_dice("2D6+1"), ((3, 5),))) == "[3, 5] + 1 = 9"
    assert str(DiceRoll(parse_dice("3D6 drop lowest"), ((3, 1, 5),))) == "[3, 1, 5] drop 1 = 8"


def test_a_seed_rolls_from_the_sequence_that_python_promises_to_keep():
    source, roller = random.Random("7/coin"), Roller(7, "coin")
    assert [roller.die(20) for _ in range(9)] == [int(source.random() * 20) + 1 for _ in range(9)]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("1D6+1+1D6", "2D6+1"),
        ("1D6+1D4+2D6", "3D6+1D4"),
        ("1D6×10+1D6×10+1D6", "2D6×10+1D6"),
        ("2D6-1D6", "2D6-1D6"),
        ("4D6 drop lowest+4D6 drop lowest", "4D6 drop lowest+4D6 drop lowest"),
    ],
)
def test_like_dice_are_shown_gathered_and_stored_apart(typed, shown):
    dice = parse_dice(typed)
    assert str(dice) == shown
    assert parse_dice(shown).weights() == dice.weights()
    assert parse_dice(dice.notation) == dice


def test_a_roll_shows_like_dice_together():
    roll = DiceRoll(parse_dice("1D6+1D4+2D6+1"), ((5,), (2,), (1, 6)))
    assert str(roll) == "[5, 1, 6] + [2] + 1 = 15"


def test_a_saved_fight_and_a_saved_weapon_keep_their_dice_in_order():
    dice = parse_dice("1D6+1D4+1D6")
    weapon = replace(read_weapon("Maul 1D6").weapon, damage=dice)
    assert read_weapon(write_weapon(weapon)).weapon.damage == dice
    [npc] = read_npcs("Brute 50 (Maul 1D6+1D4+1D6)")
    joined = read_event(write_event(Join((npc_fighter(npc),))))
    assert joined.fighters[0].weapons[0].damage == dice
