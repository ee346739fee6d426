import json

import fastjsonschema
import pytest
import yaml

import calculators
from crux_rules import HouseRules
from crux_site.assets.tools import CHECKOUT
from crux_site.house_rules import BuildError, load_house_rules
from crux_site.house_rules.schema import schema
from tests.support.house_rules import EXAMPLES

GALLEON = "masts: 4, crew: 60, cost: 90000, manoeuvre: -1P, knots: 4, structure: 90, cargo: 50"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(content):
        file = tmp_path / "ours.yml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_house_rules(file)

    return load


@pytest.fixture
def faults(load):
    def faults(content):
        with pytest.raises(BuildError) as raised:
            load(content)
        return [line for line in str(raised.value).splitlines() if line.startswith("ours.yml")]

    return faults


@pytest.mark.parametrize(
    "nothing", ["", "# Later.\n", "---\n", "hulls:\nnumbers:\n", "hulls: {brig: {cost: 15000}}"]
)
def test_a_file_that_changes_nothing_is_the_book(load, nothing):
    assert load(nothing) == HouseRules()


@pytest.mark.parametrize(
    "written",
    [
        "hulls:\n  brig: {cost: 20000, manoeuvre: -1}\nnumbers:\n  storm_chance: 10",
        "hulls:\n\xa0\xa0brig:\xa0{cost: 20,000, manoeuvre: -1P}\nnumbers: {storm_chance: 10%}",
        "hulls: {brig: {manoeuvre: 1P, cost: 20,000 SP}}\nnumbers: {storm_chance: 010}",
        "Hulls:\n  Brig:\n    Cost: 20 000\n    maneuver: −1P\nNumbers:\n  Storm chance: 10 %",
        "\ufeffformat: 1\r\nhulls:\r\n  brig:\r\n    cost: '20,000' # dear\r\n"
        "    manoeuvre: -1p\r\nnumbers:\r\n  storm-chance: 10\r\n",
    ],
)
def test_values_are_read_as_in_the_calculators(load, written):
    changed = {"hulls": {"Brig": {"cost": 20_000, "manoeuvre": -1}}}
    assert load(written) == HouseRules(changed, {"storm_chance": 10})


