"""The rules hold only scores and dice. What follows from them is what the author prints."""

import csv
from pathlib import Path

import pytest

from calculators import run
from calculators.house_rules.parser import parse_house_rules
from crux_rules import RulesError, parse_dice
from crux_rules.crux.combat.exchanges import Attack, Exchange
from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.minor_npcs import creature_fighter
from crux_rules.crux.creatures.abilities import reminders
from crux_rules.crux.creatures.figures import attack_lines, threat_intensity
from crux_rules.crux.creatures.table import CREATURE_TABLE, CREATURES
from crux_rules.house_rules import BOOK

with (Path(__file__).parent / "printed.tsv").open(encoding="utf-8") as file:
    PRINTED = list(csv.DictReader(file, delimiter="\t"))


def test_there_are_57_creatures():
    assert len({each.form_of or each.name for each in CREATURES.values()}) == 57
    assert {row["name"] for row in PRINTED} == set(CREATURES)


@pytest.mark.parametrize("row", PRINTED, ids=lambda row: row["name"])
def test_a_name_alone_gives_the_printed_figures(row):
    creature, figures = CREATURES[row["name"]], run("npc", {"line": row["name"]})["figures"]
    found = [figures.get(name, "") for name in ("hp", "mwl", "combat_order", "ap")]
    assert list(map(str, found)) == [row[name] for name in ("hp", "mwl", "order", "ap")]
    assert (creature.pow, creature.rating) == (int(row["pp"]), int(row["plunder"]))
    assert run("npc", {"line": f"2 {creature.plural}"})["figures"] == figures | {"count": 2}
    assert all(reminders(creature, BOOK).values())

    printed = [each.split() for each in row["attacks"].split("; ") if each]
    printed = [(int(chance), parse_dice(dice), size) for chance, dice, size in printed]
    shown = [each for each in attack_lines(creature) if each.weapon]
    assert [(each.chance, each.damage, each.size.label) for each in shown] == printed
    # The tracker adds the Damage Modifier for itself, and must come to the same dice.
    fighter = creature_fighter(creature)
    fight = Fight((fighter, Fighter("Ana")))
    attacks = (Attack(fighter.name, "Ana", weapon.name) for weapon in fighter.weapons)
    strikes = [Exchange(fight, attack).strike() for attack in attacks]
    assert [(each.test.skill, each.dice, each.size.label) for each in strikes] == printed
    assert not any(each.test.dice for each in strikes)


@pytest.mark.parametrize(
    ("threat", "names"),
    [
        (2, "Small Elemental"),
        (3, "Wolf, Ancestor Spirit, Ghost"),
        (4, "Troll, Magic Spirit, Elemental, Disease Spirit, Healing Spirit, Passion Spirit"),
        (4, "Holy Steed"),
        (5, "Large Elemental, Huge Elemental, Holy Warrior"),
    ],
)
def test_threat_intensity_is_the_authors_wherever_he_gives_it(threat, names):
    assert {threat_intensity(CREATURES[name]) for name in names.split(", ")} == {threat}


OWLBEAR = {"plunder": 1, "pow": 9, "str": 24, "con": 16, "dex": 11, "siz": 24, "int": 4, "ap": 2}
OWLBEAR |= {"skills": "dodge 30, Unarmed Combat: 60%", "multiattack": "claw, claw, beak"}
OWLBEAR |= {"attacks": {"claw": {"damage": "1D8"}, "beak": {"damage": "1D6"}, "club": {}}}
OWLBEAR |= {"abilities": {"night vision": {}, "Hug": {"text": "Holds on.", "threat": "yes"}}}


def test_a_house_rule_adds_a_creature_that_fights_and_has_plunder():
    written = {"creatures": {"owlbear": OWLBEAR}}
    house = parse_house_rules(written)
    owlbear = house.rows(CREATURE_TABLE)["owlbear"]
    figures = run("npc", {"line": "2 owlbears"}, written)["figures"]
    assert figures.items() >= {"hp": 20, "combat_order": 8, "ap": 2, "count": 2}.items()
    assert run("plunder", {"creature": "owlbear"}, written)["figures"]["rating"] == 1
    lines = [(each.chance, str(each.damage), each.size.label) for each in attack_lines(owlbear)]
    assert lines == [(60, "1D8+2D6", "Heavy"), (60, "3D6", "Heavy"), (35, "3D6", "Light")]
    assert creature_fighter(owlbear, house).multiattack == ("Claw", "Claw", "Beak")
    assert "Illuminated" in reminders(owlbear, house)["Night Vision"]
    assert threat_intensity(owlbear, house) == 5


def test_a_house_rule_changes_only_what_it_names():
    troll = {"str": 40, "skills": "close combat 55"}
    house = parse_house_rules({"creatures": {"troll": troll}, "armour": {"leather": {"ap": 3}}})
    creatures = house.rows(CREATURE_TABLE)
    fighter = creature_fighter(creatures["troll"], house)
    assert (fighter.close, fighter.dodge, str(fighter.modifier)) == (55, 25, "3D6")
    assert creature_fighter(creatures["orc"], house).ap == 3


def test_a_creature_for_plunder_alone_is_added_even_if_its_name_is_like_anothers():
    written = {"format": 1, "creatures": {"boar": {"plunder": 2, "pow": 7}, "ghost": {"pow": 0}}}
    assert run("plunder", {"creature": "boar"}, written)["figures"]["rating"] == 2
    assert run("npc", {"line": "Boar"}, written)["errors"]
    assert run("npc", {"line": "Boar 40"}, written)["figures"]["hp"] == 10


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"tags": "living, scaly"}, "“scaly” is not a tag"),
        ({"skills": "Dodge"}, "not a skill and a number"),
        ({"exceptional": "Dodge 4"}, "up to 3"),
        ({"armour": "bark"}, "not in the armour table"),
        ({"attacks": {"Longswrd": {}}}, "give its `damage`"),
        ({"attacks": {"Claw": {"damage": "1D6x2"}}}, "not multiplied"),
        ({"multiattack": "Claw, Tail"}, "names Tail"),
        ({"dice": {"str": "1D6-3"}}, "no roll for a score"),
        ({"regeneration": "0"}, "at least 1"),
        ({"siz": 0}, "also needs `siz`"),
    ],
)
def test_a_creature_that_cannot_be_played_is_refused(change, message):
    with pytest.raises(RulesError, match=message):
        parse_house_rules({"creatures": {"troll": change}})
