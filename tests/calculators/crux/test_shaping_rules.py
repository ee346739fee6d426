"""Rules of the author's magic chapter that are easy to get wrong, with the author's figures."""

import pytest

from crux_rules.crux.magic.benchmarks import BENCHMARKS
from crux_rules.crux.magic.item_shorthand import write_shorthand
from crux_rules.crux.magic.outcomes import Effect
from crux_rules.house_rules import BOOK
from crux_rules.reading.item_shorthand import read_shorthand
from crux_site.tables import table_rows
from tests.calculators.crux.test_enchantment import AMULET, FIREBOLT, POTION, ask

WARD = "technique=ward&form=earth&intensity=1"
CRITICAL = "shaping=60&pow=14&int=13&roll=01"
WALL = "technique=conjure&form=earth&intensity=2&duration=1&reach=1"


@pytest.mark.parametrize(
    ("query", "paid"),
    [
        (f"{WARD}&duration=4", 5),
        (f"{WARD}&duration=5", 6),
        (AMULET, 5),
        (f"{AMULET}&enchanter=1", 3),
        (f"{WARD}&duration=5&enchanter=1", 3),
        (f"{WARD}&duration=3", 2),
        (POTION, 1),
    ],
)
def test_a_critical_does_not_halve_a_commitment(query, paid):
    assert ask(f"{query}&{CRITICAL}")["figures"]["pp_paid"] == paid


@pytest.mark.parametrize(
    ("query", "committed", "capacity"),
    [
        (WARD, 6, 0),
        (f"{WARD}&enchanter=1", 0, 6),
        ("technique=conjure&form=flesh&intensity=3", 8, 0),
        ("technique=conjure&form=earth&intensity=2", 0, 0),
        ("technique=conjure&form=earth&intensity=2&permanence=anchored", 7, 0),
        ("technique=conjure&form=flesh&intensity=1&permanence=finished", 0, 0),
        ("technique=alter&form=flesh&intensity=3", 0, 0),
    ],
)
def test_permanent_magic_stays_on_its_maker_unless_it_is_finished(query, committed, capacity):
    report = ask(f"{query}&duration=5&shaping=100&pow=16&int=14")
    names = ("maker_commitment", "active_added", "capacity_used")
    assert [report["figures"][name] for name in names] == [committed, committed, capacity]
    assert ("break the anchor" in report["text"]) == bool(committed or capacity)


def test_the_shorthand_keeps_what_a_permanent_spell_leaves():
    item = read_shorthand("Alter·Flesh; I2, D5, anchored").enchantment
    assert item.has_anchor
    assert read_shorthand(write_shorthand(item)).enchantment == item


@pytest.mark.parametrize(
    ("query", "skill"),
    [(WALL, 40), (f"{WALL}&shaping=35", 35), (f"{WARD}&duration=5&range=5", 100)],
)
def test_a_dispel_meets_ten_times_the_magnitude_of_an_unknown_maker(query, skill):
    assert ask(query)["figures"]["dispel_against"] == skill


@pytest.mark.parametrize(
    ("technique", "form", "legal"),
    [("scry", "mind", False), ("unmake", "fire", False), ("ward", "force", True)],
)
def test_a_reserve_needs_a_technique_that_can_protect(technique, form, legal):
    query = f"technique={technique}&form={form}&effect=reserve&intensity=2&duration=1"
    assert ask(query)["figures"]["legal"] is legal


def test_a_trigger_counts_however_short_its_wait():
    figures = ask(f"{FIREBOLT}&trigger=1&wait=0&int=13&active=13")["figures"]
    assert (figures["active_added"], figures["legal"]) == (4, False)


def test_a_shield_that_wins_only_compares_sizes():
    assert list(map(list, table_rows("impact", BOOK)))[1:] == [
        [1, "Light", "All", "All", "All"],
        [2, "Medium", "All", "All", "All"],
        [3, "Heavy", "Half", "All", "All"],
        [4, "Huge", "None", "Half", "All"],
        [5, "Beyond Huge", "None", "None", "Half"],
    ]
    assert "Impact Size: Medium" in ask(FIREBOLT)["text"]
    assert "Impact Size" not in ask(f"{FIREBOLT}&direct=1")["text"]


def test_an_outcome_with_no_damage_has_a_defence_at_no_extra_cost():
    charm = ask("technique=bend&form=mind&intensity=2&range=1")
    assert "Defence: Persistence" in charm["text"]
    assert charm["figures"]["magnitude"] == 3
    both = ask(f"{FIREBOLT}&intensity2=2&confluence=1&technique2=bend&form2=force")["text"]
    assert "Defence against the 2D6 damage: Dodge or a shield" in both
    assert "Defence against the Potent effect: Resilience" in both


