"""Typing the first search on a site of 450 pages, most of them an owner's notes."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from benchmarks import Row
from benchmarks.notes import write_notes
from benchmarks.search import TUNED, read_queries
from crux_site.plugin import build_site
from tests.browser.steps.pages import PHONE
from tests.support.hosting import Host

PAGES = 450
RUNS = 5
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
        const status = document.querySelector(".search [role=status]").textContent;
        if (!status.startsWith("Still")) window.allResults ??= performance.now() - start;
    }).observe(document.body, { childList: true, subtree: true });
}"""
# A large site searches after the next paint, so this includes the wait for that.
_ASK = """async queries => {
    const [box, times] = [document.querySelector(".search input"), []];
    for (const query of queries) {
        box.value = query;
        const start = performance.now();
        box.dispatchEvent(new Event("input"));
        await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
        document.querySelector("[data-search-results] a")?.getBoundingClientRect();
        times.push(performance.now() - start);
    }
    return times;
}"""


def measure(site: Path, browser: Browser) -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        count, large = PAGES - len(list(site.rglob("index.html"))), Path(scratch, "site")
        build_site(large, pages=write_notes(site, Path(scratch, "notes"), count))
        yield from compare(site, large, browser)


def compare(site: Path, large: Path, browser: Browser) -> Iterator[Row]:
    # By turns, so that a busy machine slows both alike.
    runs = [[_first_search(each, browser) for each in (site, large)] for _ in range(RUNS)]
    usual, ours = ([*map(median, zip(*each, strict=True))] for each in zip(*runs, strict=True))
    for what, target in [
        ("the slowest key while it loads, until painted", "100 ms"),
        ("from opening it to the first results", "within twice"),
        ("from opening it until all the notes' text is searched", ""),
        ("median query", "33 ms"),
        ("slowest query", "100 ms"),
    ]:
        baseline = f"{usual.pop(0):.0f} ms with no notes"
        yield f"Search at {PAGES} pages: {what}", baseline, f"{ours.pop(0):.0f} ms", target


def _first_search(site: Path, browser: Browser) -> list[float]:
    with Host(site) as host, browser.new_context(viewport=PHONE, service_workers="block") as tabs:
        page = tabs.new_page()
        page.goto(host.url)
        page.evaluate(_WATCH)
        page.keyboard.press("/")
        page.keyboard.type(TYPED, delay=MS_BETWEEN_KEYS)
        page.wait_for_function("window.allResults")
        loading = page.evaluate("[Math.max(...echoes), firstResults, allResults]")
        times = page.evaluate(_ASK, list(read_queries(TUNED)))
        return [*loading, median(times), max(times)]
