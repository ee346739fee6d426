"""An Obsidian vault on a player's phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.steps import search
from tests.browser.steps.offline import come_back, go_offline, indicator, ready, tap
from tests.browser.steps.pages import axe_violations, scrolls_sideways
from tests.support.vault import built_vault

BALLAD = "campaign/Files/ballad.wav"
SEEK = """async audio => {
  audio.preload = "metadata";
  audio.load();
  await new Promise(loaded => audio.onloadedmetadata = loaded);
  audio.currentTime = audio.duration - 1;
  await new Promise(sought => audio.onseeked = sought);
  return audio.currentTime;
}"""
PART = """async address => {
  const part = await fetch(address, { headers: { Range: "bytes=8-11" } });
  return [part.status, await part.text()];
}"""
# What a copy of the site further up the path would send, and a mark of its having arrived.
OUTER_WORKER = b"""onmessage = ({ source }) => source.postMessage({ kind: "failed" })"""
HEAR_OUTER = """async () => {
  const { installing } = await navigator.serviceWorker.register("/table/sw.js");
  await new Promise(heard => {
    const { serviceWorker } = navigator;
    serviceWorker.addEventListener("message", ({ data }) => data.kind === "failed" && heard());
    installing.postMessage("");
  });
  return document.querySelector(".offline").textContent;
}"""
WATCH_SEARCH = """new MutationObserver(() => {
  const [status, first] = [".search [role=status]", "[data-search-results] a"]
    .map(part => document.querySelector(part)?.textContent);
  if (first) window.firstShown ??= [status, first];
}).observe(document, { childList: true, subtree: true })"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built_vault(tmp_path_factory) / "site"


@pytest.fixture
def page(open_browser):
    return open_browser(service_workers="allow")


def test_it_is_read_searched_and_played_with_no_connection(page, host):
    page.goto("./")
    expect(indicator(page)).to_contain_text("1 file (2.4 MB) will be saved only when opened.")
    assert BALLAD not in host.requests
    assert page.evaluate("async address => (await fetch(address)).ok", BALLAD)
    come_back(page)
    expect(indicator(page)).to_have_text("Ready offline")
    go_offline(page, host)

    page.goto("campaign/Sessions/Night 3")
    expect(page.locator(".embed")).to_contain_text("Two guards")
    assert [each.evaluate(SEEK) for each in page.locator("audio").all()] == [19, 299]
    assert page.evaluate(PART, host.url + BALLAD) == [206, "WAVE"]
    assert axe_violations(page) == []
    page.get_by_role("link", name="The Salt Port").click()
    page.wait_for_function("document.querySelector('article img')?.naturalWidth")
    assert axe_violations(page) == []
    assert not scrolls_sideways(page)
    page.get_by_text("Who has the key?").click()
    expect(page.get_by_role("link", name="mayor", exact=True)).to_be_visible()
    page.get_by_role("link", name="#smugglers").click()
    expect(search.results(page).first).to_contain_text("Karth")


def test_no_file_of_the_owners_and_no_other_copy_costs_the_offline_rules(page, host):
    host.intercept = lambda path: "Odd%20keys" in path and 404
    changed = {"/table/crux/campaign/Files/map.png": b"Shrunk.", "/table/sw.js": OUTER_WORKER}
    host.substitute = lambda path, *_: changed.get(path)
    host.content_type = lambda path: "outside" in path and "text/javascript"
    page.goto("./")
    ready(page)
    expect(indicator(page)).to_contain_text("3 files")
    assert "failed" not in page.evaluate(HEAR_OUTER)

    host.intercept, host.substitute = lambda path: None, lambda *_: None
    come_back(page)
    expect(indicator(page)).to_contain_text("1 file ")
    tap(page, "Save it now")
    expect(indicator(page)).to_have_text("Ready offline")
    go_offline(page, host)
    assert page.evaluate(PART, BALLAD) == [206, "WAVE"]
    page.goto("campaign/Odd keys/")
    expect(page.locator("h1")).to_have_text("Odd keys")


def test_with_many_notes_the_rules_and_the_notes_names_are_searched_first(open_browser, host, site):
    page = open_browser()
    index = json.loads((site / "search.json").read_bytes())
    karth = next(each for each in index["sections"] if each["title"] == "Karth")
    lines = [line for each in index["sections"] for line in each["lines"]]
    index["sections"] += [karth | {"heading": "Cellar", "lines": [*lines, "Quince."]}] * 2
    host.substitute = lambda path, *_: path.endswith("search.json") and json.dumps(index).encode()
    page.add_init_script(WATCH_SEARCH)
    page.goto("./?q=karth")
    expect(search.status(page)).to_contain_text("result")
    status, first = page.evaluate("firstShown")
    assert status == "Still searching the notes…"
    assert first.startswith("Karth")
    search.box(page).fill("quince")
    expect(search.results(page).first).to_contain_text("Cellar")
