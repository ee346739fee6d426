"""Typing the first search on a site of 450 pages, most of them an owner's notes."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from benchmarks import Row
from benchmarks.search import ASK_OURS, TUNED, read_queries
from crux_site.plugin import build_site
from crux_site.search import INDEX
from tests.browser.steps.pages import PHONE
from tests.support.hosting import Host

PAGES = 450
SECTIONS_A_PAGE = 6
LINES_A_SECTION = 5
TYPED = "how much does a fast ship cost to build"
MS_BETWEEN_KEYS = 60

# An event's own time stamp is when the key went down, so this includes any wait for the page.
_WATCH = """() => {
    window.echoes = [];
    addEventListener("keydown", ({ timeStamp }) => {
        requestAnimationFrame(() => setTimeout(() => echoes.push(performance.now() - timeStamp)));
    });
    const start = performance.now();
    new MutationObserver(() => {
        if (!document.querySelector("[data-search-results] a")) return;
        window.firstResults ??= performance.now() - start;
    }).observe(document.body, { childList: true, subtree: true });
}"""


def measure(site: Path, browser: Browser) -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        notes, large = Path(scratch, "notes"), Path(scratch, "site")
        _write_notes(site, notes)
        build_site(large, pages=notes)
        usual, ours = _first_search(site, browser), _first_search(large, browser)
    for what, target in [
        ("the slowest key while it loads, until painted", "100 ms"),
        ("from opening it to the first results", ""),
        ("median query", "33 ms"),
        ("slowest query", "100 ms"),
    ]:
        baseline = f"{usual.pop(0):.0f} ms with no notes"
        yield f"Search at {PAGES} pages: {what}", baseline, f"{ours.pop(0):.0f} ms", target


def _write_notes(site: Path, folder: Path) -> None:
    """Each is as long as a rule page. It has the site's own sentences, and names of its own."""
    sections = json.loads((site / INDEX).read_bytes())["sections"]
    lines = [line for each in sections if each["kind"] == "rule" for line in each["lines"]]
    chance = Random(0)

    def name() -> str:
        syllables = (chance.choice("bdgklmrstv") + chance.choice("aeiou") for _ in range(3))
        return "".join(syllables).title()

    folder.mkdir()
    for number in range(PAGES - len(list(site.rglob("index.html")))):
        text = [f"# The {name()} of {name()}"]
        for _ in range(SECTIONS_A_PAGE):
            text += [f"## {name()} {name()}"]
            text += [f"{name()}: {line}" for line in chance.sample(lines, LINES_A_SECTION)]
        (folder / f"note-{number}.md").write_text("\n\n".join(text), "utf-8")


def _first_search(site: Path, browser: Browser) -> list[float]:
    with Host(site) as host, browser.new_context(viewport=PHONE, service_workers="block") as tabs:
        page = tabs.new_page()
        page.goto(host.url)
        page.evaluate(_WATCH)
        page.keyboard.press("/")
        page.keyboard.type(TYPED, delay=MS_BETWEEN_KEYS)
        page.wait_for_selector("[data-search-results] a")
        slowest_key, first = page.evaluate("[Math.max(...echoes), firstResults]")
        times = [time for _, time in page.evaluate(ASK_OURS, list(read_queries(TUNED)))]
        return [slowest_key, first, median(times), max(times)]
