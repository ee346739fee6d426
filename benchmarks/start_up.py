"""From navigation to the first live answer, against Pyodide as published starting alone."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext

from benchmarks import Row
from crux_site.assets.tools import NODE_MODULES
from tests.browser.steps.pages import PHONE, snapshot_saved
from tests.support.hosting import Host, launch_options

PROFILES = 5
RETURNS = 3
ADDRESS = "calculators/enchantment/"

_BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'
_START_BARE = """() => new Promise(resolve => {
    const start = performance.now();
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = () => resolve(performance.now() - start);
})"""
_WATCH_FOR_LIVE = """
window.firstLive = new Promise(resolve => new MutationObserver(([{ target }]) => {
    if (target.dataset.state === "live") resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }))"""


Visit = Callable[[BrowserContext, str, bool], float]


def measure(site: Path, browser: Browser) -> list[Row]:
    bare_cold, bare_warm, cold, warm = against_pyodide(site, browser, _site)
    return [
        ratio_row("Return visit, to the first live answer", bare_warm, warm, "0.35"),
        ratio_row("First visit, to the first live answer", bare_cold, cold, "0.6"),
    ]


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


def _site(context: BrowserContext, url: str, first: bool) -> float:
    with context.new_page() as page:
        page.add_init_script(_WATCH_FOR_LIVE)
        page.wait_for_timeout(500)
        page.goto(url + ADDRESS, wait_until="commit")
        elapsed = float(page.evaluate("firstLive"))
        if first:
            snapshot_saved(page)
            page.wait_for_selector("html[data-offline=ready]")
        return elapsed
