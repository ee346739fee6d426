"""How quickly a whole fight's odds come: against the tracker's engine, and in the page."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import process_time

from playwright.sync_api import Browser, Page

from benchmarks import Row
from benchmarks.instruments import move, running_page
from benchmarks.largest import typing_row
from calculators.crux.encounter import ADVENTURERS
from calculators.crux.encounter.sides import MOST_BANDS
from calculators.kit.html.answer import query
from crux_rules.crux.combat.fight import MOST_FIGHTERS
from crux_rules.crux.encounters.sample import Sample
from tests.oracles.encounters import side, tracked_fight

_PIRATES = "6 Pirates {} (Cutlass 1D6+1, Leather 2)"
_TRACKED_FIGHTS = 40

# Times from an edit until the first figure is painted, and until the last.
_EDIT = """async foes => {
    const start = performance.now();
    const first = new Promise(resolve => new MutationObserver((_, watcher) => {
        watcher.disconnect();
        afterPaint(() => resolve(performance.now() - start));
    }).observe(document.querySelector("[data-part=answer]"), {
        subtree: true, childList: true, characterData: true,
    }));
    const last = await edit("foes", foes);
    return [await first, last.painted];
}"""


def measure(site: Path, browser: Browser) -> Iterator[Row]:
    yield _against_the_tracker()
    with running_page(site, browser) as page:
        move(page, "calculators/encounter/")
        yield from _edits(page)
        yield typing_row(page, "foes")
        yield _largest(page)


def _against_the_tracker() -> Row:
    party, foes = side(ADVENTURERS, party=True), side(_PIRATES.format(45))
    start = process_time()
    sample = Sample(party, foes)
    while not sample.is_complete:
        sample.play()
    middle = process_time()
    turns = sum(tracked_fight(party, foes, seed)["turns"] for seed in range(_TRACKED_FIGHTS))
    ours, tracker = sample.tally().turns / (middle - start), turns / (process_time() - middle)
    what = "Encounter: turns a second, four against six"
    return what, f"{tracker:,.0f}", f"{ours:,.0f}, {ours / tracker:.0f} times", "30 times"


def _edits(page: Page) -> Iterator[Row]:
    """Each skill is new, so no attack's odds are known beforehand."""
    times = [page.evaluate(_EDIT, _PIRATES.format(skill)) for skill in range(41, 50)]
    margin = page.locator("[data-figure=margin]").get_attribute("data-value")
    assert float(margin or 1) <= 0.02
    for at, (what, target) in enumerate([("a first figure", "300 ms"), ("±2 points", "2,000 ms")]):
        taken = [each[at] for each in times]
        ours = f"median {median(taken):,.0f} ms, worst {max(taken):,.0f} ms"
        yield f"Encounter: {what}, four against six", "", ours, target


def _largest(page: Page) -> Row:
    kinds = MOST_BANDS // 2

    def army(skill: int) -> str:
        counts = [len(range(at, MOST_FIGHTERS // 2, kinds)) for at in range(kinds)]
        return "\n".join(
            f"{count}x Guard {chr(65 + at)} {skill + 2 * at} (Scimitar, Dagger, HP {10 + at})"
            for at, count in enumerate(counts)
        )

    taken = move(page, f"calculators/encounter/{query({'party': army(50), 'foes': army(51)})}")
    assert not page.locator("crux-calculator[data-errors]").count()
    what = f"Encounter: the worker's heap after {MOST_FIGHTERS} fighters of {MOST_BANDS} kinds"
    heap = f"{page.evaluate('heap') / 2**20:.0f} MB"
    return what, f"{taken['painted'] / 1000:.0f} s to finish", heap, "32 MB"
