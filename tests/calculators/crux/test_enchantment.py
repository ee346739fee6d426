from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators import run
from calculators.crux.enchantment import CALCULATOR, enchantment_from, inputs_for
from calculators.kit.fields import Choice, Switch
from tests.oracles.skill_tests import SUCCESS, skill_die
from tests.support.taps import enter, pads


def ask(query):
    return run("enchantment", dict(parse_qsl(query)))


def answer(query):
    return CALCULATOR.evaluate(dict(parse_qsl(query))).answer


POTION = "kind=one-use&technique=alter&form=flesh&intensity=1"
AMULET = "kind=continuous&technique=ward&form=Force/Motion&intensity=1"
FIREBOLT = "technique=unmake&form=fire&intensity=2&range=1"
WAND = f"kind=charged&charges=2&{FIREBOLT}"


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (POTION, {"magnitude": 2, "ritual_hours": 2, "grade": "minor", "effect": "1D4 healing"}),
        (AMULET, {"magnitude": 5, "grade": "major", "bearer_pp": 5, "maker_commitment": 5}),
        (f"{FIREBOLT}&shaping=50", {"magnitude": 3, "dice": -1, "effect": "2D6 damage"}),
        ("intensity=2&range=1&reach=1&shaping=50", {"magnitude": 4, "dice": -2, "ritual_hours": 0}),
        ("intensity=2&range=1&direct=1&trigger=1&wait=1", {"magnitude": 6, "expertise": "expert"}),
        ("intensity=2&intensity2=2&range=1&confluence=1", {"magnitude": 6}),
        (
            "technique=alter&form=spirit&intensity=5&duration=5",
            {"magnitude": 10, "mythic": True, "expertise": "master", "maker_commitment": 0},
        ),
        (f"{POTION}&enchanter=1&pow=16&capacity=14", {"capacity_used": 2, "shaping": 51}),
    ],
)
def test_the_authors_builds(query, expected):
    assert ask(query)["figures"].items() >= (expected | {"legal": True}).items()


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (f"{AMULET}&duration=2", {"magnitude": 5}),
        (f"{AMULET}&route=legendary", {"magnitude": 6, "mythic": True, "maker_commitment": 6}),
        (f"{AMULET}&enchanter=1", {"capacity_used": 5, "maker_commitment": 0, "active_added": 0}),
        (f"{WAND}&enchanter=1", {"magnitude": 7, "capacity_used": 14, "bearer_pp": 0}),
        ("kind=charged&charges=1&intensity=1&duration=1", {"magnitude": 3}),
        ("kind=activated&intensity=2&depletable=1", {"effect": "6-point vitality reserve"}),
        ("intensity=1&intensity3=2&indirect=2&veiled=1&selective=1", {"magnitude": 7}),
        ("intensity=1&wait=3", {"magnitude": 1, "ritual_hours": 0}),
        ("intensity=1&trigger=1&wait=3", {"ritual_hours": 5, "active_added": 5}),
        ("intensity=1&trigger=1&wait=5", {"mythic": True, "maker_commitment": 7}),
        ("intensity=1&duration=4&enchanter=1", {"maker_commitment": 5, "capacity_used": 0}),
        ("intensity=1&duration=2", {"maker_commitment": 0, "active_added": 3}),
        ("technique=unmake&form=spirit&intensity=2", {"magnitude": 3}),
        ("technique=unmake&form=spirit&intensity=2&effect=other", {"magnitude": 2}),
        ("technique=unmake&form=mind&intensity=2", {"effect": "Potent effect"}),
        ("technique=ward&form=ice&intensity=2", {"effect": "4 AP vs elemental harm"}),
        (
            "technique=ward&form=stone&intensity=3&effect=double-ward",
            {"effect": "4 AP vs physical and elemental harm"},
        ),
        (
            f"{FIREBOLT}&intensity2=1&confluence=1&technique2=ward&form2=spirit",
            {"effect": "2D6 damage + 2 AP vs spiritual harm"},
        ),
        (f"{AMULET}&pow=6&int=5", {"shaping": 51}),
        ("intensity=3&pow=3", {"ritual_hours": 0}),
        ("intensity=3&pow=2&ritual=1", {"ritual_hours": 3}),
        ("kind=one-use&intensity=1&intensity2=1", {"grade": "neither"}),
        (f"{FIREBOLT}&cells=ward fire and unmake fire", {"magnitude": 3}),
    ],
)
def test_legal_builds(query, expected):
    assert ask(query)["figures"].items() >= (expected | {"legal": True}).items()


