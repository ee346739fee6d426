import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators import run
from tests.oracles import sea_and_battle as oracle
from tests.oracles.sea_and_battle import Vessel
from tests.oracles.skill_tests import SUCCESS, opposed_die
from tests.support.taps import answer, enter, pad, tap

BRIGS = {
    "a_masts": "2",
    "a_weapons": "50",
    "a_captain": "60",
    "b_masts": "2",
    "b_weapons": "40",
    "b_captain": "50",
}
UNARMED = {"a_weapons": 0, "b_weapons": 0}
ENDS = ("a_wins", "b_wins", "both_sink", "undecided")


def report(**inputs):
    return run("naval", BRIGS | {name: str(value) for name, value in inputs.items()})


def figures(**inputs):
    return report(**inputs)["figures"]


@pytest.mark.parametrize(
    ("inputs", "a", "b"),
    [
        ({}, Vessel(5, 5, 50, 60), Vessel(7, 5, 40, 50)),
        (
            {"a_features": "fast,armoured", "b_features": "heavy-weapons", "b_officer": 70},
            Vessel(5, 6, 50, 60, armour=2),
            Vessel(7, 5, 40, 50, die=12, officer=70),
        ),
        (
            {"a_masts": 3, "a_weapons": 100, "b_crew_skill": 76},
            Vessel(5, 4, 100, 60, dice=-1),
            Vessel(7, 5, 40, 50, dice=2),
        ),
        ({"a_weapons": 0}, Vessel(5, 5, 0, 60), Vessel(7, 5, 40, 50)),
    ],
)
def test_a_short_duel_matches_brute_force(inputs, a, b):
    found = figures(a_structure=5, b_structure=7, rounds=3, **inputs)
    for name, expected in oracle.duel_by_brute_force(a, b, 3).items():
        assert found[name] == pytest.approx(expected, rel=1e-9, abs=0), name


def test_a_long_duel_matches_the_oracle():
    found = figures(a_officer=35, b_masts=3, b_features="armoured,fast", rounds=120)
    a, b = Vessel(40, 5, 50, 60, officer=35), Vessel(60, 5, 40, 50, dice=-1, armour=2)
    for name, expected in oracle.duel(a, b, 120).items():
        assert found[name] == pytest.approx(expected, abs=1e-12), name


def test_only_the_impossible_and_the_certain_are_0_and_1():
    assert [figures(**UNARMED)[name] for name in ENDS] == [0, 0, 0, 1]
    hopeless = figures(
        a_weapons=100, a_gunnery_dice=3, a_captain=100, b_captain=0, b_structure=1, rounds=200
    )
    assert all(0 < hopeless[name] < 1 for name in ENDS)
    remote = figures(a_weapons=10, a_gunnery_dice=-3, b_weapons=0, rounds=3)
    assert 0 < remote["a_wins"] < remote["undecided"] < 1


@pytest.mark.parametrize(
    ("inputs", "first"), [({}, "both"), ({"a_features": "fast"}, "a"), ({"b_masts": 1}, "b")]
)
def test_the_faster_ship_acts_first(inputs, first):
    assert figures(**inputs)["first"] == first


def test_manoeuvres_match_the_oracle():
    found = figures(b_captain=60, b_masts=1)
    for side, die in (("a", opposed_die(60, 0, 60, 1)), ("b", opposed_die(60, 1, 60, 0))):
        wins = die.marginals[2].probability(True)
        prevails = sum(die.probability(each) for each in die if each[2] and each[0] >= SUCCESS)
        assert found[f"{side}_closes"] == found[f"{side}_parts"] == pytest.approx(wins)
        for name in ("rams", "boards", "breaks_off"):
            assert found[f"{side}_{name}"] == pytest.approx(prevails)
    assert (found["a_broadsides"], found["a_evades"]) == (0.6, 0.6)


def test_an_exact_tie_at_contact_leaves_the_ships_as_they_were():
    level = figures(b_captain=60)
    assert (level["a_closes"], level["b_parts"], level["stay_in_contact"]) == (0.495, 0.495, 0.01)
    assert figures(b_captain=59)["stay_in_contact"] == 0


def test_the_contact_test_opens_with_the_same_odds():
    inputs = BRIGS | {"b_masts": "3"}
    contact = run("test", tap("naval", inputs, "Roll for Ship B to close"))["figures"]
    assert contact["win"] == run("naval", inputs)["figures"]["b_closes"]


