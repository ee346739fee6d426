"""The encounter calculator, its saved cards, and the fight that it starts."""

import pytest

from calculators import run
from calculators.catalogue import load
from calculators.crux.encounter import sampling
from calculators.kit.answer import Button
from calculators.play.cards import work_out
from calculators.play.fight import Tracker
from calculators.play.link import calculate
from crux_rules.house_rules import BOOK

GUARDS = {"party": "2 Guards 60 (Mace, Leather, Small Shield)", "foes": "2 Goblins"}
ANA = {"name": "Ana", "str": "14", "con": "12", "dex": "12", "siz": "12", "weapons": "Mace"}


def card(card_id, calculator, inputs, **by):
    history = [{"id": "e", "at": 1, "source": "", "by": by}] if by else []
    name = card_id.title()
    return {
        "id": card_id,
        "name": name,
        "calculator": calculator,
        "inputs": inputs,
        "history": history,
    }


def linked(inputs, *cards, picked=()):
    things = {each["id"]: each for each in cards}
    links = {"things": things, "picked": picked, "adopted": [], "is_saved": False, "fresh_id": "x"}
    return calculate("encounter", inputs, BOOK, links)["inputs"]


def figures(inputs):
    report = run("encounter", inputs)
    assert not report["errors"]
    return report["figures"]


def test_more_foes_make_it_harder_and_the_margin_is_within_two_points():
    few, many = figures(GUARDS), figures(GUARDS | {"foes": "5 Goblins"})
    assert few["party_wins"] > many["party_wins"]
    assert few["someone_drops"] < many["someone_drops"]
    assert many["party1_drops"] <= many["someone_drops"]
    assert many["difficulty"] == "deadly"
    assert 0 < few["margin"] < many["margin"] <= 0.02


def test_a_hurried_answer_ends_on_the_same_figures(monkeypatch):
    inputs = GUARDS | {"want": "hard"}
    patient = calculate("encounter", inputs, BOOK)
    sampling._sample.cache_clear()
    ticks = iter(range(10**9))
    monkeypatch.setattr(sampling, "monotonic", lambda: next(ticks) / 5_000)
    views = [calculate("encounter", inputs, BOOK, hurried=True)]
    while views[-1]["card"].get("rough"):
        views.append(calculate("encounter", inputs, BOOK, hurried=True))
    assert len(views) > 5
    assert views[-1] == patient


@pytest.mark.parametrize("want", ["moderate", "hard", "deadly"])
def test_how_many_agrees_with_asking_forwards(want):
    words = ["easy", "moderate", "hard", "deadly"]
    inputs = {"party": "3 Guards 70 (Mace, Ringmail, HP 14)", "foes": "Goblin\nRaven", "vary": "1"}
    needed = figures(inputs | {"want": want})["foes_needed"]
    fewer, enough = (
        words.index(figures(inputs | {"foes": f"{count} Goblins\nRaven"})["difficulty"])
        for count in (needed - 1, needed)
    )
    assert fewer < words.index(want) <= enough


@pytest.mark.parametrize(
    ("text", "spoken", "after"),
    [
        ("Wolf", "One more Wolf", "2 Wolves"),
        ("2 wolves (HP 9)", "One fewer Wolf", "Wolf (HP 9)"),
        ("Wolves (3)", "One more Wolf", "4 Wolves"),
        ("Troll\nPirate 45 (Club) x6", "One more Pirate", "Troll\n7× Pirate 45 (Club)"),
        ("two Pirates 45 (Club)", "One fewer Pirate", "Pirate 45 (Club)"),
        ("Old Tom 40 (2 GP)", "One more Old Tom", "2× Old Tom 40 (2 GP)"),
        ("Ogre, 3 Wolves", "Take out Ogre", "3 Wolves"),
    ],
)
def test_a_row_changes_its_own_line(text, spoken, after):
    calculator = load("encounter")
    [table] = calculator.beside(calculator.parse({"foes": text}))["The foes"]
    buttons = {each.spoken: each for row in table.rows for each in row if isinstance(each, Button)}
    assert buttons[spoken].sets == {"foes": after}


@pytest.mark.parametrize(
    ("inputs", "field", "says"),
    [
        ({"foes": ""}, "foes", "needed"),
        ({"foes": "99 Goblins"}, "foes", "at most 100"),
        ({"party": "Wolf\n" * 16}, "party", "at most 16"),
        ({"party_cards": "gone"}, "party", "missing"),
        ({"cards": "eJyLjgUAARU"[::-1]}, "cards", "damaged"),
    ],
)
def test_what_cannot_be_worked_out_is_refused(inputs, field, says):
    [error] = run("encounter", GUARDS | inputs)["errors"]
    assert error["field"] == field
    assert says in error["message"]


def test_what_is_not_counted_is_named():
    foes = "Viper\nWitch 60 (Dagger; Shaping 50%: Conjure·Fire)\nGuard 50 (Heavy Crossbow)"
    inputs = linked({"party_cards": "ana", "foes": foes}, card("ana", "character", ANA))
    text = run("encounter", inputs)["text"]
    for said in ("Viper: Viper Venom", "Witch: Shaping", "Guard: reloading", "Ana: Hero Points"):
        assert f"Not counted for {said}" in text


