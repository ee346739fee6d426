from calculators.play.fight.summary import summary
from crux_rules.house_rules import BOOK
from tests.support.tracker import Table


def test_a_summary_tells_two_copies_of_a_fight_apart():
    table = Table().do("add", name="Ana", hp=12, close=60).do("add", name="Bo", hp=9, close=40)
    table.do("begin", **{"one Ana": 25, "one Bo": 15})
    assert summary(table.log, BOOK).startswith("Round 1: Ana 12 HP, Bo 9 HP. ")
    assert summary(["damaged"], BOOK) == ""


def test_a_spirit_has_pp_and_no_hp():
    table = Table().do("add", way="lines", lines="Ghost").do("conditions", who="Ghost", hp=5)
    table.do("fighter", "heal", who="Ghost", amount=1)
    assert summary(table.log, BOOK).startswith("1 fighter: Ghost 6 PP. ")
    assert "HP" not in str([table.board, table.steps()])
