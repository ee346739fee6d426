from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crux_rules import RulesError, parse_dice
from crux_rules.crux.combat.weapons import WEAPON_TABLE, Hands, Size, Use, Weapon
from crux_rules.reading.weapon_lists import read_weapons, write_weapons


def read(text):
    return [
        f"{each.name} {each.damage} {each.size.label} {each.use.value}"
        for each in read_weapons(text)
    ]


@pytest.mark.parametrize(
    ("text", "weapons"),
    [
        ("long sword; SHIELD", ["Longsword 1D8 Medium close", "Medium Shield 1D6 Heavy shield"]),
        ("Mace and small shield", ["Mace 1D8 Medium close", "Small Shield 1D4 Medium shield"]),
        ("Shield, large", ["Large Shield 1D6 Huge shield"]),
        ("Ball and Chain", ["Ball and Chain 1D8 Medium close"]),
        ("Cutlass 1d6 + 1", ["Cutlass 1D6+1 Medium close"]),
        ("Cutlass (1D6+1, Light)", ["Cutlass 1D6+1 Light close"]),
        ("Maul 2D6, Heavy", ["Maul 2D6 Heavy close"]),
        ("Rusty greataxe 2D6", ["Rusty greataxe 2D6 Heavy close"]),
        ("Heavy crossbow", ["Heavy Crossbow 2D6 Light missile"]),
        ("Bow 1D8, Bite 1D6", ["Bow 1D8 Light missile", "Bite 1D6 Medium unarmed"]),
        ("Dagger 1D6", ["Dagger 1D6 Light close", "Thrown Dagger 1D6 Light thrown"]),
        ("Javelins", ["Javelin 1D6 Medium thrown"]),
        ("Longsword (Heavy)", ["Longsword 1D8 Heavy close"]),
        ("Mace + shield", ["Mace 1D8 Medium close", "Medium Shield 1D6 Heavy shield"]),
        ("Axe 1D8/club", ["Axe 1D8 Medium close", "Club 1D6 Light close"]),
        ("Hook and line 1D4", ["Hook and line 1D4 Medium close"]),
        ("3 darts, Javelin x2", ["Dart 1D3 Light thrown", "Javelin 1D6 Medium thrown"]),
        ("Knife 1d6 + -1", ["Knife 1D6-1 Medium close"]),
        ("Sabre 70%, 1D8", ["Sabre 1D8 Medium close"]),
        ("2 × Claw 1D6", ["Claw 1D6 Medium unarmed"]),
        ("Axe 1D8, Axe 1D6", ["Axe 1D8 Medium close", "Axe #2 1D6 Medium close"]),
        ("Boulder — Ranged Combat 35%, 2D6 + DM, Huge, 49 m", ["Boulder 2D6 Huge thrown"]),
        ("none", []),
    ],
)
def test_weapons_as_people_write_them(text, weapons):
    assert read(text) == weapons
    assert read(write_weapons(read_weapons(text))) == weapons


def test_every_row_of_the_table_is_found_by_its_name():
    for name, weapon in WEAPON_TABLE.book.items():
        assert read_weapons(name)[0] == weapon == WEAPON_TABLE.row(name, WEAPON_TABLE.cells(weapon))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Dagger, Katana", "“Katana” is not in the weapon table. Give its damage"),
        ("Sword and shield", "“Sword” is not .* Arming Sword or Greatsword or Longsword"),
        ("Longsword 1D8 Dagger 1D4+1", "two damage rolls"),
        ("Lance 1D10x2", "Is ×2 a count"),
        ("Spear (1D6+1) x2", "Is ×2 a count"),
        ("Longsword +1", "“\\+1” is not understood"),
        ("+1 Longsword", "Longsword: “\\+1” is not understood"),
        ("Sword 1D8 vs undead", "“vs undead” is not understood"),
        ("Sword 60% 1D8 40%", "“40%” is not understood"),
    ],
)
def test_what_cannot_be_read_is_not_guessed(text, message):
    with pytest.raises(RulesError, match=message):
        read_weapons(text)


@given(
    st.sampled_from([*WEAPON_TABLE.book.values(), Weapon("Grandfather's axe", parse_dice("1D6"))]),
    st.sampled_from(["1D3", "1D8+1", "2D6-1", "1D6+1D4", "3D6 drop lowest"]).map(parse_dice),
    st.sampled_from(Size),
    st.sampled_from(Use),
    st.sampled_from(Hands),
    st.none() | st.integers(0, 100),
)
def test_whatever_is_written_reads_back(row, damage, size, use, hands, chance):
    weapon = replace(row, damage=damage, size=size, use=use, hands=hands, chance=chance)
    assert read_weapons(write_weapons([weapon]))[0] == weapon