@pytest.mark.parametrize(
    ("query", "touches"),
    [
        ("technique=unmake&form=flesh&intensity=2&direct=1", True),
        ("technique=alter&form=mind&intensity=4&duration=1", True),
        ("technique=unmake&form=flesh&intensity=2&direct=1&range=1", False),
        (POTION, False),
    ],
)
def test_a_hostile_touch_needs_an_attack_first(query, touches):
    assert ("Unarmed Combat" in ask(query)["text"]) is touches


def test_nobody_pledges_for_a_permanent_enchantment():
    short = f"{WARD}&duration=5&shaping=100&pow=5"
    assert ask(short)["figures"]["legal"] is False
    assert "helpers must pledge" in ask(f"{short}&permanence=finished")["text"]


def test_alter_flesh_that_lasts_is_not_taken_for_healing():
    lasting = "technique=alter&form=flesh&intensity=2&duration=1"
    assert ask(lasting)["figures"]["effect"] == "Potent effect"
    assert "adds nothing but cost" not in ask(lasting)["text"]
    assert ask(f"{lasting}&effect=healing")["figures"]["effect"] == "2D4 healing"
    assert not read_shorthand("Alter·Flesh; I2, D1").enchantment.shaping.does(Effect.HEALING)
    assert read_shorthand("Alter·Flesh; I2, D1; 2D4").enchantment.shaping.does(Effect.HEALING)


@pytest.mark.parametrize(
    ("query", "text"),
    [
        (WALL, "As a barrier: AP 4, 10 HP"),
        ("technique=conjure&form=flesh&intensity=3&duration=1", "As a summon: 10 HP, AP 2"),
        ("technique=conjure&form=earth&intensity=3&duration=1", "10 HP, AP 4, Movement 10"),
        ("technique=conjure&form=spirit&intensity=4&duration=1", "resists: at 80%"),
        (f"{FIREBOLT}&intensity2=2&confluence=1&technique2=bend&form2=force", "up to 3 m"),
        ("technique=bend&form=fate&intensity=2&trigger=1&wait=1", "with +1B"),
    ],
)
def test_the_results_that_the_author_prints_for_worked_builds(query, text):
    assert text in ask(query)["text"]


def opened(topic):
    """The calculator's figures for each link in one table of effects."""
    links = (row[-1] for row in list(table_rows(f"shaping-{topic}", BOOK))[1:])
    return [ask(link.partition("?")[2].removesuffix(")"))["figures"] for link in links]


@pytest.mark.parametrize("topic", BENCHMARKS)
def test_every_effect_opens_as_a_legal_spell(topic):
    assert {figures["legal"] for figures in opened(topic)} == {True}


def test_flight_teleporting_and_sleep_cost_what_the_author_prints():
    builds = opened("movement")[1], opened("teleporting")[0], opened("sleep")[0]
    assert [each["magnitude"] for each in builds] == [4, 3, 5]


@pytest.mark.parametrize("form", ["earth", "fire", "flesh", "spirit", "paths"])
def test_what_is_conjured_at_a_spot_needs_no_touch_and_meets_no_defence(form):
    text = ask(f"technique=conjure&form={form}&intensity=3&duration=1")["text"]
    assert "A hostile touch" not in text
    assert "Defence:" not in text
    assert ("would trap" in text) is (form in ("earth", "flesh"))
    assert ("A called being resists: at 60%" in text) is (form != "flesh")


def test_an_illusion_still_has_a_subject():
    text = ask("technique=conjure&form=mind&intensity=2&duration=1")["text"]
    assert "A hostile touch" in text
    assert "Defence: Persistence" in text


@pytest.mark.parametrize(
    ("how", "lasts"),
    [("duration=1", False), ("duration=5", True), ("kind=activated&route=legendary", False)],
)
def test_a_lasting_undead_has_a_profile_and_not_a_summons_figures(how, lasts):
    text = ask(f"technique=conjure&form=flesh&intensity=3&{how}")["text"]
    assert ("Threat Intensity 3" in text, "As a summon: 10 HP" in text) == (lasts, not lasts)


@pytest.mark.parametrize(
    ("power", "rolls", "is_out"),
    [
        (3, "shaping.40", True),
        (4, "shaping.40", False),
        (3, "shaping.01", False),
        (6, "shaping.100,backlash.2", True),
        (6, "shaping.100,backlash.1", False),
    ],
)
def test_a_caster_left_on_no_pp_is_unconscious(power, rolls, is_out):
    bolt = "technique=unmake&form=fire&intensity=2&range=1&shaping=55"
    text = ask(f"{bolt}&pow={power}&rolls={rolls}")["text"]
    assert ("leaves 0 PP, so the caster is unconscious" in text) is is_out
