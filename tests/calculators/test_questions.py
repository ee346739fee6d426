"""Search queries that are calculations, and those that only look like one."""

import json
import re
import subprocess
import sys
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import strategies as st

from calculators import NAMES, run
from calculators.catalogue import load
from calculators.questions.card import answer_card, triggers
from calculators.questions.declared import WITH_PHRASES
from crux_rules.house_rules import BOOK, HouseRules
from crux_rules.reading.tokens import tokens_of
from tests.support.fuzzing import fuzz
from tests.support.questions import CALCULATIONS, NOT_CALCULATIONS


def card(query, game="", house=BOOK, seed=1, **entered):
    return answer_card(query, game, entered, seed, house)


def read(query, game="", house=BOOK):
    found = card(query, game, house)
    return found and (found["calculator"], found["inputs"])


def inputs(text):
    return dict(pair.split("=") for pair in text.split("&"))


def triggered(query, house=BOOK):
    keys = "".join(f" {token.key}" for token in tokens_of(query))
    return [
        each["calculator"] for each in triggers(house)["phrases"] if re.match(each["pattern"], keys)
    ]


@pytest.mark.parametrize(("query", "address"), CALCULATIONS.items())
def test_a_query_gives_its_calculators_inputs(query, address):
    name, _, given = address.partition("?")
    assert read(query) == read(f"  {query.upper()}? ") == (name, inputs(given))
    assert answer_card(query, "", {}, 1, BOOK, triggered(query)) == card(query)


def test_every_calculator_has_a_phrase_that_is_tried_here():
    tried = {address.split("?")[0] for address in CALCULATIONS.values()}
    assert set(WITH_PHRASES) == tried == set(NAMES)


@pytest.mark.parametrize("query", NOT_CALCULATIONS)
def test_other_queries_get_no_card_and_need_no_python(query):
    assert card(query) is None
    assert not triggered(query)


@pytest.mark.parametrize(
    "query",
    [
        *("3 longswords", "20 longswords", "6 npcs", "4 against 1", "4 men vs 1", "2 brigs"),
        *("longsword +20", "longsword 20 damage", "brig 600", "brig with 20 guns", "1d20 vs 15"),
        *("1d6 1d6", "goblin plunder 3", "60 vs longsword 45", "longbow 60 vs dagger 45"),
        *("intensity 2 pow 14", "60 vs dodge 45"),
        "150 vs 120",
        "60.5 vs 45",
        "-60 vs 45",
        "60 vs 45 vs 30",
        "60 +1B -1P",
        "60 +4B",
        "65 hard easy",
        "fast fast brig",
        "fast brig sloop",
        "plunder for 12 goblins 3 orcs",
        "1000 trained vs 400 trained",
    ],
)
def test_an_unsure_or_impossible_reading_gets_no_card(query):
    assert card(query) is None


@pytest.mark.parametrize(
    "words",
    ["73% +1B", "65 hard tired", "plunder 12_goblins", "fast armoured brig", "best ship 40000"],
)
def test_word_order_does_not_matter(words):
    assert read(words)
    assert all(read(" ".join(order)) == read(words) for order in permutations(words.split()))


@pytest.mark.parametrize(
    ("query", "headline"),
    [
        ("brig for 3 days", "300 miles, at 100 a day"),
        ("roll 72 against 60", "Rolled 72 against 60%: Failure"),
        ("1d100 vs 60", "60%: 60% to succeed"),
        ("longsword 7 damage vs 2 ap", "5 gets through"),
        ("8 damage vs leather 12 hp", "6 gets through: a Major Wound"),
        ("longsword 60 vs longsword 45", "Hurts 50.4% of the time against Medium Parry 45%"),
    ],
)
def test_a_number_means_what_the_word_beside_it_says(query, headline):
    assert (card(query)["headline"], card(query)["choices"]) == (headline, [])


def test_two_readings_are_both_offered():
    def offered(query, **entered):
        found = card(query, **entered)
        return found["inputs"]["defence"], [tuple(each.values()) for each in found["choices"]]

    parry, dodge = "Target: Parry", "Target: Dodge"
    assert offered("longsword 60 vs 45") == ("parry", [(parry, True), (dodge, False)])
    assert offered("longsword 60 vs 45", reading="1") == ("dodge", [(parry, False), (dodge, True)])
    assert offered("longbow 60 vs 45")[0] == "dodge"
    assert card("fortified 1000 vs 400", reading="1")["inputs"]["b_size"] == "1000"


def is_right(found, answer):
    if answer.startswith("~"):
        return answer[1:] in found["headline"]
    name, _, given = answer.partition("?")
    if found["calculator"] != name:
        return False
    ours, theirs = (load(name).parse(each) for each in (found["inputs"], inputs(given)))
    return all(ours.get(field) == theirs.get(field) for field in load(name).fields.values())


@pytest.mark.parametrize(
    ("file", "share"), [("player_questions.tsv", 0.85), ("player_questions_held_out.tsv", 0.39)]
)
def test_no_card_is_wrong_for_what_players_type_and_no_fewer_get_one(file, share):
    lines = (Path(__file__).parents[1] / "support" / file).read_text("utf-8").splitlines()
    asked = [line.split("\t") for line in lines[1:]]
    cards = [(query, found, answers) for query, answers in asked if (found := card(query))]
    wrong = [
        query
        for query, found, answers in cards
        if not any(is_right(found, each) for each in answers.split(" | "))
    ]
    assert wrong == []
    assert len(cards) >= share * sum(answers != "none" for _, answers in asked)