@pytest.mark.parametrize(
    ("query", "hours", "dice"),
    [
        ("intensity=3&shaping=51", 0, 0),
        ("intensity=3&shaping=51&ritual=1", 3, 1),
        ("intensity=3&range=2&shaping=75", 0, -2),
        ("intensity=3&range=3&shaping=75", 6, -1),
        ("intensity=1&range=3&shaping=80", 0, 0),
        ("intensity=1&range=4&shaping=80", 5, 0),
        ("intensity=1&reach=3&shaping=80", 4, 1),
        ("intensity=1&duration=3&shaping=80", 4, 1),
        ("intensity=5&shaping=100", 5, 1),
        ("intensity=3&range=1&veiled=1&shaping=60&dice=-2P", 0, -3),
        ("intensity=3&range=1&veiled=1&shaping=60&dice=3B", 0, 0),
        (f"{POTION}&shaping=60", 2, 1),
        (f"{AMULET}&shaping=60", 5, 0),
    ],
)
def test_the_shaping_test(query, hours, dice):
    figures = ask(query)["figures"]
    die = skill_die(figures["shaping"], dice).marginals[0]
    assert (figures["ritual_hours"], figures["dice"]) == (hours, dice)
    assert figures["success"] == pytest.approx(float(die.probability(">=", SUCCESS)))


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (f"{AMULET}&trigger=1", "cannot have a Trigger"),
        (f"{AMULET}&depletable=1", "cannot be Continuous"),
        ("kind=continuous&intensity=1&effect=reserve", "cannot be Continuous"),
        (f"{AMULET}&shaping=50", "Lower it to 4, or find a maker with Shaping 51%"),
        ("intensity=5&range=5&reach=1", "over the Master's ritual maximum. Lower it to 10."),
        ("intensity=3&shaping=50", "Intensity 3 is over"),
        ("intensity=1&trigger=1&shaping=75", "Trigger needs Shaping 76%"),
        (f"{POTION}&enchanter=1&shaping=50", "Enchanter needs Shaping 51%"),
        (WAND, "Two or more charges need Enchanter"),
        (f"{WAND}&enchanter=1&pow=13", "Over capacity: 14 is needed"),
        (f"{POTION}&enchanter=1&pow=16&capacity=15", "Over capacity"),
        (f"{AMULET}&pow=5", "POW 5 allows 4"),
        (f"{AMULET}&pow=10&committed=5", "POW 10 allows 9"),
        (f"{AMULET}&int=10&active=6", "11, is over INT 10"),
        ("intensity=3&pow=8&committed=6", "can have only 2"),
        ("technique=bend&intensity=1&direct=1", "needs Unmake"),
        (f"{FIREBOLT}&direct=1&reach=1&area=1", "cannot cover an area"),
        ("intensity=1&confluence=1", "needs two outcomes"),
        (
            f"{FIREBOLT}&intensity2=1&effect2=other&confluence=1&technique2=unmake&form2=fire",
            "two different",
        ),
        ("technique=alter&form=fire&intensity=1&effect=healing", "Only Alter·Flesh gives healing"),
        ("technique=ward&form=fire&intensity=1&effect=physical-ward", "gives AP vs physical"),
        ("technique=unmake&form=fate&intensity=1&effect=damage", "gives damage"),
        ("intensity=1&effect=double-ward", "Raise it to 2"),
        (f"kind=continuous&{FIREBOLT}", "Damage happens once"),
        ("kind=continuous&technique=alter&form=flesh&intensity=1", "Healing happens once"),
        (f"{AMULET}&intensity2=1&confluence=1&technique2=alter&form2=flesh", "Healing happens"),
        ("technique=unmake&intensity=2&intensity2=2&effect2=damage&shaping=50", "damage more than"),
        (f"{POTION}&intensity3=1&effect3=healing", "healing more than once"),
        (f"{FIREBOLT}&intensity2=1&confluence=1&technique2=unmake&form2=ice", "damage more than"),
        (f"{FIREBOLT}&cells=Unmake·Ice, Ward·Fire", "does not know Unmake·Fire"),
        ("intensity=3&pow=2&shaping=60", "or hold a ritual with helpers"),
        ("intensity=1&duration=4&pow=5", "POW 5 allows 4"),
        (f"{POTION}&enchanter=1&pow=9&committed=8", "can have only 1"),
    ],
)
def test_each_broken_rule_is_named_alone(query, message):
    report = ask(query)
    assert report["figures"]["legal"] is False
    assert message in report["text"]
    assert report["text"].count("Breaks a rule") == 1


