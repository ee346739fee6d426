"""Times the GM screen: until its cards are painted, and for an edit among few or many."""

from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from tests.browser.steps.pages import PHONE
from tests.browser.steps.screen import KEPT, brig, open_screen, press, visit_screen
from tests.support.hosting import Host

RUNS = 5
EDITS = 31
FEW, MANY, MOST = 50, 500, 2000
SHORT_HISTORY, LONG_HISTORY = 20, 2000
TARGET_MS = 300

# A task queued from an animation frame runs once that frame has been painted.
TIME_THE_PAINT = """
window.painted = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("crux-screen[data-cards]")) return;
    observer.disconnect();
    const cards = document.querySelectorAll(".card:has(dd), .card[data-kind=rule]").length;
    requestAnimationFrame(() => setTimeout(() => resolve([performance.now(), cards])));
  }).observe(document, { subtree: true, attributeFilter: ["data-cards"] });
});
"""

# The edit is made as a frame begins, so that no waiting for the frame hides its cost.
TIME_AN_EDIT = """control => new Promise(resolve => requestAnimationFrame(() => {
  const start = performance.now();
  if (control.matches("button")) control.click();
  else document.execCommand("insertText", false, "x");
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(performance.now() - start);
  port2.postMessage(0);
}))"""


def varied(count: int) -> list[dict[str, Any]]:
    """A campaign with every kind of card, over and over."""
    cards = []
    for place, card in enumerate(islice(cycle(KEPT), count)):
        lap = place // len(KEPT)
        ids = {key: f"{card[key]}-{lap}" for key in ("id", "maker") if key in card}
        # As after a site update, every card is due to be refreshed.
        cards.append(card | ids | {"order": place, "stamp": "outdated"})
    return cards


def with_history(entries: int) -> list[dict[str, Any]]:
    """One ship, damaged and mended in turn."""
    history = [
        {"id": f"entry{at}", "at": at, "source": "Sea Wolf's voyage", "clock": {"1gsbyf3": 1}}
        | {"by": {"structure": 5 if at % 2 else -5}}
        for at in range(1, entries + 1)
    ]
    return [brig("Sea Wolf", history=history)]


def paint_ms(browser: Browser, host: Host, cards: list[dict[str, Any]]) -> float:
    with browser.new_context(viewport=PHONE, service_workers="block", base_url=host.url) as context:
        page = context.new_page()
        # Python never loads, so nothing that is timed can have waited for it.
        host.intercept = lambda path: 503 if "/worker-" in path else None
        if count := len(cards):
            open_screen(page, cards, python=True, shut=True)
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


def edit_ms(browser: Browser, host: Host, cards: list[dict[str, Any]]) -> dict[str, float]:
    with browser.new_context(viewport=PHONE, service_workers="block", base_url=host.url) as context:
        page = open_screen(context.new_page(), cards, shut=True)
        ship = page.get_by_role("article", name="Sea Wolf").first
        ship.locator("summary").click()
        press(ship, "Edit")
        note, lower = ship.get_by_label("Note"), ship.get_by_label("Lower Structure", exact=True)
        times = {}
        for what, found in {"a key press": note, "a stepper tap": lower}.items():
            control = found.element_handle()
            control.focus()
            page.wait_for_timeout(500)
            times[what] = median(control.evaluate(TIME_AN_EDIT) for _ in range(EDITS))
        if f"{35 - EDITS}/40" not in ship.inner_text() or "x" * EDITS not in note.input_value():
            raise RuntimeError("The edits that were timed did not reach the card")
        return times


def measure(site: Path, browser: Browser) -> list[tuple[str, str, str, str]]:
    with Host(site) as host:
        empty, few, many = (paint_ms(browser, host, varied(n)) for n in (0, FEW, MANY))
        small, large = (edit_ms(browser, host, varied(n)) for n in (FEW, MOST))
        ships = [with_history(n) for n in (SHORT_HISTORY, LONG_HISTORY)]
        histories = {"cards": [paint_ms(browser, host, each) for each in ships]}
        histories["a stepper tap"] = [edit_ms(browser, host, it)["a stepper tap"] for it in ships]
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
        *(
            (
                f"GM screen: {what} painted, among {MOST:,} cards",
                f"{small[what]:.1f} ms among {FEW}",
                f"{large[what]:.1f} ms ({large[what] / small[what]:.1f}×)",
                "2×",
            )
            for what in small
        ),
        *(
            (
                f"GM screen: {what} painted, with {LONG_HISTORY:,} entries of history",
                f"{short:.1f} ms with {SHORT_HISTORY}",
                f"{long:.1f} ms ({long / short:.1f}×)",
                "2×",
            )
            for what, (short, long) in histories.items()
        ),
    ]
