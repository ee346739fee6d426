import pytest

from calculators.play.gifts import give
from crux_rules.house_rules import BOOK

PARTY = [("a", "Ayla"), ("b", "Brom")]


def press(party=PARTY, **values):
    question = {"dialog": "give", "values": {"to": "a"} | values, "seed": 1, "pressed": "ok"}
    return give(party, question, BOOK)


def test_a_gift_is_one_entry_for_each_who_is_ticked():
    gift = press(to="b\na", coins="4 gp 5cp", ip="3", gear="2 torches", source=" The  troll")[
        "gift"
    ]
    by = {"coins": 405, "ip": 3, "gear:Torch": 2}
    assert gift == {"to": ["a", "b"], "source": "The troll", "by": by}
    assert press(PARTY[1:], ip="1")["gift"] == {
        "to": ["b"],
        "source": "GM's award",
        "by": {"ip": 1},
    }


@pytest.mark.parametrize(
    ("values", "by"),
    [
        ({"gear": "rope"}, {"gear:Rope, 10 m": 1}),
        ({"gear": "rope", "goods": "own"}, {"gear:rope": 1}),
        ({"gear": "arrows"}, {"gear:Arrows": 10}),
        ({"gear": "Jade idol (2 ENC)"}, {"gear:Jade idol (2 ENC)": 1}),
    ],
)
def test_gear_goes_by_its_name_in_the_price_list_if_it_has_one(values, by):
    assert press(**values)["gift"]["by"] == by


@pytest.mark.parametrize(
    ("values", "wrong"),
    [({"coins": "lots", "ip": "1"}, "coins"), ({"ip": "-1"}, "ip"), ({"to": "", "ip": "1"}, "to")],
)
def test_a_wrong_field_gives_nothing_and_says_so(values, wrong):
    reply = press(**values)
    assert "gift" not in reply
    assert [each.name for each in reply["dialog"]["controls"] if each.error] == [wrong]


def test_an_empty_gift_is_refused():
    reply = press(coins="0")
    assert ("gift" in reply, reply["dialog"]["problem"]) == (False, "Type some coins, IP or gear.")
