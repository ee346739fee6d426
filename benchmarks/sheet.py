"""Times taps on a character sheet, with a short history and with a long one."""

from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks import Row
from benchmarks.instruments import running_page, tap
from tests.browser.steps.sheet import open_sheet

SHORT_HISTORY, LONG_HISTORY = 20, 2000
TAPS = 15
TARGET_MS = 100

_RESULT, _HIDE = "[data-roll-result] b", "[aria-label='Hide this result']"
# The button, what it shows, and the button that puts that away again.
_STEPS = {
    "a skill": ("Perception", _RESULT, _HIDE),
    "a shot, which adds to the history": ("Shortbow", _RESULT, _HIDE),
    "Rest, which opens a dialog": ("Rest", ".play-dialog h2", ".play-dialog .quiet"),
}


def history_of(entries: int) -> list[dict[str, object]]:
    """Arrows bought, and then hits and healing in turn, as the sheet writes them."""
    return [
        {"id": f"entry{at}", "at": at, "source": "A hit for 7", "clock": {"1gsbyf3": 1}}
        | {"by": {"hp": 5 if at % 2 else -5} if at > 1 else {"gear:Arrows": 30}}
        | {"asked": ["hit", {"amount": "7"}]}
        for at in range(1, entries + 1)
    ]


def _times(site: Path, browser: Browser, entries: int) -> dict[str, float]:
    with running_page(site, browser) as page:
        open_sheet(page, history=history_of(entries), inputs={"weapons": "Shortbow"})
        times: dict[str, list[float]] = {name: [] for name in _STEPS}
        for _ in range(TAPS):
            for name, (button, shown, closer) in _STEPS.items():
                page.wait_for_timeout(150)
                times[name].append(tap(page.get_by_role("button", name=button).first, shown))
                page.locator(closer).dispatch_event("click")
    return {name: median(each) for name, each in times.items()}


def measure(site: Path, browser: Browser) -> list[Row]:
    short, long = (_times(site, browser, entries) for entries in (SHORT_HISTORY, LONG_HISTORY))
    return [
        (
            f"Sheet, {LONG_HISTORY:,} entries of history: {name}, painted",
            f"{short[name]:.0f} ms with {SHORT_HISTORY}",
            f"{long[name]:.0f} ms ({long[name] / short[name]:.1f}×)",
            f"{TARGET_MS} ms, and 2×",
        )
        for name in _STEPS
    ]
