"""A page whose Python is running, fitted out to time its answers."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page

from tests.browser.steps.pages import PHONE
from tests.support.hosting import Host

_INSTRUMENTS = """
window.Worker = class extends Worker {
    constructor(...parts) {
        super(...parts);
        window.workers = (window.workers ?? 0) + 1;
        this.addEventListener("message", ({ data }) => {
            window.firstHeap ??= data.heap;
            window.heap = data.heap ?? window.heap;
        });
    }
};
// A message posted from an animation frame arrives once that frame has been painted.
window.afterPaint = act => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = act;
    requestAnimationFrame(() => port2.postMessage(0));
};
window.untilPainted = act => new Promise(resolve => {
    const start = performance.now();
    const watcher = new MutationObserver(() => {
        if (!document.querySelector("crux-calculator[data-state=live]")) return;
        watcher.disconnect();
        const live = performance.now() - start;
        afterPaint(() => resolve({ live, painted: performance.now() - start }));
    });
    watcher.observe(document, { subtree: true, attributeFilter: ["data-state"] });
    act();
});
window.edit = (name, value) => untilPainted(() => {
    const control = document.querySelector(`form [name=${name}]`);
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
});
"""
_MOVE = """address => untilPainted(() => {
    const href = new URL(address, document.querySelector(".brand").href);
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
})"""
_TAP = """(button, result) => new Promise(resolve => {
    const start = performance.now();
    const shown = () => document.querySelector(result)?.textContent;
    const before = shown();
    const watcher = new MutationObserver(() => {
        if (!shown() || shown() === before) return;
        watcher.disconnect();
        afterPaint(() => resolve(performance.now() - start));
    });
    watcher.observe(document, { subtree: true, childList: true, characterData: true });
    button.click();
})"""


@contextmanager
def running_page(site: Path, browser: Browser) -> Iterator[Page]:
    with Host(site) as host, browser.new_page(viewport=PHONE, base_url=host.url) as page:
        page.add_init_script(_INSTRUMENTS)
        page.goto("calculators/ship/")
        page.wait_for_selector("html[data-offline=ready]")
        page.wait_for_timeout(3000)
        yield page


def tap(button: Locator, result: str) -> float:
    """The milliseconds until new text is painted in the element that `result` selects."""
    return float(button.evaluate(_TAP, result))


def move(page: Page, address: str) -> dict[str, float]:
    """Follows a link. Gives the milliseconds until its answer is `live`, and `painted`."""
    page.wait_for_timeout(300)
    return dict(page.evaluate(_MOVE, address))
