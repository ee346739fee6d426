import pytest

from crux_rules import RulesError
from crux_rules.crux.characters.armour import ARMOURS
from crux_rules.crux.characters.attributes import Character, damage_modifier
from crux_rules.crux.characters.characteristics import PointBuy, Rolled
from crux_rules.crux.characters.epic import Epic
from crux_rules.crux.characters.races import CON, DEX, INT, RACES, SIZ, STR, Characteristic
from crux_rules.crux.characters.skills import SKILLS, Pool
from crux_rules.crux.characters.training import Training

ORC = RACES["Orc"]


def scores(*values):
    return dict(zip(Characteristic, values, strict=True))


@pytest.mark.parametrize("race", RACES.values(), ids=RACES)
def test_starts_total_56_and_maxima_147_or_144_for_goblins(race):
    assert sum(race.start.values()) == 56
    assert sum(race.maxima.values()) == (144 if race.name == "Goblin" else 147)


def test_the_exceptional_maxima():
    assert (RACES["Elf"].maxima[DEX], RACES["Elf"].maxima[INT]) == (24, 24)
    assert (RACES["Dwarf"].maxima[STR], RACES["Dwarf"].maxima[CON]) == (24, 24)


def test_ip_left_after_innate_abilities():
    left = {name: Character(race, race.start).ip for name, race in RACES.items()}
    assert left == {"Human": 10, "Elf": 5, "Dwarf": 3, "Orc": 6, "Goblin": 5, "Lizardfolk": 4}


def test_an_orc_needs_siz_22_for_2d6_and_only_the_swap_gives_it():
    assert damage_modifier(ORC.maxima[STR] + 21) == "+1D6"
    assert damage_modifier(ORC.maxima[STR] + 22) == "+2D6"
    assert ORC.dice[SIZ].highest == 21
    assert PointBuy(Character(ORC, ORC.start)).limits(SIZ) == (7, 18)
    assert Rolled(ORC, scores(22, 9, 9, 12, 9, 9, 9), (STR, SIZ)).scores[SIZ] == 22


@pytest.mark.parametrize(
    ("low", "high", "modifier"),
    [
        (1, 10, "-1D6"),
        (11, 15, "-1D4"),
        (16, 25, "+0"),
        (26, 30, "+1D4"),
        (31, 45, "+1D6"),
        (46, 60, "+2D6"),
        (61, 75, "+3D6"),
        (76, 90, "+4D6"),
    ],
)
def test_damage_modifier(low, high, modifier):
    assert damage_modifier(low) == damage_modifier(high) == modifier


@pytest.mark.parametrize(("siz", "enc"), [(5, 2), (6, 3), (20, 3), (21, 6)])
def test_armour_enc_follows_size(siz, enc):
    assert ARMOURS["Leather"].enc_for(siz) == enc


def test_the_maxima_apply_after_the_swap():
    totals = scores(24, 9, 9, 12, 9, 9, 9)
    assert Rolled(ORC, totals, (STR, INT)).scores == scores(9, 9, 9, 12, 18, 9, 9)
    lizard = scores(24, 9, 9, 12, 9, 9, 9)
    assert Rolled(RACES["Lizardfolk"], lizard).scores == lizard


def test_only_one_pair_is_swapped():
    with pytest.raises(RulesError, match="one pair"):
        Rolled(ORC, scores(9, 9, 9, 9, 9, 9, 9), (STR, SIZ, DEX))


@pytest.mark.parametrize(
    ("race", "each", "limits"),
    [("Elf", DEX, (3, 21)), ("Elf", STR, (3, 18)), ("Goblin", SIZ, (7, 15))],
)
def test_a_racial_maximum_holds_under_the_epic_cap(race, each, limits):
    character = Character(RACES[race], RACES[race].start, Epic(characteristics=True))
    assert PointBuy(character).limits(each) == limits


def test_skill_bases():
    training = Training(Character(ORC, scores(3, 5, 9, 20, 17, 31, 40)))
    bases = {}
    for skill in SKILLS:
        bases.setdefault(training.rating(skill), set()).add(skill.label)
    assert bases == {
        19: {"Dodge"},
        41: {"Persistence"},
        36: {"Resilience"},
        12: {"Close Combat", "Unarmed Combat", "Athletics"},
        26: {"Ranged Combat", "Deception", "Driving", "Mechanisms", "Sailing"},
        27: {"Culture (own)", "Lore (own)", "Natural Lore", "Craft", "Healing", "Trade"},
        17: {"Culture (other)", "Language (other)", "Lore (other)"},
        67: {"Language (own)"},
        48: {"Shaping", "Perception"},
        50: {"Influence", "Performance"},
        40: {"Riding"},
        71: {"Streetwise"},
    }


@pytest.mark.parametrize("traded", [{Pool.KNOWLEDGE: 5}, {Pool.COMBAT: 25}, {Pool.COMBAT: 7}])
def test_trades_outside_the_rule_are_refused(traded):
    with pytest.raises(RulesError):
        Training(Character(ORC, ORC.start), traded=traded)