@pytest.mark.parametrize(
    ("query", "text"),
    [
        (AMULET, "[Ward·Force/Motion; I1, D4, M5; continuous; 2 AP vs physical harm]"),
        (f"{POTION}&called=Balm", "Balm [Alter·Flesh; I1, M2; one-use; 1D4 healing]"),
        ("intensity=1&words=opens [a] lock", "[I1, M1; spell; opens a lock]"),
        (AMULET, "assumes 51%, the least"),
        (AMULET, "With Enchanter: 5 Capacity"),
        (f"{AMULET}&enchanter=1", "Without Enchanter: 5 maximum PP"),
        (AMULET, "Scry·Force/Motion at Intensity 2"),
        (f"{AMULET}&duration=1", "Not used with these choices: Duration."),
        ("kind=one-use&intensity=1&intensity2=1", "too many effects to be a minor item"),
        ("kind=charged&intensity=1", "it is a one-use item"),
        ("intensity=2", "It could be: 2D4 healing"),
        ("intensity=1&selective=1", "only in an area"),
        (f"{AMULET}&shaping=60&roll=47", "must succeed, and beat: the maker's Shaping, 60%"),
        ("intensity=0", "noticed within 3 m"),
        (FIREBOLT, "Defence: Dodge or a shield, at -1P"),
        (f"{FIREBOLT}&reach=1&area=1", "Defence: Dodge, at -1P"),
        (f"{FIREBOLT}&direct=1", "Defence: Resilience"),
        (f"{FIREBOLT}&duration=1", "adds nothing but cost"),
        ("technique=unmake&form=spirit&intensity=1", "Damage comes off: PP, not HP"),
        (POTION, "ends Bleeding and Dying. A patient"),
        ("technique=alter&form=flesh&intensity=3", "counts as Surgery"),
        ("intensity=5&duration=5&pow=8", "helpers must pledge at least 2 PP"),
        (f"{AMULET}&shaping=60&roll=77", "Backlash, 1 on 1D4: 5 damage"),
    ],
)
def test_what_it_says(query, text):
    assert text in ask(query)["text"]


@pytest.mark.parametrize(
    ("query", "roll", "paid"),
    [
        (f"{AMULET}&shaping=60&roll=03", 3, 5),
        (f"{AMULET}&shaping=60&roll=61", 61, 3),
        (f"{AMULET}&shaping=60&roll=00", 100, 5),
        (f"{POTION}&shaping=60&roll=72 82", 72, 1),
        (f"{WAND}&shaping=80&enchanter=1&roll=05", 5, 8),
        (f"{AMULET}&shaping=60&roll=47&seed=3", 47, 5),
        ("intensity=0&shaping=40&roll=77", 77, 0),
        ("intensity=0&shaping=40&roll=00", 100, 0),
    ],
)
def test_rolls(query, roll, paid):
    figures = ask(query)["figures"]
    assert (figures["roll"], figures["pp_paid"]) == (roll, paid)