def test_every_number_in_a_question_counts_in_its_answer():
    def answer(query):
        found = card(query, **{ask["name"]: "50" for ask in (card(query) or {}).get("asks", ())})
        return found and (found["headline"], found["html"])

    uncounted = [
        (query, number[0])
        for query in CALCULATIONS
        for number in re.finditer("[0-9]+", query)
        if all(
            answer(query[: number.start()] + other + query[number.end() :]) == answer(query)
            for other in ("3", "20", "900")
        )
    ]
    assert uncounted == []


def test_the_card_is_the_calculators_own_answer_and_says_how_it_read_the_query():
    found = card("60 vs 45")
    assert "58.6%" in found["headline"]
    assert (found["game"], found["reading"]) == ("fantasy-crux", "Skill 60%; Defender's skill 45%")
    found = card("65 hard tired")
    assert (found["game"], found["reading"]) == ("core-game", "Skill 65%, Hard, Tired")
    assert "44%" in found["headline"]


def test_the_chosen_or_named_game_settles_what_either_could_mean():
    assert read("60 vs 45", "core-game") == read("core 60 vs 45")
    assert read("60 vs 45", "core-game")[0] == "core-roll"
    assert read("65 exhausted", "core-game")[0] == "core-roll"
    assert read("73% +1B", "core-game")[0] == "test"


def test_a_battle_gives_its_dice_and_no_odds_until_it_has_both_skills():
    query = "1000 vs 400 fortified"
    for entered in ({}, {"a_tactics": "60"}, {"a_tactics": "60", "b_tactics": " "}):
        found = card(query, **entered)
        assert [ask["name"] for ask in found["asks"]] == ["a_tactics", "b_tactics"]
        assert "-1P" in found["headline"]
        assert "%" not in found["headline"] + found["html"]
    assert "24" in card(query, a_tactics="60", b_tactics="55")["headline"]
    wrong = card(query, a_tactics="600", b_tactics="55")
    assert [ask["error"] for ask in wrong["asks"]] == ["Use a number from 0 to 100.", ""]
    assert card("1000 60% vs 400 55% fortified")["asks"] == []


def test_rolling_a_hoard_gives_the_one_that_its_link_opens():
    found = answer_card("plunder for 12 goblins", "", {"seed": "7"}, 1, BOOK)
    assert found["inputs"] == inputs("creature=goblin&group=12&seed=7")
    assert run("plunder", found["inputs"])["text"].startswith(found["headline"])


@pytest.mark.parametrize("query", ["2d6+1", "roll 2D6 + 1", "２ｄ６＋１", "2 d6 +1", "1 + 2d6"])  # noqa: RUF001
def test_dice_are_rolled_with_their_range_and_mean(query):
    rolls = [card(query, seed=seed) for seed in range(200)]
    assert {each["headline"] for each in rolls} == {f"2D6+1 rolls {n}" for n in range(3, 14)}
    assert "3 to 13" in rolls[0]["html"]
    assert 'data-figure="mean" data-value="8"' in rolls[0]["html"]


def test_dice_past_the_limit_say_so():
    found = card("1000d6")
    assert ("1 to 100 dice" in found["headline"], found["roll"]) == (True, "")


def test_house_hulls_and_creatures_are_words_too_and_the_card_says_so():
    galleon = {"masts": 4, "crew": 60, "cost": 90_000, "manoeuvre": -1, "knots": 4}
    house = HouseRules(
        {
            "hulls": {"War Galleon": galleon | {"structure": 90, "cargo": 50}},
            "creatures": {"Pirate": {"plunder": 2, "pow": 10}},
        }
    )
    for query, said in [("fast war galleon", "90,000"), ("plunder for 12 pirates", "Rating 3")]:
        assert card(query) is None
        assert triggered(query, house)
        found = card(query, house=house)
        assert said in found["headline"]
        assert found["house_rule"].startswith("house-rules/#")
    assert card("fast brig", house=house)["house_rule"] == ""


WORDS = sorted({word for query in CALCULATIONS for word in query.split()} | {"0", "9" * 30, "{}"})


@fuzz(
    card,
    st.lists(st.sampled_from([*WORDS, *CALCULATIONS]), max_size=5).map(" ".join)
    | st.text(max_size=20),
    least_parsed=5,
    examples=300,
)
def test_any_query_gets_no_card_or_one_whose_link_opens(query, found):
    assert found["asks"] or not found["calculator"] or not run(*read(query))["errors"]
    assert answer_card(query, "", {}, 1, BOOK, triggered(query)) == found


def test_a_sum_imports_only_the_calculators_that_it_may_need():
    args = {"query": "72 versus 38", "game": "", "given": {}, "seed": 1}
    message = json.dumps(
        {"op": "question", "args": args | {"calculators": triggered(args["query"])}}
    )
    script = f"import sys, calculators.bridge as it; print(it.handle({message!r}), *sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "Skill 72%" in printed
    assert set(re.findall(r"calculators\.crux\.(\w+)\.phrases", printed)) == {
        "skill_test",
        "battle",
    }