def test_every_problem_is_told_at_once_with_its_line_key_and_advice(faults):
    found = faults(
        "hulls:\n"
        "  brig: {cots: 20000}\n"
        "  galleon: {masts: 4, crew: 60, cost: 1, knots: 4, structure: 90, cargo: 50}\n"
        "  sloop: {cost: -5}\n"
        "  sloop: {cost: 6}\n"
        "\tship: {knots: 1,5}\n"
        "  brigg: {cost: 1}\n"
        "weapons:\n"
        "  club: {damage: 1D, size: enormous}\n"
        "  dagger: {cost:5}\n"
        "races:\n"
        "  giant: {abilities: {Huge: {ip: 11}}}\n"
        "  dwarv: {movement: 15}\n"
        "numbers:\n"
        "  storm_chanse: 10\n"
        "  rout_losses:\n"
        "creature: {}\n"
        "armour:\n"
        "  - leather\n"
    )
    expected = [
        (2, "hulls.brig.cots", "Did you mean `cost`?"),
        (3, "hulls.galleon", "also needs manoeuvre"),
        (4, "hulls.sloop.cost", "from 0 to"),
        (5, "hulls.sloop", "also on line 4"),
        (6, "ship", "Use spaces"),
        (6, "hulls.ship.knots", "could be a decimal"),
        (7, "hulls.brigg", "Did you mean `brig`?"),
        (9, "weapons.club.damage", "Write dice like"),
        (9, "weapons.club.size", "light, medium, heavy or huge"),
        (10, "weapons.dagger.cost:5", "space after the colon"),
        (12, "races.giant", "IP"),
        (13, "races.dwarv", "Did you mean `dwarf`?"),
        (15, "numbers.storm_chanse", "Did you mean `storm_chance`?"),
        (16, "numbers.rout_losses", "Give a number from 0 to 100"),
        (17, "creature", "Did you mean `creatures`?"),
        (18, "armour", "no dashes"),
    ]
    assert len(found) == len(expected), found
    for told, (line, key, advice) in zip(found, expected, strict=True):
        assert told.startswith(f"ours.yml:{line}: {key}: ")
        assert advice in told


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("hulls:\n  brig: {cost: 1\nnumbers: {}", "ours.yml:2: brig: This cannot be read"),
        ("hulls:\n  brig:\n    cost: 1: 2", "ours.yml:3: cost: This cannot be read"),
        ("a: &a [1]\nb: [*a, *a]", "ours.yml:2: b: This cannot be read: it refers to an anchor"),
        ("a: " + "[" * 50_000, "nested too deeply"),
        ("#" * 100_001, "at most 100,000 bytes"),
        ("hulls:\n" + "".join(f"  h{n}: {{}}\n" for n in range(101)), "Keep to 100"),
        (f"hulls:\n  {'x' * 41}: {{{GALLEON}}}", "at most 40 characters"),
        (f"hulls:\n  2: {{{GALLEON}}}", "A new hull's name needs letters"),
        ("hulls: {}\n---\nnumbers: {}", "ours.yml:2: Delete this line of dashes"),
        ("races:\n  elf: {abilities: {Fly: {ip: 4, text: Flies, but slowly.}}}", "Put quotes"),
        ("hulls:\n  brig: {cost: 1}\n  BRIG: {crew: 2}", "ours.yml:3: hulls.BRIG: This repeats"),
        (
            "numbers:\n  starting_ip: 5\nformat: 2",
            "ours.yml:3: format: This release reads format 1",
        ),
        ("\nnumbers:\n  starting_ip: 5", "ours.yml:2: numbers: "),
        ("numbers: {storm_chance: 1}".encode("utf-16"), "ours.yml: This is not UTF-8"),
        ("just words", "ours.yml:1: This needs `name: value` lines"),
        ("numbers:\n  \x00", "ours.yml:2: This line has a control character"),
    ],
    ids=range(16),
)
def test_a_bad_file_is_refused_in_plain_words(faults, content, told):
    assert any(told in line for line in faults(content))


def test_one_process_answers_with_and_without_house_rules(load):
    house = load(EXAMPLES)

    def cost(**inputs):
        answers = (calculators.run("ship", inputs, house_rules=each) for each in (house, None))
        return [answer["figures"].get("cost") for answer in answers]

    assert cost(masts="2") == [20_000, 15_000]
    assert cost(hull="galleon", features="fast,ram") == [112_500, None]


def test_the_library_takes_a_mapping_and_reports_a_bad_one():
    brig = {"masts": "2"}
    good = calculators.run("ship", brig, {"hulls": {"brig": {"cost": 20_000}}})
    assert good["figures"]["cost"] == 20_000
    (error,) = calculators.run("ship", brig, {"hulls": {"brig": {"cots": 1}}})["errors"]
    assert error["field"] == "house_rules"
    assert error["message"].startswith("hulls.brig.cots: ")


def test_the_shipped_schema_is_current_and_tells_good_from_bad():
    shipped = json.loads((CHECKOUT / "docs/house-rules.schema.json").read_bytes())
    assert shipped == schema(), "Run `make schema`."
    validate = fastjsonschema.compile(shipped)
    # An editor sees every key as text, as JSON does.
    validate(json.loads(json.dumps(yaml.safe_load(EXAMPLES))))
    validate(None)
    for bad in ("hull: {}", "hulls: {brig: {cots: 1}}", "hulls: {brig: {cost: -1}}"):
        with pytest.raises(fastjsonschema.JsonSchemaValueException):
            validate(yaml.safe_load(bad))


def test_text_that_a_hash_cuts_short_gets_a_warning_with_its_line(load, caplog):
    lucky = "      Lucky:\n        ip: 4 #was 5\n        text: Rerolls die #1 once.\n"
    load(f"races:\n  halfling: # ours\n    abilities:\n{lucky}")
    assert caplog.messages == [
        "Warning: ours.yml: Line 6 is read only as far as its #, so `#1 once.` is lost. "
        "Put quotes around the text to keep it."
    ]
