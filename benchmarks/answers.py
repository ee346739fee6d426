"""How long answers take once Python is running, and what they do to its memory."""

import random
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks import Row, percentile
from benchmarks.instruments import move, running_page
from calculators import NAMES
from calculators.catalogue import load
from tests.browser.steps.pages import follow, live

EDITS = 100
FRAME_MS = 1000 / 60
# A sampled answer comes in stages, and has a benchmark of its own.
_EXACT = [name for name in NAMES if name != "encounter"]

# A field that the whole answer rests on, and values for it that seldom repeat.
_EDITED = {
    "test": ("skill", range(10, 100)),
    "enchantment": ("shaping", range(51, 100)),
    "plunder": ("group", range(1, 200)),
    "ship": ("weapons", range(0, 101, 10)),
    "voyage": ("miles", range(500, 4000)),
    "naval": ("a_captain", range(10, 100)),
    "battle": ("a_tactics", range(10, 100)),
    "character": ("str", range(8, 16)),
    "npc": ("line", [f"Guard {skill} (Spear 1D8, Leather 2)" for skill in range(10, 100)]),
    "attack": ("skill", range(10, 100)),
    "adventure": ("con", range(3, 22)),
    "core-roll": ("skill", range(10, 150)),
    "core-fatigue": ("con", range(3, 22)),
    "core-luck": ("damage", range(1, 40)),
    "core-break": ("skill", range(10, 100)),
}

_EDIT = """async ([name, edits]) => {
    const times = [];
    for (const [value, pause] of edits) {
        await new Promise(requestAnimationFrame);
        await new Promise(resolve => setTimeout(resolve, pause));
        times.push(await edit(name, value));
    }
    return times;
}"""


def measure(site: Path, browser: Browser) -> Iterator[Row]:
    with running_page(site, browser) as page:
        yield _moves(page)
        yield from (_edits(page, name) for name in _EXACT)
        first, last = (size / 2**20 for size in page.evaluate("[firstHeap, heap]"))
        answers = f"Worker heap after {EDITS * len(_EXACT):,} answers"
        yield answers, f"{first:.0f} MB after one", f"{last:.0f} MB", "within 10%, and 32 MB"


def _moves(page: Page) -> Row:
    times = [move(page, f"calculators/{name}/")["live"] for name in _EXACT]
    ours = f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
    starts = page.evaluate("workers") - 1
    return (
        "Moving to another calculator, to its live answer",
        "",
        f"{ours}, {starts} more starts",
        "100 ms, and none",
    )


def _edits(page: Page, name: str) -> Row:
    follow(page, f"calculators/{name}/")
    live(page)
    field, values = _EDITED[name]
    assert field in load(name).fields
    # Typing lands at every point between two frames, so the edits are spread evenly over three.
    pauses = [FRAME_MS * (3 + 3 * place / EDITS) for place in range(EDITS)]
    chance = random.Random(name)
    chance.shuffle(pauses)
    edits = [(str(chance.choice(values)), pause) for pause in pauses]
    times = page.evaluate(_EDIT, [field, edits])
    in_page, painted = ([each[stage] for each in times] for stage in ("live", "painted"))
    ours = f"{median(painted):.1f} ms, {percentile(painted, 95):.0f} ms"
    before = f"in the page after {median(in_page):.0f} ms"
    return f"An edit to the painted answer: `{name}`", before, ours, "median 33 ms, 95th 100 ms"
