import pytest

from calculators.catalogue import load
from tests.support.campaign import Page, ask, change, saved

HEALING = {"technique": "alter", "form": "flesh", "intensity": "1"}
POTION = {"name": "Potion", "inputs": {"kind": "one-use", **HEALING}, "charges": None}
WAND = {"name": "Wand", "inputs": {"kind": "charged", "charges": "3", **HEALING}, "charges": None}
UNREADABLE = {"name": "Odd", "inputs": {"kind": "teapot"}, "charges": None}

ENCHANTER = {"pow": "16", "int": "10", "enchanter": "1"}
SHAPER = {"pow": "16", "int": "7"}


def item(charged):
    card = saved(charged["name"], "enchantment", charged["inputs"])
    left = charged["charges"]
    return card if left is None else change(card, charges=left - int(card["inputs"]["charges"]))


def ledger(maker, items, proposed=None, was=None, maker_from="maker"):
    card = saved("Ash", maker_from, maker) | {"made": list(map(item, items))}
    worked = ask("card", card=card)
    refusals = proposed and ask("refusals", maker=card, item=item(proposed), was=was and item(was))
    return worked | {"card": worked["figures"], "refusals": refusals, "maker": card}


def lines(maker, items):
    return dict(ledger(maker, items)["card"]["lines"])


def test_an_enchanter_with_pow_16_holds_eight_potions_and_not_a_ninth():
    assert ledger(ENCHANTER, [POTION] * 7, POTION)["refusals"] == []
    assert lines(ENCHANTER, [POTION] * 8) == {
        "Committed PP": "0 of 16",
        "Active total": "0 of INT 10",
        "Enchantment Capacity": "16 of POW 16",
        "Potion": "Magnitude 2",
    }
    refusals = ledger(ENCHANTER, [POTION] * 8, POTION)["refusals"]
    assert refusals == ["Over capacity: 18 is needed, and POW gives 16."]


@pytest.mark.parametrize(
    ("left", "used", "share"),
    [(None, 15, "Magnitude 5 × 3"), (2, 10, "Magnitude 5 × 2"), (0, 0, "spent")],
)
def test_spending_a_charge_frees_its_share(left, used, share):
    wand = WAND | {"charges": left}
    shown = lines(ENCHANTER, [wand])
    assert (shown["Enchantment Capacity"], shown["Wand"]) == (f"{used} of POW 16", share)
    assert bool(ledger(ENCHANTER, [wand], POTION)["refusals"]) == (left is None)


def test_charges_left_over_from_a_larger_item_count_as_all_that_it_has():
    assert lines(ENCHANTER, [WAND | {"charges": 9}])["Wand"] == "Magnitude 5 × 3"


def test_lowering_pow_keeps_items_and_blocks_new_ones():
    reply = ledger(ENCHANTER | {"pow": "12"}, [WAND], POTION)
    assert dict(reply["card"]["lines"])["Enchantment Capacity"] == "15 of POW 12"
    assert "Existing items stay" in reply["card"]["headline"]
    assert reply["refusals"] == ["Over capacity: 17 is needed, and POW gives 12."]


def test_without_enchanter_items_commit_pp_and_count_against_int():
    reply = ledger(SHAPER, [POTION] * 3, POTION)
    assert reply["card"]["headline"] == "3 enchantments, 10 maximum PP left"
    assert reply["card"]["lines"][:3] == [
        ["Committed PP", "6 of 16"],
        ["Active total", "6 of INT 7"],
        ["Enchantment Capacity", "needs Enchanter"],
    ]
    assert reply["refusals"] == ["The active total, 8, is over INT 7."]
    assert "Two or more charges need Enchanter." in ledger(SHAPER, [], WAND)["refusals"]


@pytest.mark.parametrize(("maker", "name"), [(ENCHANTER, "pow"), (SHAPER, "pow"), (SHAPER, "int")])
def test_a_stepper_warns_exactly_where_the_maker_becomes_overdrawn(maker, name):
    def card(score):
        return ledger(maker | {name: str(score)}, [POTION] * 3)["card"]

    (tracker,) = (each for each in card(16)["trackers"] if each["name"] == name)
    ((threshold, _),) = tracker["states"]
    assert "blocked" in card(threshold)["headline"]
    assert "blocked" not in card(threshold + 1)["headline"]


def wand(charges, left):
    return WAND | {"inputs": WAND["inputs"] | {"charges": str(charges)}, "charges": left}


@pytest.mark.parametrize(
    ("pow", "was", "now", "refused"),
    [
        (16, wand(2, None), wand(4, None), True),
        (16, wand(2, 1), wand(4, 3), False),
        (16, wand(4, 3), wand(4, 4), True),
        (16, wand(4, 2), wand(4, 3), False),
        (8, wand(4, 4), wand(4, 3), False),
        (8, wand(4, 4), wand(3, 3), False),
        (8, wand(4, 4), wand(4, 4) | {"name": "Renamed"}, False),
    ],
)
def test_a_change_is_refused_only_if_it_adds_past_a_limit(pow, was, now, refused):
    assert bool(ledger(ENCHANTER | {"pow": str(pow)}, [], now, was=was)["refusals"]) is refused


def test_a_lighter_build_must_still_be_legal():
    forever = {"name": "Ring", "inputs": {"kind": "continuous", **HEALING}, "charges": None}
    [refusal] = ledger(ENCHANTER, [], forever, was=WAND)["refusals"]
    assert "cannot be Continuous" in refusal


def test_an_instant_spell_is_no_entry():
    spell = {"name": "Mend", "inputs": HEALING, "charges": None}
    assert "over once it is cast" in ledger(SHAPER, [], spell)["refusals"][0]
    assert ledger(SHAPER, [spell])["card"]["headline"].startswith("0 enchantments")
    assert ledger(SHAPER, [], spell, was=POTION)["refusals"] == []


def test_a_saved_shaper_is_a_maker_as_they_stand():
    shaper = dict(load("character").presets["Starting Shaper"])
    reply = ledger(shaper, [POTION], POTION, maker_from="character")
    assert reply["refusals"] == []
    assert Page("enchantment", POTION["inputs"], maker=reply["maker"]).inputs == POTION[
        "inputs"
    ] | {
        "maker": "Ash",
        "shaping": "66",
        "pow": "18",
        "int": "18",
        "enchanter": "0",
        "cells": "Alter·Flesh, Ward·Flesh",
        "committed": "2",
        "active": "2",
    }
    assert reply["card"]["most_pp"] == 16
    strong = POTION | {"inputs": POTION["inputs"] | {"intensity": "4", "form": "mind"}}
    assert ledger(shaper, [], strong, maker_from="character")["refusals"] == [
        "The maker does not know Alter·Mind.",
        "Intensity 4 is over the Veteran's highest.",
    ]


def test_a_character_without_the_talent_is_no_maker():
    reply = ledger({"race": "orc"}, [], POTION, maker_from="character")
    assert "ledger" not in reply
    assert "Only a Shaper" in reply["refusals"][0]


def test_an_unreadable_item_is_listed_but_cannot_be_added():
    assert lines(ENCHANTER, [UNREADABLE, POTION])["Odd"] == "unreadable, so not counted"
    assert ledger(ENCHANTER, [], UNREADABLE)["refusals"] == ["Its inputs cannot be worked out."]


def test_an_unreadable_maker_has_errors_and_takes_nothing_on():
    reply = ledger({"pow": "lots", "int": ""}, [], POTION)
    assert reply["card"] is None
    assert {error["field"] for error in reply["errors"]} == {"pow", "int"}
    assert reply["refusals"]
