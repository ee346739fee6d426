"""Times taps on the fight tracker, in the largest fight, at its start and after 50 full rounds."""

from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks import Row
from benchmarks.instruments import running_page, tap
from crux_rules.crux.combat import Attack, Begin, Fighter, Join, NextTurn, read_weapons, write_event
from crux_rules.crux.combat.fight import MOST_FIGHTERS, Event, replay
from tests.browser.steps.fight import fight_file, told
from tests.browser.steps.screen import choose_file, dialog, press, visit_screen

ROUNDS = 50
TAPS = 9
TARGET_MS = 100

# What to tap, and what to wait for: other parts of the page may change sooner.
_STEPS = {
    "a weapon": (".dock .strip:not(.offers) button", ".aiming"),
    "a target": ("[data-fighter]:enabled", ".play-dialog h2"),
    "Attack": (".play-dialog .primary", ".told p"),
    "Undo": (".onwards button", ".told p"),
    "Next turn": (".onwards .primary", ".told p"),
}


def log_of(rounds: int) -> list[str]:
    """Everyone has a row of their own, and attacks in every round. No one falls."""
    arms = read_weapons("Longsword, Medium shield")
    fighters = [Fighter(f"Fighter {at}", 999, weapons=arms, ap=2) for at in range(MOST_FIGHTERS)]
    events: list[Event] = [Join(tuple(fighters)), Begin()]
    order = [each.name for each in replay(events).fighters]
    for _ in range(rounds):
        for at, name in enumerate(order):
            events += [
                Attack(name, order[at - 1], "Longsword", "Dodge", seed=len(events)),
                NextTurn(),
            ]
    return [write_event(event) for event in events]


def _tap(page: Page, button: str, result: str) -> float:
    page.wait_for_timeout(100)
    return tap(page.locator(button).first, result)


def _times(site: Path, browser: Browser, rounds: int) -> dict[str, float]:
    with running_page(site, browser) as page:
        # It stops short of the round's last turn, so that the first taps end a round.
        choose_file(visit_screen(page), fight_file(log_of(rounds)[:-1]))
        press(dialog(page), "Import")
        press(page, "Back to the fight")
        told(page).wait_for()
        page.reload()
        told(page).wait_for()
        _tap(page, *_STEPS["Next turn"])
        times = {"ready": [page.evaluate("performance.now()")], "a round's end": []}
        for _ in range(TAPS):
            _tap(page, *_STEPS["Undo"])
            times["a round's end"].append(_tap(page, *_STEPS["Next turn"]))
        for _ in range(TAPS):
            for name, step in _STEPS.items():
                times.setdefault(name, []).append(_tap(page, *step))
    return {name: median(each) for name, each in times.items()}


def measure(site: Path, browser: Browser) -> list[Row]:
    early, late = (_times(site, browser, rounds) for rounds in (1, ROUNDS))
    fight = f"Fight of {MOST_FIGHTERS}, {ROUNDS} rounds logged"
    rows = [
        (
            f"{fight}: {name}, painted",
            f"{early[name]:.0f} ms with one round",
            f"{late[name]:.0f} ms ({late[name] / early[name]:.1f}×)",
            f"{TARGET_MS} ms, and 2×",
        )
        for name in [*_STEPS, "a round's end"]
    ]
    reloaded = (f"{early['ready']:,.0f} ms with one round", f"{late['ready']:,.0f} ms")
    return [*rows, (f"{fight}: from a reload to the first step taken", *reloaded, "")]