def test_nothing_is_rolled_without_a_seed():
    assert "roll" not in ask(AMULET)["figures"]


def test_a_trick_brings_no_backlash():
    assert "Backlash" not in ask("intensity=0&shaping=40&roll=00")["text"]


@pytest.mark.parametrize("dice", ["seed=3", "roll=05", "rolls=shaping.05"])
def test_an_illegal_item_cannot_be_rolled(dice):
    query = f"kind=charged&charges=3&{FIREBOLT}&enchanter=1&shaping=80&pow=14&{dice}"
    assert not {"roll", "pp_paid"} & ask(query)["figures"].keys()
    assert answer(query).action is None
    assert not list(pads(answer(query).blocks))


def test_a_roll_belongs_to_its_item():
    rolled = enter("enchantment", dict(CALCULATOR.example), 47)
    assert run("enchantment", rolled | {"called": "Charm", "pow": "15"})["figures"]["roll"] == 47
    potion = rolled | {"kind": "one-use", "technique": "alter", "form": "flesh"}
    assert "roll" not in run("enchantment", potion)["figures"]


def test_backlash_is_asked_for_after_the_test():
    text = run("enchantment", enter("enchantment", dict(CALCULATOR.example), 77, 2))["text"]
    assert "Backlash, 2 on 1D4: 5 more PP lost" in text
    assert "Backlash, 1" not in text


@pytest.mark.parametrize(
    ("query", "offered"), [(FIREBOLT, False), ("duration=1", True), (POTION, True)]
)
def test_only_magic_that_lingers_can_have_a_maker(query, offered):
    assert ("item" in answer(query).offers) is offered


@pytest.mark.parametrize(("query", "starts"), [(POTION, [1]), (WAND, [2]), (AMULET, [])])
def test_charges_are_tracked(query, starts):
    assert [each.start for each in answer(query).trackers if each.name == "charges"] == starts


@pytest.mark.parametrize("preset", CALCULATOR.presets.values(), ids=CALCULATOR.presets)
def test_presets_are_legal(preset):
    assert run("enchantment", preset)["figures"]["legal"] is True


@pytest.mark.parametrize(
    "query",
    ["intensity=6", "range=-1", "charges=0", "form=cheese", "form=ward fire", "roll=12 22 32 42"],
)
def test_bad_input_names_its_field(query):
    assert [error["field"] for error in ask(query)["errors"]] == [query.split("=")[0]]


def texts_for(field):
    if isinstance(field, Choice):
        return st.sampled_from([field.write(option) for option in field.options])
    return st.integers(0, 1 if isinstance(field, Switch) else 10).map(lambda n: str(n or ""))


NOT_BUILD = ("cells", "rolls", "conditions", "talents")
BUILD = {n: texts_for(f) for n, f in CALCULATOR.fields.items() if n not in NOT_BUILD}


@given(st.fixed_dictionaries({}, optional=BUILD))
def test_any_build_has_an_answer_and_survives_a_link(inputs):
    outcome = CALCULATOR.evaluate(inputs)
    assert outcome.answer
    item = enchantment_from(outcome.inputs)
    assert enchantment_from(CALCULATOR.evaluate(inputs_for(item)).inputs) == item


@pytest.mark.parametrize("technique", ["unmake", ""])
def test_spirit_damage_is_direct_whether_or_not_unmake_is_named(technique):
    found = ask(f"technique={technique}&form=spirit&effect=damage&intensity=2&reach=1&area=1")
    assert (found["figures"]["magnitude"], found["figures"]["legal"]) == (4, False)


def test_a_card_keeps_the_size_of_the_effect_beside_its_description():
    lines = {line.label: line.value for line in answer(f"{FIREBOLT}&words=hurls+sparks").summary}
    assert lines["Effect"] == "2D6 damage; hurls sparks"
