"""Every released format opens whole, from a file and from the browser's storage."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.steps.fight import fighter, tracker
from tests.browser.steps.screen import (
    CARD_KEY,
    FORMAT_1,
    FORMAT_2,
    FORMAT_3,
    block_python,
    card,
    choose_file,
    dialog,
    exported,
    figures_for,
    line,
    opened,
    plant,
    press,
    row,
    visit_screen,
)

OLD_FIGHTS = Path(__file__).parents[2] / "calculators/play/format-2-fights.json"
ANSWER_KEY = CARD_KEY.replace(":card:", ":answer:")
ANSWER = ("figures", "ledger", "stamp")
# All else about a card is carried over as it is.
MIGRATED = {*ANSWER, "tracked", "history", "edits"}


def from_a_file(page, file):
    choose_file(visit_screen(page), json.dumps(file))
    press(dialog(page), "Import")


def from_storage(page, file):
    records = {}
    for each in map(dict, file["cards"]):
        answer = {key: each.pop(key) for key in ANSWER if key in each}
        records[CARD_KEY + each["id"]] = json.dumps({"version": file["version"], "card": each})
        records[ANSWER_KEY + each["id"]] = json.dumps(answer)
    plant(page, records)


def without(keys, cards):
    return {each["id"]: {key: each[key] for key in each.keys() - keys} for each in cards}


either_way = pytest.mark.parametrize("arrive", [from_a_file, from_storage])


@either_way
@pytest.mark.parametrize(("path", "structure"), [(FORMAT_1, 35), (FORMAT_2, 30)], ids=["1", "2"])
def test_an_older_format_opens_without_python_and_is_brought_up_to_date(
    page, arrive, path, structure
):
    def check_the_numbers():
        expect(row(page, "Sea Wolf")).to_contain_text(f"Structure {structure}/40")
        expect(row(page, "Wand of firebolts")).to_contain_text("Charges 1/2")
        expect(line(card(page, "Mother Ash"), "Enchantment Capacity")).to_have_text("7 of POW 16")

    file = json.loads(path.read_bytes())
    block_python(page)
    arrive(page, file)
    check_the_numbers()
    assert without(MIGRATED, exported(page)) == without(MIGRATED, file["cards"])

    page.context.unroute_all()
    page.reload()
    for each in file["cards"]:
        if each["kind"] == "calculator" and not each.get("deleted"):
            lines = figures_for(each["calculator"], each["inputs"])["lines"]
            expect(card(page, each["name"]).locator("dd")).to_have_text([t for _, t in lines])
    expect(opened(page, "Brannoc").get_by_label("Bleeding")).to_have_count(1)
    page.reload()
    check_the_numbers()
    expect(page.locator(".refused")).to_have_count(0)


@either_way
def test_a_fight_of_format_2_goes_on_and_its_wounds_reach_the_cards_once(page, arrive):
    fight = json.loads(OLD_FIGHTS.read_bytes())[0]
    blank = {"note": "", "group": "", "order": 1}
    cards = [
        each | blank | {"id": each["name"], "kind": "calculator", "tracked": tracked}
        for each, tracked in zip(fight["cards"], fight["tracked"], strict=True)
    ]
    log = blank | {"id": "fight", "name": "Fight", "kind": "fight", "log": fight["log"]}
    file = {"format": "crux-rules-screen", "version": 2, "cards": [*cards, log]}
    arrive(page, file)
    hp = fight["rows"]["Grak"][0]
    expect(row(page, "Grak")).to_contain_text(f"HP {hp}/14")
    choose_file(page, json.dumps(file))
    expect(dialog(page)).to_contain_text("Everything in the file is here already.")
    press(dialog(page), "Close")
    press(page, "Back to the fight")
    for _ in range(2):
        expect(fighter(page, "Grak")).to_contain_text(f"{hp} of 14 HP")
        press(tracker(page), "Next turn")
        expect(row(page, "Grak")).to_contain_text(f"HP {hp}/14")
        page.reload()


@either_way
def test_format_3_opens_unchanged(page, arrive):
    file = json.loads(FORMAT_3.read_bytes())
    block_python(page)
    arrive(page, file)
    expect(row(page, "Sea Wolf")).to_contain_text("Structure 21/40")
    assert without((), exported(page)) == without((), file["cards"])
