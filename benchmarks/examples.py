"""Live examples in the rules: how soon the first edit is answered, and what their pages weigh."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext

from benchmarks import Row
from benchmarks.start_up import against_pyodide, ratio_row
from tests.browser.steps.pages import PHONE, snapshot_saved
from tests.support.hosting import Host

ADDRESS = "gm-tools/enchanted-items/"

# The example is far down its page, so nothing has started Python before it comes into view.
_EDIT_AFTER_A_SECOND = """async () => {
    if (performance.getEntriesByName("python-ready").length) throw new Error("Started too soon");
    const example = document.querySelector("crux-try[aria-label*=potion]");
    example.scrollIntoView();
    await new Promise(resolve => setTimeout(resolve, 1000));
    const control = example.querySelector("[name=intensity]");
    const start = performance.now();
    control.value = "3";
    control.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(resolve => new MutationObserver(() => {
        if (example.dataset.state === "live") resolve();
    }).observe(example, { attributeFilter: ["data-state"] }));
    await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
}"""


def measure(site: Path, browser: Browser) -> Iterator[Row]:
    _, bare, _, edit = against_pyodide(site, browser, _edit)
    yield ratio_row("Return visit, an example's first edit to its answer", bare, edit, "0.05")
    size, address = max(_weights(site, browser))
    what = f"The heaviest page with an example, gzipped, Python aside: `{address}`"
    yield what, "", f"{size / 1000:.0f} KB", "150 KB"


def _edit(context: BrowserContext, url: str, first: bool) -> float:
    with context.new_page() as page:
        page.goto(url + ADDRESS)
        page.wait_for_timeout(500)
        elapsed = float(page.evaluate(_EDIT_AFTER_A_SECOND))
        if first:
            snapshot_saved(page)
            page.wait_for_selector("html[data-offline=ready]")
        return elapsed


def _weights(site: Path, browser: Browser) -> Iterator[tuple[int, str]]:
    pages = (file for file in site.rglob("index.html") if b"<crux-try" in file.read_bytes())
    with Host(site) as host:
        for file in pages:
            address = f"{file.parent.relative_to(site).as_posix()}/"
            with browser.new_page(viewport=PHONE, service_workers="block") as page:
                page.route("**/worker-*", lambda route: route.abort())
                host.requests.clear()
                page.goto(host.url + address, wait_until="networkidle")
            files = [site / re.sub("/$", "/index.html", path) for path in host.requests]
            yield sum(len(gzip.compress(each.read_bytes())) for each in files), address
