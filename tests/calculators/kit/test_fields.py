import pytest

from calculators import run
from calculators.crux.common import BonusDice
from calculators.kit.fields import Number, Switch
from crux_rules import RulesError

NUMBER = Number("n", "N", -10, 10_000, unit="miles")
DICE = BonusDice("dice")


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        *((NUMBER, typed, 1200) for typed in ("1200", " 1,200 ", "1 200", "1\u202f200", "1200.0")),
        (NUMBER, "60%", 60),
        (NUMBER, "60 Miles", 60),
        (NUMBER, "+2", 2),
        (NUMBER, "−1", -1),
        *((DICE, typed, 2) for typed in ("2", "+2", "2B", "+2b", "2 bonus")),
        *((DICE, typed, -1) for typed in ("-1", "−1", "-1P", "−1p", "1P")),
        (Switch("s", "S"), " Yes", True),
    ],
)
def test_spellings(field, typed, value):
    assert field.read(typed) == value


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        *((NUMBER, typed, "could be a decimal") for typed in ("1,5", "1.5", "1.200", "12,00")),
        (NUMBER, "10001", "from -10 to 10,000"),
        (NUMBER, "many", "not a whole number"),
        (DICE, "4B", r"-3P to \+3B"),
        (DICE, "-1B", "not a choice"),
        (DICE, "+1P", "not a choice"),
        (Switch("s", "S"), "2", "Use 1 or 0"),
    ],
)
def test_refusals_say_why(field, typed, message):
    with pytest.raises(RulesError, match=message):
        field.read(typed)


def test_input_names_are_read_as_people_spell_them():
    assert run("character", {"Race": "ELF", "armor-enc": "3"})["figures"]["combat_order"] == 7


def test_an_input_given_twice_is_an_error():
    assert run("ship", {"masts": "1", "Masts": "2"})["errors"] == [
        {"field": "masts", "message": "This was given twice."}
    ]


def test_every_bad_field_is_reported_at_once():
    errors = run("ship", {"masts": "9", "weapons": "5", "features": "x" * 2001})["errors"]
    assert [error["field"] for error in errors] == ["masts", "features", "weapons"]
    assert "2,000 characters" in errors[1]["message"]
