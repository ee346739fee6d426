from itertools import product

import pytest

from calculators import run
from calculators.catalogue import load
from crux_rules.house_rules import HouseRules
from tests.oracles import sea_and_battle as oracle
from tests.oracles.sea_and_battle import Side
from tests.support.taps import actions, answer, enter, pad, tap

EVEN = {"a_size": "1000", "a_tactics": "60", "b_size": "1000", "b_tactics": "60"}
TWO_ON_ONE = EVEN | {"a_size": "600", "a2_size": "700", "a2_tactics": "40"}


def spelt(inputs):
    return {name: str(value) for name, value in inputs.items()}


def report(base=EVEN, **inputs):
    return run("battle", base | spelt(inputs))


def figures(base=EVEN, **inputs):
    return report(base, **inputs)["figures"]


@pytest.mark.parametrize(
    ("inputs", "dice"),
    [
        ({}, (0, 0)),
        ({"a_equipped": 1, "b_trained": 1}, (1, 1)),
        ({"a_special": 2, "b_heroics": "disaster"}, (2, -1)),
        ({"a_size": 1999}, (0, 0)),
        ({"a_size": 2000}, (1, 0)),
        ({"b_size": 3999}, (0, 1)),
        ({"b_size": 4000}, (0, 2)),
        ({"b_position": "defensive"}, (-1, 0)),
        ({"b_position": "fortified", "a_heroics": "success"}, (-1, 0)),
        ({"a_special": 6, "b_position": "fortified"}, (3, 0)),
        ({"a_special": 4, "a_situation": "-2P"}, (2, 0)),
    ],
)
def test_modifiers(inputs, dice):
    found = figures(**inputs)
    assert (found["a_dice"], found["b_dice"]) == dice


@pytest.mark.parametrize(
    ("inputs", "a", "b"),
    [
        ({}, Side(1000, 60), Side(1000, 60)),
        (
            {"a_size": 801, "b_size": 333, "b_tactician": 1, "b_morale": 100, "a_tactics": 100},
            Side(801, 100, dice=1),
            Side(333, 60, morale=100, tactician=True),
        ),
        (
            {"a_size": 7, "b_size": 5, "b_position": "fortified", "a_cornered": 1, "b_morale": 0},
            Side(7, 60, dice=-2, cornered=True),
            Side(5, 60, morale=0),
        ),
        ({"a_tactics": 0, "b_tactics": 0}, Side(1000, 0), Side(1000, 0)),
    ],
)
def test_odds_match_the_oracle(inputs, a, b):
    found = figures(**inputs)
    for name, expected in oracle.battle(a, b).items():
        assert found[name] == pytest.approx(expected, abs=1e-12), name
    for side in "ab":
        fates = [chance for name, chance in found.items() if name.startswith(f"{side}_fate_")]
        assert sum(fates) == pytest.approx(1)


def test_a_tactician_fights_on_after_any_passed_test():
    plain, tactician = figures(a_size=1001), figures(a_size=1001, a_tactician=1)
    assert tactician["a_fate_fights_on"] == pytest.approx(plain["b_wins"] * 0.5)
    assert plain["a_fate_fights_on"] == pytest.approx(plain["b_wins"] * 0.05)
    assert plain["a_fate_withdraws"] == pytest.approx(plain["b_wins"] * 0.45)


def test_one_more_bonus_die_shows_the_odds_that_it_would_give():
    boosted = (figures(**{f"{side}_situation": 1})["a_wins"] for side in "ab")
    cells = [f"{chance:.1%}" for chance in (figures()["a_wins"], *boosted)]
    assert " | ".join(["Attacker wins", *cells]) in report()["text"]
    assert "gains nothing" not in report(a_special=2)["text"]
    assert "Attacker gains nothing" in report(a_special=3)["text"]


