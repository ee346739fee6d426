"""IP that a card's history awards are the same wherever the character is shown."""

from calculators.catalogue import load
from tests.support.campaign import ask, change, saved

ORC = dict(load("character").presets["Orc warrior"])
# An Orc has 6 IP, and these cost 9.
SPENT = ORC | {"talents": "Trip", "raises": "STR, Dodge"}


def lines(figures):
    return dict(figures["lines"])


def test_a_card_counts_its_awards_and_what_was_earned_before_it_had_a_history():
    card = saved("Grak", "character", SPENT | {"earned_ip": "1"})
    assert lines(ask("card", card=card)["figures"])["IP left"] == "-2"
    worked = ask("card", card=change(change(card, ip=4), ip=3))
    assert lines(worked["figures"])["IP left"] == "5"
    assert "Within the rules" not in lines(worked["figures"])
    assert "inputs" not in worked


def test_a_link_that_carries_the_awards_agrees_with_the_card():
    card = saved("Grak", "character", SPENT, ip=7)
    linked = SPENT | {"awarded_ip": "7"}
    page = ask("calculate", name="character", inputs=linked)
    assert page["card"] == ask("card", card=card)["figures"]
    assert ask("talents", inputs=linked)["says"].startswith("4 IP to spend")


def test_updating_a_card_does_not_count_its_awards_twice():
    card = saved("Grak", "character", ORC, ip=7)
    # The page was opened before the last 3 were awarded.
    draft = ask("draft", name="character", inputs=SPENT | {"awarded_ip": "4"}, old=card)
    assert (draft["inputs"], draft["by"]) == (SPENT, {})
    assert lines(draft["figures"])["IP left"] == "4"


def test_a_copy_saved_from_a_link_keeps_the_awards_in_its_own_history():
    draft = ask("draft", name="character", inputs=SPENT | {"awarded_ip": "7"})
    assert (draft["inputs"], draft["by"]) == (SPENT, {"ip": 7})
    assert lines(draft["figures"])["IP left"] == "4"
