"""How long the largest inputs take, and whether typing has to wait for them."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from benchmarks import Row
from benchmarks.instruments import move, running_page
from calculators.kit.html.answer import query
from tests.browser.steps.pages import live

KEYS = 20
MS_BETWEEN_KEYS = 60


class Case(NamedTuple):
    """`inputs` makes the most work of a size. `field` is the one that holds it."""

    calculator: str
    field: str
    limit: int
    inputs: Callable[[int], dict[str, str]]


_WARSHIP = {"masts": "3", "features": "armoured", "weapons": "10"}
_WARSHIPS = {f"{side}_{key}": text for side in "ab" for key, text in _WARSHIP.items()}
_ARMIES = [f"{side}{place}" for side in "ab" for place in ("", 2, 3, 4)]
_CASES = {
    "Eight armies of 10,000,000": Case(
        "battle",
        "a_size",
        10_000_000,
        lambda size: {f"{army}_size": str(size) for army in _ARMIES} | {"seed": "1"},
    ),
    "A voyage of 3,650 days, rolled": Case(
        "voyage", "miles", 3_650, lambda days: _WARSHIP | {"miles": str(80 * days), "seed": "1"}
    ),
    "A duel of 200 rounds": Case(
        "naval", "rounds", 200, lambda rounds: _WARSHIPS | {"rounds": str(rounds)}
    ),
    "100D1000 against 1,000 AP and HP": Case(
        "core-break",
        "damage",
        100,
        lambda dice: {"skill": "5", "damage": f"{dice}D1000", "ap": "1000", "hp": "1000"},
    ),
    "1D4 against 1,000 HP": Case(
        "core-break",
        "hp",
        1_000,
        lambda hp: {"skill": "5", "damage": "1D4", "ap": "3", "hp": str(hp)},
    ),
    "An NPC line of 2,000 characters": Case(
        "npc", "line", 2_000, lambda length: {"line": f"Guard 50 ({'a, ' * (length // 3 - 4)})"}
    ),
}

# An event's own time stamp is when the key went down, so this includes any wait for the page.
_TIME_KEYS = """control => {
    window.echoes = [];
    control.focus();
    control.setSelectionRange(control.value.length, control.value.length);
    control.addEventListener("keydown", ({ timeStamp }) => {
        afterPaint(() => echoes.push(performance.now() - timeStamp));
    });
}"""


def measure(site: Path, browser: Browser) -> Iterator[Row]:
    with running_page(site, browser) as page:
        for what, case in _CASES.items():
            tenth, whole = (
                move(page, f"calculators/{case.calculator}/{query(case.inputs(size))}")["painted"]
                for size in (case.limit // 10, case.limit)
            )
            assert not page.locator("crux-calculator[data-errors]").count(), what
            yield what, f"{tenth:.0f} ms at a tenth", f"{whole:.0f} ms", "500 ms"
            yield typing_row(page, case.field)


def typing_row(page: Page, field: str) -> Row:
    """Deletes and retypes the last character, with real keys and no wait for the answers."""
    control = page.locator(f"form [name={field}]")
    text = control.input_value()
    control.evaluate(_TIME_KEYS)
    page.wait_for_timeout(300)
    for key in ["Backspace", text[-1]] * (KEYS // 2):
        page.keyboard.press(key, delay=MS_BETWEEN_KEYS)
    live(page)
    assert control.input_value() == text
    echoes: list[float] = page.evaluate("echoes")
    assert len(echoes) == KEYS
    slowest = f"{max(echoes):.0f} ms"
    return "Typing in it: the slowest key, until painted", "", slowest, "never blocks"
