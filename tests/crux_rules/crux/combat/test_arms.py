import pytest

from crux_rules import RulesError
from crux_rules.crux.combat.arms import read_weapons, write_weapons
from crux_rules.crux.combat.weapons import WEAPON_TABLE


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
        ("Javelins", ["Javelins 1D6 Medium thrown"]),
        ("Longsword (Heavy)", ["Longsword 1D8 Heavy close"]),
        ("none", []),
    ],
)
def test_weapons_as_people_write_them(text, weapons):
    assert read(text) == weapons
    assert read(write_weapons(read_weapons(text))) == weapons


def test_every_row_of_the_table_is_found_by_its_name():
    for name, weapon in WEAPON_TABLE.book.items():
        assert read_weapons(name)[0] == weapon == WEAPON_TABLE.row(name, WEAPON_TABLE.cells(weapon))


def test_a_weapon_that_is_not_in_the_table_needs_its_damage():
    with pytest.raises(RulesError, match="“Katana” is not in the weapon table"):
        read_weapons("Dagger, Katana")