def test_mean_damage():
    found = figures(a_masts=1, a_features="armoured", a_officer=40, b_features="ram")
    volley = oracle.volley(Vessel(20, 6, 50, 60, dice=1, officer=40), Vessel(40, 5, 40, 50))
    assert found["a_broadside_damage"] == pytest.approx(volley.mean())
    assert found["b_shot_damage"] == pytest.approx(0.4 * 21 / 8)
    # Of 1D6, only a 5 or 6 halves to more than the rammer's 2 AP.
    assert (found["a_ram_damage"], found["a_ram_recoil"]) == pytest.approx((3.5, 1 / 3))
    assert (found["b_ram_damage"], found["b_ram_recoil"]) == (5, 0)


@pytest.mark.parametrize(
    ("inputs", "log", "dice", "headline"),
    [
        (
            {},
            "bb",
            "as.34 ah.27 ad.6 ah2.50 ad2.2 bs.51 bh.40 bd.3",
            "Round 1: Brig A on 37, Brig B on 32",
        ),
        ({}, "be", "as.34 ah.27 ad.6 bs.10 bh.41", "Round 1: Brig A on 40, Brig B on 34"),
        (
            {"b_features": "armoured"},
            "bb",
            "as.34 ah.27 ad.1 ah2.27 ad2.5 bs.51 bh.41",
            "Round 1: Brig A on 40, Brig B on 37",
        ),
        (
            {"a_structure": 3, "b_structure": 3},
            "ee",
            "as.99 ah.1 ad.3 bs.99 bh.1 bd.3",
            "Both ships sink",
        ),
        ({"a_features": "fast", "b_structure": 3}, "ee", "as.99 ah.1 ad.3 bs.99", "Brig B sinks"),
        (UNARMED, "rb", "as.40 bs.30 ar.7 ag.61 bg.90", "Round 1: Brig A on 36, Brig B on 33"),
        (
            UNARMED,
            "rb",
            "as.40 bs.30 ar.7 ag.60 bg.20",
            "Round 1: boarding! Brig A on 36, Brig B on 33",
        ),
        (UNARMED, "rg", "as.40 bs.30 ar.7", "Round 1: boarding! Brig A on 36, Brig B on 33"),
        (
            UNARMED | {"a_features": "ram"},
            "rb",
            "as.40 bs.30 ar.7 ag.61 bg.90",
            "Round 1: Brig A on 40, Brig B on 33",
        ),
        (UNARMED | {"a_structure": 4}, "rg", "as.40 bs.30 ar.7", "Brig A sinks"),
        (UNARMED, "rb", "as.30 bs.40", "Round 1: Brig A on 40, Brig B on 40"),
        (UNARMED, "rb", "as.61 bs.90", "Round 1: Brig A on 40, Brig B on 40"),
        (UNARMED, "re", "as.40 bs.30", "Round 1: Brig A on 40, Brig B on 40"),
        (UNARMED, "gf", "as.40 bs.30", "Round 1: Brig A on"),
        (UNARMED, "ge", "as.40 bs.51", "Round 1: boarding!"),
        (UNARMED, "gg", "", "Round 1: boarding!"),
        (UNARMED, "fb", "as.40 bs.30", "Round 1: they part."),
        (UNARMED, "fb", "as.30 bs.40", "Round 1: Brig A on"),
        (UNARMED, "ff", "", "Round 1: they part."),
    ],
)
def test_a_round_from_real_dice(inputs, log, dice, headline):
    rolls = [f"1-{die}" for die in dice.split()]
    found = report(log=log, rolls=",".join(rolls), **inputs)
    assert found["headline"].startswith(headline)
    assert sorted(roll["key"] for roll in found["rolls"]) == sorted(
        roll.split(".")[0] for roll in rolls
    )


def test_one_officer_test_covers_both_shots():
    text = report(a_officer=50, seed=1, log="bb", rolls="1-as.10,1-ao.50")["text"]
    assert text.count("Brig A fires, 50% at +1B") == 2


@pytest.mark.parametrize(
    ("log", "headline"),
    [
        ("bb", "Round 1: Brig A on 38, Brig B on 31"),
        ("bb.rb.re", "Round 3: boarding! Brig A on 31, Brig B on 20"),
        ("bb.rb.re.br.bb", "Round 5: Brig A on 26, Brig B on 9"),
    ],
)
def test_a_seed_gives_the_same_fight_for_ever(log, headline):
    assert report(seed=7, a_officer=50, log=log)["headline"] == headline


