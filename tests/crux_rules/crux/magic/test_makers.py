import pytest

from crux_rules import RulesError
from crux_rules.crux.magic.makers import Burden, Ledger, MadeItem, Maker
from crux_rules.reading.item_shorthand import read_shorthand

POTION = read_shorthand("Alter·Flesh; I1; one-use").enchantment
AMULET = read_shorthand("Ward·Force; I1; continuous").enchantment
WAND = read_shorthand("Unmake·Fire; I1; 3 charges").enchantment
BOLT = read_shorthand("Unmake·Fire; I1").enchantment


def ledger(maker, *items):
    return Ledger(maker, tuple(map(MadeItem.new, items)))


def codes(breaches):
    return [breach.code for breach in breaches]


def test_an_enchanter_with_pow_16_holds_eight_potions():
    maker = Maker(pow=16, intelligence=10, enchanter=True)
    assert ledger(maker, *[POTION] * 7).refusals(POTION) == []
    assert codes(ledger(maker, *[POTION] * 8).refusals(POTION)) == ["capacity"]


def test_without_enchanter_items_take_pp_and_active_total():
    book = ledger(Maker(pow=10, intelligence=12), AMULET, POTION)
    assert (book.burden, book.maximum_pp) == (Burden(committed=7, active=7), 3)
    assert book.refusals(POTION) == []
    assert codes(book.adding(POTION).refusals(POTION)) == ["limit"]


def test_spending_a_charge_frees_its_share():
    maker, wand = Maker(pow=16, enchanter=True), MadeItem.new(WAND)
    assert codes(Ledger(maker, (wand,)).refusals(AMULET)) == ["capacity"]
    after = Ledger(maker, (MadeItem(WAND, 2),))
    assert (after.burden, after.refusals(AMULET)) == (Burden(capacity=10), [])


@pytest.mark.parametrize(("enchanter", "code"), [(True, "capacity"), (False, "limit")])
def test_lowering_pow_keeps_items_and_blocks_new_ones(enchanter, code):
    book = ledger(Maker(pow=8, enchanter=enchanter), AMULET, AMULET)
    assert book.burden.capacity + book.burden.committed == 10
    assert codes(book.overdrawn()) == codes(book.refusals(POTION)) == [code]


def test_a_full_active_total_does_not_bar_an_instant_spell():
    assert ledger(Maker(pow=18, intelligence=4), AMULET).refusals(BOLT) == []


def test_an_item_cannot_gain_charges():
    with pytest.raises(RulesError, match="from 0 to 3"):
        MadeItem(WAND, 4)
