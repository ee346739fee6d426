"""How a form is laid out."""

import pytest
from bs4 import BeautifulSoup

from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Choice, Number
from calculators.kit.fields.layout import Compact, Side
from calculators.kit.html.form import form_html


def form(*groups):
    calculator = Calculator("made-up", groups, solve=None, example={})
    return BeautifulSoup(form_html(calculator, {}, set()), "html.parser")


def side(key, labels, **options):
    fields = [Number(f"{key}_{label}", label, 0, 9) for label in labels]
    return Side(key, fields, pair="Armies", **options)


def test_two_sides_keep_the_same_labels_level_and_close_up_the_rest():
    shown = form(side("a", "TXM"), Group("Between", [Number("n", "N", 0, 9)]), side("b", "TYZM"))
    rows = [
        [each["style"][-1] for each in column.select(".field")] for column in shown(role="group")
    ]
    assert rows == [list("013"), list("0123")]


def test_folded_sides_fold_together_under_the_name_of_their_pair():
    (fold,) = form(side("a", "T", folded=True), side("b", "T", folded=True))("details")
    assert fold.summary.text == "Armies"
    assert [each["name"] for each in fold("input")] == ["a_T", "b_T"]


def test_a_compact_group_turns_chips_into_menus_that_share_a_row():
    fields = [Choice(name, name, {1: "One", 2: "Two"}, 1, chips=True) for name in "ab"]
    assert len(form(Group("Plain", fields)).select("[type=radio]")) == 4
    assert len(form(Compact("Compact", fields)).select(".half select")) == 2


@pytest.mark.parametrize(("low", "keypad"), [(0, "numeric"), (-1, "text")])
def test_a_number_that_can_be_negative_gets_a_keypad_with_a_minus(low, keypad):
    assert form(Group("Any", [Number("n", "N", low, 9)])).input["inputmode"] == keypad