def test_cards_count_as_they_stand_and_a_link_needs_none():
    example = load("encounter").example | {"party_cards": "ana", "foes": "Goblin"}
    whole = linked(example, card("ana", "character", ANA), picked=["party"])
    hurt = linked(whole, card("ana", "character", ANA, hp=-9, wounded=1))
    assert "party" not in whole
    assert figures(hurt)["party_wins"] < figures(whole)["party_wins"] - 0.2
    assert linked(hurt) == hurt

    saved = card("fight", "encounter", whole)
    saved["uses"] = {"party-ana": card("ana", "character", ANA, hp=-9, wounded=1)}
    while (shown := work_out(saved, BOOK)["figures"]).get("rough"):
        pass
    assert shown["headline"] == run("encounter", hurt)["headline"]


@pytest.mark.parametrize("state", [{"hp": -99}, {"pp": -99}, {"note:Paralysed": 1}])
def test_whoever_cannot_act_takes_no_part(state):
    inputs = linked(GUARDS | {"party_cards": "ana"}, card("ana", "character", ANA, **state))
    with_her = figures(inputs)
    assert with_her["party1_drops"] == 0
    assert with_her["party_wins"] == pytest.approx(figures(GUARDS)["party_wins"], abs=0.04)


def test_a_fight_starts_from_the_cards_or_with_fresh_foes():
    ana, orc = card("ana", "character", ANA, hp=-2), card("orc", "npc", {"line": "Orc"}, hp=-99)
    inputs = linked({"party_cards": "ana", "foe_cards": "orc", "foes": "2 Wolves"}, ana, orc)

    def started(cards, **more):
        question = {"dialog": "encounter", "values": inputs | more, "seed": 1, "pressed": ""}
        tracker = Tracker()
        tracker.answer({"cards": cards, "question": question})
        return [
            (each.name, each.party, each.card, each.lost) for each in tracker._log.fight.fighters
        ]

    wolves = [("Wolf 1", False, "", 0), ("Wolf 2", False, "", 0)]
    assert started([ana, orc])[1][2:] == ("orc", run("npc", {"line": "Orc"})["figures"]["hp"])
    assert started([ana, orc], fresh="1") == [
        ("Ana", True, "ana", 2),
        ("Orc", False, "", 0),
        *wolves,
    ]
    assert started([])[0] == ("Ana", True, "", 2)
    assert figures(inputs | {"fresh": "1"})["party_wins"] < figures(inputs)["party_wins"]


def test_a_spirit_is_left_out_and_named_in_the_headline():
    report = run("encounter", GUARDS | {"foes": "2 Goblins\nGhost"})
    assert report["figures"]["party_wins"] == pytest.approx(figures(GUARDS)["party_wins"], abs=0.03)
    assert report["headline"].endswith(", not counting the attacks of Ghost")
    assert "Not counted for Ghost: Incorporeal, Spectral Grasp" in report["text"]
    alone = run("encounter", GUARDS | {"foes": "Ghost"})
    assert (alone["headline"], alone["figures"]) == ("No odds: weapons cannot touch Ghost", {})


def test_an_elemental_is_a_target_that_never_attacks():
    report = run("encounter", GUARDS | {"foes": "Elemental", "want": "hard"})
    assert (report["figures"]["someone_drops"], report["figures"]["party_wins"]) == (0, 1)
    assert report["figures"]["rounds"] > 2
    assert report["headline"].startswith("No count for Elemental")
    assert "Not counted for Elemental: Engulf" in report["text"]


def test_a_nearly_empty_quiver_is_named():
    ana = card("ana", "character", ANA | {"weapons": "Shortbow"}, **{"gear:Arrows": 3})
    assert (
        "having only 3 Arrows"
        in run("encounter", linked(GUARDS | {"party_cards": "ana"}, ana))["text"]
    )


FOUR = {"party": "4 Guards 60 (Mace, Leather)"}


@pytest.mark.parametrize(
    ("foe", "threat"),
    [("Basilisk", "Death Gaze"), ("Ghoul", "Ghoul Venom"), ("Witch 30 (Shaping 70)", "Shaping")],
)
def test_a_verdict_that_leaves_out_what_could_turn_the_fight_is_only_a_floor(foe, threat):
    headline = run("encounter", FOUR | {"foes": foe})["headline"]
    assert headline.startswith("At least Easy: ")
    assert headline.endswith(f", not counting {threat}")
    assert run("encounter", FOUR | {"foes": "Goblin"})["headline"].startswith("Easy: ")


def test_only_silver_wins_against_a_werewolf():
    assert figures(FOUR | {"foes": "Werewolf"})["party_wins"] == 0
    assert figures({"party": "4 Guards 60 (Silver Mace)", "foes": "Werewolf"})["party_wins"] > 0.9
