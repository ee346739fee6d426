"""Times the GM screen, from the start of navigation until its cards are painted."""

from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from tests.browser.pages import PHONE
from tests.browser.screen import KEPT, open_screen, visit_screen
from tests.hosting import Host

RUNS = 5
FEW, MANY = 50, 500
TARGET_MS = 300

# A task queued from an animation frame runs once that frame has been painted.
TIME_THE_PAINT = """
window.painted = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("crux-screen[data-cards]")) return;
    observer.disconnect();
    const cards = document.querySelectorAll(".card:has(dd, details)").length;
    requestAnimationFrame(() => setTimeout(() => resolve([performance.now(), cards])));
  }).observe(document, { subtree: true, attributeFilter: ["data-cards"] });
});
"""


def varied(count: int) -> list[dict[str, Any]]:
    """A campaign with every kind of card, over and over."""
    cards = []
    for place, card in enumerate(islice(cycle(KEPT), count)):
        lap = place // len(KEPT)
        ids = {key: f"{card[key]}-{lap}" for key in ("id", "maker") if key in card}
        # As after a site update, every card is due to be refreshed.
        cards.append(card | ids | {"order": place, "stamp": "outdated"})
    return cards


def paint_ms(browser: Browser, host: Host, count: int) -> float:
    with browser.new_context(viewport=PHONE, service_workers="block", base_url=host.url) as context:
        page = context.new_page()
        # Python never loads, so nothing that is timed can have waited for it.
        host.intercept = lambda path: 503 if "/worker-" in path else None
        if count:
            open_screen(page, varied(count), python=True)
        else:
            visit_screen(page)
        page.add_init_script(TIME_THE_PAINT)
        times = []
        for _ in range(RUNS):
            page.goto("about:blank")
            page.goto("screen/")
            elapsed, shown = page.evaluate("painted")
            if shown != count:
                raise RuntimeError(f"{shown} of {count} cards were painted with their figures")
            times.append(elapsed)
        return median(times)


def measure(site: Path, browser: Browser) -> list[tuple[str, str, str, str]]:
    with Host(site) as host:
        empty, few, many = (paint_ms(browser, host, count) for count in (0, FEW, MANY))
    return [
        (
            f"GM screen: {FEW} cards painted, without Python",
            f"{empty:.0f} ms with none",
            f"{few:.0f} ms",
            f"{TARGET_MS} ms",
        ),
        (
            f"GM screen: {MANY} cards painted",
            f"{few:.0f} ms with {FEW}",
            f"{many:.0f} ms ({many / few:.1f}×)",
            f"{MANY // FEW}×",
        ),
    ]