@pytest.mark.parametrize(
    ("inputs", "headline", "survivors"),
    [
        ({"b_rout_roll": 72}, "Attacker wins; defender routs", (500, 400)),
        ({"b_rout_roll": 50}, "Attacker wins; defender withdraws", (500, 500)),
        ({"b_rout_roll": 5}, "Attacker wins; defender fights on", (500, 500)),
        ({"b_rout_roll": 50, "b_tactician": 1}, "Attacker wins; defender fights on", (500, 750)),
        ({"b_rout_roll": 72, "b_cut_off": 1}, "Attacker wins; defender surrenders", (500, 400)),
        ({"b_rout_roll": 72, "b_cornered": 1}, "Attacker wins; defender fights on", (500, 500)),
        ({}, "Attacker wins; defender tests for a rout", (500, 500)),
        ({"a_roll": 3}, "Attacker wins; defender is destroyed", (500, 0)),
        (
            {"a_roll": 5, "b_roll": 4},
            "Attacker wins but is destroyed; defender is destroyed",
            (0, 0),
        ),
        ({"a_roll": 61, "b_roll": "00"}, "Indecisive: both commanders fail", (1000, 1000)),
        ({"a_roll": 31, "a_rout_roll": 99}, "Defender wins; attacker routs", (400, 500)),
        ({"b_size": 525, "b_rout_roll": 72}, "Attacker wins; defender routs", (737, 0)),
        ({"b_size": 1005, "b_rout_roll": 72}, "Attacker wins; defender routs", (497, 404)),
        (
            {"a_trained": 1, "a_roll": "97 47"},
            "Attacker wins; defender tests for a rout",
            (500, 500),
        ),
    ],
)
def test_real_dice(inputs, headline, survivors):
    found = report(**{"a_roll": 47, "b_roll": 31} | inputs)
    assert found["headline"] == headline
    assert (found["figures"]["a_survivors"], found["figures"]["b_survivors"]) == survivors


def test_the_site_rolls_only_what_the_players_did_not():
    named = EVEN | {"a_name": "The Red Host"}
    assert pad("battle", named).sentence == "The Red Host's commander: Lore 60%"
    half_rolled = enter("battle", named, 47)
    assert pad("battle", half_rolled).sentence == "Defender's commander: Lore 60%"
    finished = tap("battle", half_rolled, "Roll the rest")
    assert "The Red Host, 60%: 47, Success" in report(finished)["text"]
    assert "b_fate" in figures(finished)
    assert answer("battle", finished).action.sets == {}


def test_dice_belong_to_their_battle():
    fought = enter("battle", EVEN, 47, 31, 72)
    assert figures(fought, want=70, b_name="Orcs")["b_survivors"] == 400
    assert "b_survivors" not in figures(fought, b_size=900)


def test_losses_are_offered_to_saved_armies_once_every_roll_is_made():
    def changes(*rolls, **inputs):
        return answer("battle", enter("battle", EVEN | inputs, *rolls)).changes

    assert changes(47, 31) == []
    assert changes(47, 31, 72) == [("a", "size", -500), ("b", "size", -600)]
    assert changes(47, 80, 72, b_cut_off="1") == [("a", "size", 0), ("b", "size", -1000)]


def test_an_armys_card_offers_what_the_battle_takes():
    card = answer("army", {"size": "900", "tactics": "65", "tactician": "1"})
    slot = load("battle").slots[0]
    inputs = {slot.facts[fact].name: text for fact, text in card.offers["army"].items()}
    assert figures(**inputs) == figures(a_size=900, a_tactics=65, a_tactician=1)
    assert [(each.name, each.start) for each in card.trackers] == [("size", 900)]


def test_a_house_rule_sets_the_losses_in_a_rout():
    house = HouseRules(numbers={"rout_losses": 20})
    found = run("battle", enter("battle", EVEN, 47, 31, 72), house_rules=house)
    assert found["figures"]["b_survivors"] == 300
    assert found["figures"]["b_rout_losses"] == pytest.approx(2 * figures()["b_rout_losses"])
    assert "Lost in the rout, 20%: -200 (house rule)" in found["text"]


def test_a_seed_gives_the_same_battle_for_ever():
    text = report(seed=3, a_trained=1)["text"]
    assert "Attacker, 60% at +1B: 62 / 52: keeps 52, Success" in text
    assert "Defender, 60%: 17, Success" in text
    assert "Rout test, 50%: 83, Failure" in text