def structure(inputs):
    found = run("naval", inputs)["figures"]
    return found["a_structure"], found["b_structure"]


def test_a_round_is_asked_for_one_roll_at_a_time():
    inputs = tap("naval", BRIGS | {"a_name": "Gull"}, "Fight round 1")
    asked = []
    for roll in (34, 51, 27, 6, 50, 2, 40, 3):
        asked.append(pad("naval", inputs).sentence.removeprefix("Round 1. "))
        inputs = enter("naval", inputs, roll)
    assert asked == [
        "Gull's captain: Sailing 60%",
        "Brig B's captain: Sailing 50%",
        "Gull fires: weapons 50%",
        "Gull hits, for damage: 1D8",
        "Gull fires again: weapons 50%",
        "Gull hits, for damage: 1D8",
        "Brig B fires: weapons 40%",
        "Brig B hits, for damage: 1D8",
    ]
    assert run("naval", inputs)["headline"] == "Round 1: Gull on 37, Brig B on 32"
    assert answer("naval", inputs).changes == [("a", "structure", -3), ("b", "structure", -8)]


def typed_round():
    return enter("naval", tap("naval", BRIGS, "Fight round 1"), 34, 51, 27, 6, 50, 2, 40, 3)


def test_one_typo_is_mended_without_losing_the_other_dice():
    assert structure(enter("naval", tap("naval", typed_round(), "Undo"), 8)) == (32, 32)
    assert structure(enter("naval", tap("naval", typed_round(), "6"), 1)) == (37, 37)
    # The first shot misses after all, and the second keeps its own damage.
    assert structure(enter("naval", tap("naval", typed_round(), "27, Success"), 72)) == (37, 38)


def test_taking_back_a_round_keeps_its_dice_for_other_orders():
    back = tap("naval", typed_round(), "Take back round 1")
    assert structure(back) == (40, 40)
    assert structure(tap("naval", back, "Fight round 1")) == (37, 32)
    assert structure(tap("naval", tap("naval", back, "Evade", nth=0), "Fight round 1")) == (37, 34)


def test_undo_goes_back_through_the_dice_and_then_the_orders():
    inputs = enter("naval", tap("naval", typed_round(), "Fight round 2"), 10)
    inputs = tap("naval", tap("naval", inputs, "Undo"), "Undo")
    assert (inputs["log"], structure(inputs)) == ("bb", (37, 32))


def test_the_site_rolls_no_further_than_the_round_that_it_was_asked_to():
    rolled = tap("naval", tap("naval", BRIGS, "Fight round 1"), "Roll the rest")
    old_link = BRIGS | {"seed": "7", "log": "bb"}
    for inputs in (rolled, old_link):
        following = tap("naval", inputs, "Fight round 2")
        assert pad("naval", following).sentence == "Round 2. Brig A's captain: Sailing 60%"
        assert structure(following) == structure(inputs)


def test_choosing_a_manoeuvre_changes_only_which_button_is_marked():
    def pickers(inputs):
        _, a, b, *_ = answer("naval", inputs).blocks[0].blocks
        return [[each.label for each in row.actions] for row in (a, b)], (
            a.chosen.label,
            b.chosen.label,
        )

    chosen = tap("naval", tap("naval", BRIGS, "Ram", nth=0), "Evade")
    assert pickers(chosen) == (pickers(BRIGS)[0], ("Ram", "Evade"))
    assert tap("naval", chosen, "Fight round 1")["log"] == "re"


def test_a_fight_is_set_aside_when_a_ship_changes_but_not_its_name():
    assert structure(typed_round() | {"a_name": "Gull"}) == (37, 32)
    other = typed_round() | {"b_masts": "3"}
    assert structure(other) == (40, 60)
    assert structure(tap("naval", other, "Use them here")) == (37, 52)
    assert pad("naval", tap("naval", other, "Fight round 1")).made == []


def test_named_rolls_are_for_the_next_round_and_move_into_the_log_of_rolls():
    named = {"a_dice": "1", "log": "gg", "a_sailing_roll": "94 34", "b_sailing_roll": "51"}
    named |= {"a_weapons": "0", "b_weapons": "0", "a_manoeuvre": "ram", "a_ram_roll": "7"}
    assert "The dice for round 2 are kept" in report(**named)["text"]
    after = tap("naval", BRIGS | named, "Fight round 2")
    assert after["rolls"].split(",")[1:] == ["2-as.94_34", "2-ar.7", "2-bs.51"]
    assert not [name for name in after if name.endswith("_roll")]
    assert tap("naval", tap("naval", after, "Take back round 2"), "Fight round 2") == after


