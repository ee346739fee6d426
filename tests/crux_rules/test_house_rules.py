from dataclasses import asdict, dataclass

import pytest

from calculators.kit.answer import Answer, Line, Working, rule, whole
from calculators.kit.answer.house_rules import house_source
from calculators.kit.answer.text import answer_text
from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Choice, by_house
from crux_rules.house_rules import BOOK, Column, HouseNumber, HouseRules, HouseTable


@dataclass(frozen=True)
class Cart:
    name: str
    cost: int
    wheels: int


CARTS = HouseTable(
    "carts",
    "cart",
    "carts/#types",
    {"cost": Column("Cost", unit="SP"), "wheels": Column("Wheels", low=1, high=8, default=2)},
    {"Hay Wain": Cart("Hay Wain", 50, 4)},
    cells=asdict,
    row=lambda name, cells: Cart(name, cells["cost"], cells["wheels"]),
)
TOLL = HouseNumber("toll", 3, Column("Toll"), "carts/#tolls")
HOUSE = HouseRules({"carts": {"Hay Wain": {"cost": 70}, "Gig": {"cost": 20}}}, {"toll": 5})

CART = by_house(
    lambda house: Choice(
        "cart", "Cart", {key: cart.name for key, cart in house.rows(CARTS).items()}, "hay-wain"
    )
)


def solve(inputs):
    house, key = inputs.house, inputs[CART]
    cost = whole("cost", house.rows(CARTS)[key].cost + house.number(TOLL))
    source = house_source(house, f"carts.{key}.cost", "toll", otherwise=rule(CARTS.rule))
    return Answer("A cart", [Working([Line("Cost", cost, source)])], "Cart", [])


CALCULATOR = Calculator("cart", [Group("Cart", [CART])], solve, {"cart": "hay-wain"})


def test_rows_are_changed_and_added_and_the_book_is_left_alone():
    assert HOUSE.rows(CARTS) == {"hay-wain": Cart("Hay Wain", 70, 4), "gig": Cart("Gig", 20, 2)}
    assert BOOK.rows(CARTS) == {"hay-wain": Cart("Hay Wain", 50, 4)}
    assert (HOUSE.number(TOLL), BOOK.number(TOLL)) == (5, 3)


@pytest.mark.parametrize(
    ("path", "changed"),
    [
        ("toll", True),
        ("carts", True),
        ("carts.hay-wain", True),
        ("carts.hay-wain.cost", True),
        ("carts.hay-wain.wheels", False),
        ("carts.hay-wain.co", False),
        ("carts.gig.cost", True),
        ("carts.dray", False),
        ("boats", False),
    ],
)
def test_a_path_says_whether_it_is_changed(path, changed):
    assert HOUSE.changes(path) is changed
    assert not BOOK.changes(path)


def test_one_calculator_answers_with_and_without_house_rules():
    housed = CALCULATOR.under(HOUSE)
    assert answer_text(housed.evaluate({"cart": "Gig"}).answer).endswith("Cost: 25 (house rule)")
    assert answer_text(CALCULATOR.evaluate({}).answer).endswith("Cost: 53")
    assert [each.field for each in CALCULATOR.evaluate({"cart": "gig"}).problems] == ["cart"]