def test_trackers_follow_the_survivors():
    def starts(inputs):
        return [(each.start, each.high) for each in answer("battle", inputs).trackers]

    assert starts(EVEN) == [(1000, 1000), (1000, 1000)]
    assert starts(EVEN | {"a_roll": "47", "b_roll": "80"}) == [(1000, 1000), (500, 1000)]


def test_separate_pairs_are_separate_battles():
    both = figures(a2_size=300, a2_tactics=45, b2_size=700, b2_position="defensive")
    first = figures()
    second = figures(a_size=300, a_tactics=45, b_size=700, b_tactics=50, b_position="defensive")
    assert both.items() >= first.items()
    assert (both["a2_dice"], both["b2_routs"]) == (second["a_dice"], second["b_routs"])
    total = first["a_casualties"] + second["a_casualties"]
    assert both["a_total_casualties"] == pytest.approx(total)


def test_an_army_attacked_by_two_adds_its_casualties_and_tests_once():
    clashes = [oracle.clash(each, Side(1000, 60)) for each in (Side(600, 60), Side(700, 40))]
    casualties = routs = 0
    for one, two in product(*clashes):
        chance = clashes[0].probability(one) * clashes[1].probability(two)
        lost = min(1000, one[2] + two[2])
        casualties += chance * lost
        routs += chance / 2 * ("a" in (one[0], two[0]) and lost < 1000)
    found = figures(TWO_ON_ONE)
    assert (found["b_casualties"], found["b_routs"]) == pytest.approx((casualties, routs))


def test_real_dice_for_an_army_attacked_by_two():
    found = figures(TWO_ON_ONE, a_roll=20, b_roll=50, a2_roll=30, a2_reply_roll=90, seed=1)
    assert found["a_survivors"] in (100, 40)
    assert found["a2_survivors"] == 700
    assert found["b_survivors"] == (250 if found["b_fate"] == "Routs" else 350)


def test_each_army_chooses_its_opposing_force():
    text = report(TWO_ON_ONE, b2_size=50, a_target=2, a2_target=2, b_target=2)["text"]
    assert [line for line in text.splitlines() if " v " in line and line[0] != " "] == [
        "Attacker 1 v Defender 2",
        "Attacker 2 v Defender 2",
        "Attacker 2 v Defender 1",
    ]


@pytest.mark.parametrize(
    ("inputs", "field"),
    [
        ({"a_equipped": 1, "b_equipped": 1}, "b_equipped"),
        ({"a_trained": 1, "b_trained": 1}, "b_trained"),
        ({"a_size": 0}, "a_size"),
        ({"b_size": "10,000,001"}, "b_size"),
        ({"a_target": 2}, "a_target"),
        ({"a_roll": "47 67"}, "a_roll"),
    ],
)
def test_bad_input_names_its_field(inputs, field):
    assert [error["field"] for error in report(**inputs)["errors"]] == [field]


@pytest.mark.parametrize(("lore", "warned"), [("50", True), ("51", False)])
def test_a_tactician_needs_the_lore_for_it(lore, warned):
    inputs = {"a_size": "10", "b_size": "10", "a_tactics": lore, "a_tactician": "1"}
    assert ("Tactician needs" in run("battle", inputs)["text"]) is warned


def test_the_totals_say_who_was_taken_prisoner():
    rolls = {"a_roll": 20, "b_roll": 90, "a2_roll": 20, "a2_reply_roll": 90, "b_rout_roll": 90}
    found = report(TWO_ON_ONE, b_cut_off=1, **rolls)
    # 1,000, less half of 600 and of 700, less a tenth in the rout.
    assert found["headline"] == "1,300 attackers and 250 defenders (250 captured) are left"
    assert "Defenders left: 250 (250 captured)" in found["text"]


def test_survivors_fight_on_only_while_every_army_holds_the_field():
    fought = EVEN | {"a_heroics": "success", "a_roll": "20", "b_roll": "90"}
    label = "Fight on with the survivors"
    assert tap("battle", fought | {"b_rout_roll": "01"}, label) == EVEN | {"b_size": "500"}
    for rout_test in ({"b_rout_roll": "30"}, {"b_rout_roll": "90"}, {}):
        offered = actions(answer("battle", fought | rout_test).blocks)
        assert label not in [each.label for each in offered]
