"""The `try` directive, as the build writes it."""

import pytest

from calculators.catalogue import load
from calculators.kit.answer.excerpt import excerpt
from crux_rules.house_rules import BOOK, HouseRules
from crux_site.problems import BuildError
from tests.support.own_pages import OWN_PAGES, SOURCES
from tests.support.rendering import render

SHIP = """\
try: ship
label: A brig
inputs: {hull: brig, weapons: 50}
says: |
  A {?hull} with {?weapons}, in a {=storm_chance}% storm.

  It costs **{!cost}**.
"""


def fence(body, margin=""):
    return "".join(f"{margin}{line}\n" for line in ["```crux", *body.splitlines(), "```", ""])


def examples(source, house=BOOK):
    return render({"notes/page": f"# Notes\n\n{source}"}, house)["notes/page"]("crux-try")


def words(example):
    for control in example.select("select, [data-part]"):
        control.extract()
    return " ".join(example.get_text().split())


def test_the_starting_answer_is_in_the_sentence():
    (example,) = examples(fence(SHIP))
    assert example.select_one("a.in-full")["href"] == "../../calculators/ship/?hull=brig&weapons=50"
    assert example.select_one("[data-figure=cost]")["data-value"] == "15000"
    assert words(example) == "A Brig with 50% to hit, in a 5% storm. It costs 15,000 SP."


def test_it_works_twice_on_a_page_and_inside_an_admonition():
    first, second = examples(f"{fence(SHIP)}!!! note\n\n{fence(SHIP, '    ')}")
    assert second.find_parent(class_="admonition")
    assert first["data-key"] != second["data-key"]
    ids = [each["id"] for example in (first, second) for each in example(id=True)]
    assert len(set(ids)) == len(ids) > 0
    assert words(first) == words(second)


def test_with_only_inputs_it_offers_them_and_gives_the_headline():
    (example,) = examples(fence("try: test\nlabel: Odds\ninputs: {skill: 50, dice: 1}"))
    assert [each["name"] for each in example.select("form [name]")] == ["skill", "dice"]
    assert "75%" in example.select_one("[data-result]").text


def test_offer_and_show_give_fields_tiles_and_working():
    body = "try: ship\ninputs: {hull: sloop}\noffer: [hull, features]\nshow: [crew, Cost]"
    (example,) = examples(fence(body))
    assert example.select_one(".tiles [data-figure=crew]").text == "10"
    assert example.select_one(".working .total dd").text == "5,000 SP"
    assert example.select_one("[name=features][value=ram]")


def test_house_rules_give_the_choices_and_the_answer():
    galleon = {"masts": 4, "crew": 60, "cost": 90000, "manoeuvre": -1, "knots": 4}
    hulls = {"brig": {"cost": 20000}, "galleon": galleon | {"structure": 90, "cargo": 50}}
    (example,) = examples(fence(SHIP), HouseRules(tables={"hulls": hulls}))
    assert example.select_one("[data-figure=cost]").text == "20,000 SP"
    assert example.select_one("[name=hull] [value=galleon]")


def test_an_example_that_a_house_rule_undoes_says_so_and_still_builds():
    body = "try: voyage\ninputs: {hull: brig, miles: 100, structure: 35}\nsays: '{?miles} {!days}'"
    (example,) = examples(fence(body), HouseRules(tables={"hulls": {"brig": {"structure": 20}}}))
    assert "at most 20" in example.select_one("[data-part=shown]").text
    assert not example.select("[data-figure]")


@pytest.mark.parametrize(("cargo", "says_so"), [(6, True), (16, False)])
def test_an_example_that_a_house_rule_forbids_says_that_it_is_the_books(cargo, says_so):
    body = "try: ship\ninputs: {hull: brig, weapons: 50}"
    (example,) = examples(fence(body), HouseRules(tables={"hulls": {"brig": {"cargo": cargo}}}))
    assert ("starts from the book's numbers" in example.text) == says_so


def test_a_broken_rule_is_shown_though_nobody_asked_for_it():
    wanted = {"offered": [], "told": ["cargo"], "shown": []}
    shown = excerpt(load("ship"), {"hull": "sloop", "weapons": "100"}, wanted, "../")["shown"]
    assert "Breaks a rule" in shown
    assert 'href="../rulings/#' in shown


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("says: '{?sails}'", "no input called `sails`"),
        ("says: '{!price}'", "no `price`. Its figures are cost"),
        ("show: [price]", "no `price`"),
        ("says: '{?hull} {?hull}'", "offered twice"),
        ("says: '{?features}'", "Put it in `offer` or `ticks`"),
        ("says: {?hull}", "must be text"),
        ("shows: [cost]", "no option `shows`"),
        ("table: ship-features", "go together"),
        ("table: ship-features\nticks: {Fitted: {Oars: features=ram}}", "starts with `Oars`"),
        ("table: ship-features\nticks: {Fitted: {Ram: features=oars}}", "is not a choice"),
    ],
)
def test_a_faulty_directive_says_what_to_mend(lines, message):
    with pytest.raises(BuildError, match=message):
        examples(fence(f"try: ship\ninputs: {{hull: brig}}\n{lines}"))


def test_every_rule_with_a_calculator_has_a_live_example():
    rules = [page.path for page in OWN_PAGES if page.is_rule and page.calculators]
    assert len(rules) > 15
    assert [path for path in rules if "```crux\ntry:" not in SOURCES[path]] == []
