"""Short journeys, the same in Chromium, Firefox and WebKit, with a server and without."""

import json
from urllib.parse import parse_qsl

import pytest

from calculators import NAMES, run
from calculators.catalogue import load
from calculators.kit.html.answer import query

FIGURES = """Object.fromEntries([...document.querySelector("%s").querySelectorAll("[data-figure]")]
    .map(({ dataset }) => [dataset.figure, dataset.value]))"""
SNAPSHOT_SAVED = """(async () => {
  const name = (await caches.keys()).find(name => name.startsWith("crux-snapshot:"));
  const cache = name && (await caches.open(name));
  return Boolean(cache && (await cache.keys()).length);
})()"""


def assert_cpythons_figures(tab, within, name, inputs):
    tab.until(f"document.querySelector('{within}').dataset.state === 'live'")
    shown, expected = tab.evaluate(FIGURES % within), run(name, inputs)["figures"]
    assert shown
    for figure, text in shown.items():
        value = expected[figure]
        if isinstance(value, float):
            assert float(text) == pytest.approx(value, abs=1e-9), (name, figure)
        else:
            assert text == (value if isinstance(value, str) else json.dumps(value)), (name, figure)


def test_an_example_in_a_rule_answers_an_edit(tab):
    tab.open("gm-tools/mass-combat/")
    example = "crux-try:has([name=a_size])"
    tab.type(f"{example} [name=a_size]", "777")
    inputs = tab.until(f"""(link => link.includes("a_size=777") && link)(
        document.querySelector("{example} a.in-full").search)""")
    assert_cpythons_figures(tab, example, "battle", dict(parse_qsl(inputs[1:])))


def test_every_calculator_gives_cpythons_figures(tab):
    tab.open("")
    for name in NAMES:
        calculator = load(name)
        # Not the example, whose answer is in the page before Python starts.
        inputs = [each for each in calculator.presets.values() if each != calculator.example][-1]
        tab.follow(f"calculators/{name}/{query(inputs)}")
        assert_cpythons_figures(tab, "crux-calculator", name, inputs)


def test_a_seeded_hoard_is_the_same_again_from_the_memory_snapshot(tab):
    hoard = {"rating": "6", "seed": "20261226"}
    for _ in range(2):
        tab.open(f"calculators/plunder/{query(hoard)}")
        assert_cpythons_figures(tab, "crux-calculator", "plunder", hoard)
        copied = tab.evaluate("document.querySelector('[data-part=copy-text]').dataset.copy")
        assert copied == run("plunder", hoard)["text"]
        tab.until(SNAPSHOT_SAVED)
    assert tab.evaluate("performance.getEntriesByName('python-ready')[0].detail.fromSnapshot")


def test_search_answers_a_question_and_finds_a_rule_by_a_misspelt_alias(tab):
    tab.open("core-game/luck/")
    tab.tap("[data-search-open]")
    tab.type("[type=search]", "fast armoured brig")
    ship = run("ship", {"hull": "brig", "features": "fast,armoured"})
    assert tab.text("[data-search-answer]:not([aria-busy]) h2") == ship["headline"]
    tab.type("[type=search]", "tresure")
    tab.tap('[data-search-results] a[href*="gm-tools/plunder/"]')
    assert tab.text("h1", "Plunder") == "Plunder Rating"


def test_a_rule_fits_explains_its_terms_and_keeps_its_place(tab):
    tab.open("gm-tools/ships-and-sailing")
    boxes = "[...document.querySelectorAll('.table-box')]"
    assert set(tab.evaluate(f"{boxes}.map(box => box.scrollWidth - box.clientWidth)")) == {0}
    tab.tap(".pinnable:has(#sinking) ~ * a[data-term]")
    assert tab.text(".pop-up .origin") == "Fantasy Crux Glossary"
    place = tab.evaluate("scrollY")
    tab.tap(".pop-up button", "Close")
    tab.follow("core-game/luck/")
    tab.evaluate("history.back()")
    tab.text("h1", "Ships and Sailing")
    assert tab.evaluate("scrollY") == pytest.approx(place, abs=1) != 0


def test_a_saved_ship_is_exported_and_comes_back_by_import(tab):
    tab.open("calculators/ship/?hull=sloop")
    tab.text("crux-calculator[data-state=live]")
    tab.tap("[data-save]")
    tab.type("dialog[open] input", "Sea Wolf")
    tab.tap("dialog[open] button", "Save")
    tab.tap(".masthead-screen")
    tab.text(".card", "Sea Wolf")
    tab.tap(".screen-tools button", "More")
    file = tab.download_json("dialog[open] button", "Export")

    tab.evaluate("localStorage.clear()")
    tab.open("screen/")
    tab.text("crux-screen button", "Add a sample")
    tab.choose_file("crux-screen [type=file]", file)
    tab.tap("dialog[open] button", "Import")
    assert "5,000 SP" in tab.text(".card", "Sea Wolf")


def answer_sheet(tab, button, values):
    for name, text in values.items():
        tab.type(f'.play-dialog [name="{name}"]', text)
    tab.tap(".play-dialog button[type=submit]", button)
    tab.until("!document.querySelector('.play-dialog')")


def test_a_fight_is_played_and_survives_a_reload(tab):
    tab.open("screen/")
    tab.tap("crux-fight button", "Start a fight")
    tab.tap(".play-dialog label", "The party")
    answer_sheet(tab, "Add", {"name": "Ana", "hp": "12", "weapons": "Mace", "close": "60"})
    tab.tap("crux-fight button", "Add")
    tab.tap(".play-dialog label", "NPC lines")
    answer_sheet(tab, "Add", {"lines": "2 Pirates 45 (Cutlass 1D6+1, Leather 2)"})
    tab.tap("crux-fight button", "Roll initiative")
    answer_sheet(tab, "Start round 1", {"one Ana": "21"})
    tab.tap(".dock button", "Mace")
    tab.tap('[data-fighter="Pirate 1"]')
    for die, asked in [("30", "Attack"), ("80", "Parry"), ("6", "Damage")]:
        tab.until(f"document.querySelector('.pad .asking')?.textContent.startsWith('{asked}')")
        tab.type(".pad input", die)
        tab.tap(".pad button", "OK")
    answer_sheet(tab, "Attack", {})
    # 6 damage, less 2 for the leather.
    pirate = '[data-fighter="Pirate 1"]'
    tab.text(pirate, "6 of 10 HP")
    tab.open("screen/")
    tab.text(pirate, "6 of 10 HP")
    tab.tap(".dock button", "Undo")
    tab.text(pirate, "10 of 10 HP")