@pytest.mark.parametrize("began", [{}, {"a_structure": "39"}])
def test_start_again_after_keeping_damage_starts_as_the_fight_did(began):
    inputs = BRIGS | began
    for _ in range(2):
        inputs = enter("naval", tap("naval", inputs, "Fight round 1"), 90, 90, 90, 1, 3)
        inputs = tap("naval", inputs, "Keep damage, clear log")
    assert answer("naval", inputs).changes == [("a", "structure", -6), ("b", "structure", 0)]
    assert tap("naval", inputs, "Clear") == BRIGS | began
    assert not any(each.by for each in answer("naval", inputs | {"a_structure": "20"}).changes)


def test_ships_of_one_name_are_told_apart():
    assert report(a_name="Gull", b_name="Gull")["headline"].startswith("Duel: Gull (A) wins")


def test_odds_and_trackers_start_from_the_current_structure():
    fought = typed_round()
    carried = tap("naval", fought, "Keep damage, clear log")
    assert (carried["a_structure"], carried["b_structure"]) == ("37", "32")
    assert run("naval", fought)["figures"] == run("naval", carried)["figures"]
    assert [each.start for each in answer("naval", fought).trackers] == [37, 32]


def test_a_full_link_offers_to_clear_the_log():
    inputs = BRIGS | {
        "a_weapons": "0",
        "b_weapons": "0",
        "seed": "1",
        "log": ".".join(["ee"] * 200),
    }
    assert answer("naval", inputs).action.label == "Keep damage, clear log"


def test_a_log_that_outlasts_its_ships_can_still_be_undone():
    inputs = BRIGS | {"b_structure": "1", "seed": "1", "log": "ee.ee.bb.bb"}
    inputs["rolls"] = "1-ah.99,2-ah.1,2-ad.1"
    assert "ends 2 rounds before its log does" in run("naval", inputs)["text"]
    assert tap("naval", inputs, "Take back round 2")["log"] == "ee"


@given(
    st.lists(st.text("befrg", min_size=2, max_size=2), min_size=1, max_size=12),
    st.integers(0, 1_000),
    st.integers(1, 20),
)
def test_any_fight_leaves_odds_that_sum_to_1(rounds, seed, structure):
    found = figures(log=".".join(rounds), seed=seed, a_structure=structure, b_structure=structure)
    assert sum(found[name] for name in ENDS) == pytest.approx(1)
    assert (found["undecided"] == 0) == (min(found["a_structure"], found["b_structure"]) <= 0)


@pytest.mark.parametrize(
    ("inputs", "field"),
    [
        ({"rounds": 201}, "rounds"),
        ({"log": "bx"}, "log"),
        ({"log": ".".join(["bb"] * 201), "seed": 1}, "log"),
        ({"a_kept": "40"}, "a_kept"),
        ({"a_structure": -3}, "a_structure"),
        ({"b_structure": 41}, "b_structure"),
        ({"a_sailing_roll": "25 65"}, "a_sailing_roll"),
        ({"a_ram_roll": "13"}, "a_ram_roll"),
        ({"a_ram_roll": "3 4"}, "a_ram_roll"),
    ],
)
def test_bad_input_names_its_field(inputs, field):
    assert [error["field"] for error in report(**inputs)["errors"]] == [field]


@pytest.mark.parametrize(
    ("log", "rolls", "flagged"),
    [
        ("bb", "1-as.90,1-ah.1,1-ad.8!", False),
        ("bb", "1-as.90,1-ah.1,1-ad.9!", True),
        ("rb", "1-as.1,1-bs.90,1-ar.2", False),
        ("rb", "1-as.1,1-bs.90,1-ar.1!", True),
    ],
)
def test_forced_damage_that_the_dice_cannot_roll_is_flagged(log, rolls, flagged):
    assert ("Brig A's dice cannot roll" in report(log=log, rolls=rolls, seed=1)["text"]) == flagged


def test_a_finished_fight_is_on_its_card_and_safe_from_one_tap_too_many():
    sunk = BRIGS | {"b_structure": "1", "log": "bb"}
    sunk["rolls"] = "1-as.90,1-ah.1,1-ad.8,1-bs.90,1-bh.90"
    shown = answer("naval", sunk)
    assert [line.value for line in shown.summary] == ["1", "Brig B sinks in round 1"]
    assert tap("naval", sunk, shown.action.label) == sunk
