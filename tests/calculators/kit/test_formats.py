from fractions import Fraction

import pytest

from calculators.kit.formats import counted, decimal, percent


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0%"),
        (1e-300, "<0.1%"),
        (Fraction(1, 2000), "0.1%"),
        (Fraction(261, 1000), "26.1%"),
        (0.5, "50%"),
        (Fraction(99_999, 100_000), ">99.9%"),
        (1 - 2**-53, ">99.9%"),
        (1, "100%"),
    ],
)
def test_only_the_impossible_and_the_certain_show_as_such(chance, text):
    assert percent(chance) == text


def test_decimals():
    assert [decimal(each) for each in (Fraction(5, 4), 1200, -0.01, -2)] == [
        "1.3",
        "1,200",
        "0",
        "-2",
    ]
    assert [counted(1, "ton"), counted(Fraction(56, 5), "ton")] == ["1 ton", "11.2 tons"]
