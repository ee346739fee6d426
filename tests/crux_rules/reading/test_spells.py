"""A list of favourite spells."""

import pytest

from crux_rules.errors import RulesError
from crux_rules.reading.spells import read_spells, write_spells

BOLT, MEND = "Firebolt [Unmake·Fire; I2, R1]", "Mend, quickly [alter flesh; I1]"


@pytest.mark.parametrize("between", ["\n", "\r\n\r\n", ", ", "; ", " "])
def test_spells_are_read_however_they_are_set_apart(between):
    spells = read_spells(f"{BOLT}{between}{MEND}{between}")
    assert [(each.name, each.enchantment.magnitude, each.effect) for each in spells] == [
        ("Firebolt", 3, "2D6 damage"),
        ("Mend, quickly", 1, "1D4 healing"),
    ]
    assert read_spells(write_spells(spells)) == spells


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Firebolt", "has no shorthand"),
        (f"Sleep\n{BOLT}", "Write a name and then"),
        ("[Unmake·Fire; I2]", "Write a name and then"),
        (f"{BOLT}\n{BOLT.upper()}", "listed twice"),
        ("Bolt [Unmake; I2]", "whole cell"),
        ("Bolt [Unmake·Fire; I9]", "Bolt: Intensity"),
        ("Bolt [Ward·Fire; I2; 2D6 damage]", "Bolt: Only Unmake"),
        ("Potion [Alter·Flesh; I1; one-use]", "is an item"),
    ],
)
def test_what_is_not_a_spell_is_named(text, problem):
    with pytest.raises(RulesError, match=problem):
        read_spells(text)
