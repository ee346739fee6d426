from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crux_rules import RulesError
from crux_rules.crux.magic.cells import Cell, Form, Technique
from crux_rules.crux.magic.enchantments import Enchantment, Kind
from crux_rules.crux.magic.item_shorthand import write_shorthand
from crux_rules.crux.magic.outcomes import Effect, Outcome
from crux_rules.crux.magic.shaping import Shaping
from crux_rules.reading.cells import parse_cell
from crux_rules.reading.item_shorthand import read_shorthand
from tests.support.fuzzing import fuzz

AMULET = "[Ward·Force/Motion; I1, D4, M5; continuous; 2 AP vs physical harm]"

ratings = st.integers(0, 5)
cells = st.builds(Cell, st.sampled_from([None, *Technique]), st.sampled_from([None, *Form]))
outcomes = st.builds(Outcome, ratings, st.sampled_from(Effect))
shapings = st.builds(
    Shaping,
    st.lists(cells, min_size=1, max_size=2).map(tuple),
    st.lists(outcomes, min_size=1, max_size=3).map(tuple),
    **dict.fromkeys(["range", "duration", "reach", "barriers"], ratings),
    **dict.fromkeys(["area", "direct", "selective", "veiled", "depletable"], st.booleans()),
    wait=st.none() | ratings,
)


@given(st.sampled_from(Kind), shapings, st.integers(2, 100))
def test_what_is_written_reads_back(kind, shaping, charges):
    shaping = replace(shaping, direct=shaping.direct or shaping.always_direct)
    item = Enchantment(kind, shaping, charges if kind is Kind.CHARGED else 1)
    read = read_shorthand(write_shorthand(item)[1:-1])
    assert (read.enchantment, read.stated_magnitude) == (item, item.magnitude)


WORDS = ["Ward·Fire", "I1", "I9", "+2", "D4", "M5", "0 charges", "charged", "wait 7", "?", "+", "İ"]
PARTS = st.lists(st.sampled_from([*WORDS, ";", ";", ",", " "])).map("".join)


@fuzz(read_shorthand, st.text() | PARTS | PARTS.map("I1;{}".format), least_parsed=15)
def test_any_text_is_refused_or_can_be_written_and_read_again(_text, shorthand):
    written = write_shorthand(shorthand.enchantment)
    assert read_shorthand(written).enchantment.magnitude == shorthand.enchantment.magnitude


def test_the_chapters_amulet():
    read = read_shorthand(AMULET[1:-1])
    assert (read.stated_magnitude, read.description) == (5, "2 AP vs physical harm")
    assert read.enchantment.shaping.physical_ap == 2
    assert write_shorthand(read.enchantment) == AMULET


@pytest.mark.parametrize(
    ("text", "kind", "magnitude", "stated", "effect"),
    [
        ("alter.flesh; i1, m2; ONE USE", Kind.ONE_USE, 2, 2, "1D4 healing"),
        ("Alter·Flesh; I2, D1; potion; grow gills", Kind.ONE_USE, 4, None, "Potent effect"),
        ("Alter·Flesh; I1, M2; charged", Kind.ONE_USE, 2, 2, "1D4 healing"),
        ("Ward-Fire; I2 D4 M5; continuous; 4 AP", Kind.CONTINUOUS, 6, 5, "4 AP vs elemental harm"),
        ("Bend*Mind; Intensity 2, Range 1; activated", Kind.ACTIVATED, 7, None, "Potent effect"),
        ("Scry.Fate; I1; continuous, legendary", Kind.CONTINUOUS, 6, None, "Minor effect"),
        ("Unmake·Fire; I2, R1, D4, M7; charged", Kind.CHARGED, 7, 7, "2D6 damage"),
        ("Unmake·Ice; I2, R1; 3 charges", Kind.CHARGED, 7, None, "2D6 damage"),
        ("Unmake·Fire + Bend·Force; I2+2, R1, M6", Kind.SPELL, 6, 6, "2D6 damage"),
        ("Unmake·Fire; I2, R1, Direct Harm, Trigger, wait 1", Kind.SPELL, 6, None, "2D6 damage"),
    ],
)
def test_peoples_spellings(text, kind, magnitude, stated, effect):
    read = read_shorthand(text)
    item = read.enchantment
    assert (item.kind, item.magnitude, read.stated_magnitude) == (kind, magnitude, stated)
    assert str(item.shaping.outcomes[0]) == effect


def test_a_lasting_item_with_a_short_duration_breaks_a_rule():
    item = read_shorthand("Ward·Fire; I1, D2, M3; continuous").enchantment
    assert [breach.code for breach in item.breaches()] == ["lasting"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Give the dials"),
        ("heat", "Technique and a Form"),
        ("Ward·Fire", "Give the dials"),
        ("Ward·Fire; I6", "Intensity must be from 0 to 5"),
        ("Ward·Fire; I1, X3", "“x3” is not a dial"),
        ("Ward·Fire; I1, D4, D5", "Duration counts only once"),
        ("Ward·Fire; I1; continuous, activated", "one kind"),
        ("Ward·Fire; I1; continuous, 3 charges", "no other kind"),
    ],
)
def test_what_cannot_be_read_says_why(text, message):
    with pytest.raises(RulesError, match=message):
        read_shorthand(text)


@pytest.mark.parametrize("text", ["Ward·Force/Motion", "ward motion", "WARD-force", "Ward•Force"])
def test_cells(text):
    assert parse_cell(text) == Cell(Technique.WARD, Form.FORCE)


@pytest.mark.parametrize("text", ["", "Ward·Cheese", "Ward·Fire/Ice", "Fire·Ward"])
def test_what_is_not_a_cell(text):
    with pytest.raises(RulesError):
        parse_cell(text)
