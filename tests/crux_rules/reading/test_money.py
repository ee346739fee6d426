import pytest

from crux_rules.errors import RulesError
from crux_rules.reading.money import read_money


@pytest.mark.parametrize(
    ("text", "cp"),
    [
        ("12", 120),
        ("12 SP 5 CP", 125),
        ("12sp5cp", 125),
        ("3 gold, 2 silver pieces and 1 copper.", 321),
        ("1,200 sp", 12_000),
        ("1 200", 12_000),
        ("1.5 gp", 150),
        ("1,5", 15),
        ("\N{FULLWIDTH DIGIT FIVE}\N{NO-BREAK SPACE}SP", 50),
        ("0", 0),
    ],
)
def test_sums_as_people_write_them(text, cp):
    assert read_money(text) == cp


@pytest.mark.parametrize("text", ["", "some", "5 pp", "5 sp 3", "1.200", "0.5 cp", "-4", "9" * 30])
def test_anything_else_is_refused(text):
    with pytest.raises(RulesError):
        read_money(text)
