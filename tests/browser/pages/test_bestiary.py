"""From the bestiary's list to a fight, a card and an individual, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from crux_rules.crux.characters.house_races import RACE_TABLE
from crux_rules.crux.creatures.table import CREATURES, creature_address
from crux_rules.errors import RulesError
from crux_rules.reading.npcs.line import read_npcs
from tests.browser.steps.fight import confirm, fighter, tracker
from tests.browser.steps.pages import axe_violations, live, scrolls_sideways
from tests.browser.steps.screen import card, press


def test_the_list_filters_and_a_stat_block_leads_on(page):
    page.goto("bestiary/")
    shown = page.locator("crux-bestiary li:visible span")
    page.get_by_label("Name", exact=True).fill("Wolves")
    expect(shown).to_have_text(["Werewolf", "Human Werewolf", "Wolf"])
    page.locator("[name=threat]").select_option("3")
    page.locator("[name=kind]").select_option("animal")
    expect(shown).to_have_text(["Wolf"])
    assert axe_violations(page) == []
    shown.click()
    wolf = page.locator("[data-creature=Wolf]")
    expect(wolf).to_be_visible()
    page.go_back()
    expect(shown).to_have_text(["Wolf"])
    page.go_forward()
    expect(wolf).to_be_visible()
    assert not scrolls_sideways(page)

    wolf.get_by_label("How many").fill("3")
    expect(wolf.get_by_role("link")).to_have_attribute("href", re.compile("=wolf&group=3"))
    press(wolf, "Save")
    press(wolf, "Add to fight")
    confirm(page, "Add")
    expect(fighter(page, "Wolf 3")).to_contain_text("12 HP")
    expect(tracker(page)).to_contain_text("Wolf ×3")
    expect(card(page, "Wolves")).to_be_visible()

    page.go_back()
    press(wolf, "Roll an individual")
    live(page)
    expect(page.get_by_role("button", name="Roll again")).to_be_visible()


def test_search_finds_each_creature_by_name_and_plural(page):
    page.goto("?q=troll")
    expect(page.locator("[data-search-results] a").first).to_contain_text("Troll")
    names = {name: each for each in CREATURES.values() for name in (each.name, each.plural)}
    found = page.evaluate(
        """(queries) => queries.map((query) => {
          const box = document.querySelector(".search input");
          box.value = query;
          box.dispatchEvent(new Event("input"));
          return [...document.querySelectorAll("[data-search-results] a")].map((a) => a.href);
        })""",
        list(names),
    )
    # A people that can be played comes first in Fantasy Races, which brings its calculator.
    assert [
        name
        for (name, creature), results in zip(names.items(), found, strict=True)
        if not any(
            each.endswith(creature_address(creature))
            for each in results[: 3 if creature.name in RACE_TABLE.book else 1]
        )
    ] == []


def test_a_copied_stat_block_is_not_read_as_a_second_npc(page):
    page.goto(creature_address(CREATURES["Werewolf"]))
    copied = page.locator(".profile:has([data-creature=Werewolf])").inner_text()
    with pytest.raises(RulesError, match=r"from the bestiary.*: Werewolf \(HP 30\)"):
        read_npcs(f"2 Wolves\nWerewolf\n{copied}")
