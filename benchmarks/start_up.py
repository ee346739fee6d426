"""From navigation to the first live answer, against Pyodide as published starting alone."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page

from benchmarks import Row
from crux_site.assets.tools import NODE_MODULES
from tests.browser.steps.pages import PHONE, snapshot_saved
from tests.support.hosting import Host, launch_options

PROFILES = 5
RETURNS = 3
ADDRESS = "calculators/enchantment/"
FIRST_SUM = "?q=72+versus+38"

_BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'
_START_BARE = """() => new Promise(resolve => {
    const start = performance.now();
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = () => resolve(performance.now() - start);
})"""
_WATCH_FOR_LIVE = """
window.firstLive = new Promise(resolve => new MutationObserver(([{ target }]) => {
    const { state, searchAnswer } = target.dataset;
    if (state === "live" || searchAnswer === "") resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-state", "data-search-answer"] }))"""


Visit = Callable[[BrowserContext, str, bool], float]


def measure(site: Path, browser: Browser) -> list[Row]:
    bare_cold, bare_warm, cold, warm = against_pyodide(site, browser, _site)
    return [
        ratio_row("Return visit, to the first live answer", bare_warm, warm, "0.35"),
        ratio_row("First visit, to the first live answer", bare_cold, cold, "0.6"),
        ratio_row(
            "A cold first sum in search, against a cold calculator", *_colds(site, browser), "1.3"
        ),
    ]


def _colds(site: Path, browser: Browser) -> tuple[float, float]:
    """Medians of a calculator's first answer and of search's, each in a new profile."""

    def cold(url: str) -> float:
        with browser.new_context(viewport=PHONE) as context:
            return _until_live(context.new_page(), url)

    with Host(site) as host:
        runs = [(cold(host.url + ADDRESS), cold(host.url + FIRST_SUM)) for _ in range(PROFILES)]
    return median(run[0] for run in runs), median(run[1] for run in runs)


def against_pyodide(site: Path, browser: Browser, visit: Visit) -> list[float]:
    """Medians of Pyodide's first start and its later ones, then the same for `visit`."""
    with tempfile.TemporaryDirectory() as scratch:
        bare = shutil.copytree(NODE_MODULES / "pyodide", Path(scratch, "bare"))
        (bare / "worker.js").write_text(_BARE_WORKER)
        (bare / "index.html").write_text('<!doctype html><link rel="icon" href="data:,">')
        with Host(bare) as theirs, Host(site) as ours:
            # Taking turns shares out any drift in the machine's speed.
            runs = [
                (*_visits(browser, _bare, theirs.url), *_visits(browser, visit, ours.url))
                for _ in range(PROFILES)
            ]
    return [median(times) for times in zip(*runs, strict=True)]


def ratio_row(what: str, baseline: float, ours: float, target: str) -> Row:
    return what, f"{baseline:,.0f} ms", f"{ours:,.0f} ms, or {ours / baseline:.2f}", target


def _visits(browser: Browser, visit: Visit, url: str) -> tuple[float, float]:
    """A first visit, and the median of some returns, each in a new tab of one new profile."""
    with tempfile.TemporaryDirectory() as profile:
        launch = browser.browser_type.launch_persistent_context
        with launch(profile, viewport=PHONE, **launch_options()) as context:
            # The browser's own start-up is no part of either side's time.
            context.pages[0].wait_for_timeout(2000)
            first = visit(context, url, True)
            return first, median(visit(context, url, False) for _ in range(RETURNS))


def _bare(context: BrowserContext, url: str, _first: bool) -> float:
    with context.new_page() as page:
        page.goto(url)
        page.wait_for_timeout(500)
        return float(page.evaluate(_START_BARE))


def _until_live(page: Page, url: str) -> float:
    page.add_init_script(_WATCH_FOR_LIVE)
    page.wait_for_timeout(500)
    page.goto(url, wait_until="commit")
    return float(page.evaluate("firstLive"))


def _site(context: BrowserContext, url: str, first: bool) -> float:
    with context.new_page() as page:
        elapsed = _until_live(page, url + ADDRESS)
        if first:
            snapshot_saved(page)
            page.wait_for_selector("html[data-offline=ready]")
        return elapsed
