"""How long answers take once Python is running, and what they do to its memory."""

import random
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks import Row, percentile
from calculators import NAMES
from calculators.catalogue import load
from calculators.kit.answer_html import query
from tests.browser.pages import PHONE, follow, live
from tests.hosting import Host

EDITS = 100
FRAME_MS = 1000 / 60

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
    "core-roll": ("skill", range(10, 150)),
    "core-fatigue": ("con", range(3, 22)),
    "core-luck": ("damage", range(1, 40)),
    "core-break": ("skill", range(10, 100)),
}
_WARSHIP = {"masts": "3", "features": "armoured", "weapons": "10"}
_ARMIES = [f"{side}{place}" for side in "ab" for place in ("", 2, 3, 4)]
# The limit itself, a tenth of it, and what else it takes to make the most work of it.
_LARGEST = {
    "Eight armies of 10,000,000": (
        "battle",
        lambda size: {f"{army}_size": str(size) for army in _ARMIES} | {"seed": "1"},
        10_000_000,
    ),
    "A voyage of 3,650 days, rolled": (
        "voyage",
        lambda days: _WARSHIP | {"miles": str(80 * days), "seed": "1"},
        3_650,
    ),
    "A duel of 200 rounds": (
        "naval",
        lambda rounds: (
            {f"{side}_{key}": text for side in "ab" for key, text in _WARSHIP.items()}
            | {"rounds": str(rounds)}
        ),
        200,
    ),
    "100D1000 against 1,000 AP and HP": (
        "core-break",
        lambda dice: {"skill": "5", "damage": f"{dice}D1000", "ap": "1000", "hp": "1000"},
        100,
    ),
    "1D4 against 1,000 HP": (
        "core-break",
        lambda hp: {"skill": "5", "damage": "1D4", "ap": "3", "hp": str(hp)},
        1_000,
    ),
    "An NPC line of 2,000 characters": (
        "npc",
        lambda length: {"line": f"Guard 50 ({'a, ' * (length // 3 - 4)})"},
        2_000,
    ),
}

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
window.untilPainted = act => new Promise(resolve => {
    const start = performance.now();
    const watcher = new MutationObserver(() => {
        if (!document.querySelector("crux-calculator[data-state=live]")) return;
        watcher.disconnect();
        const live = performance.now() - start;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ live, painted: performance.now() - start });
        requestAnimationFrame(() => port2.postMessage(0));
    });
    watcher.observe(document, { subtree: true, attributeFilter: ["data-state"] });
    act();
});
window.longestTask = 0;
new PerformanceObserver(list => {
    for (const task of list.getEntries()) longestTask = Math.max(longestTask, task.duration);
}).observe({ type: "longtask" });
"""
_EDIT = """async ([name, edits]) => {
    const control = document.querySelector(`form [name=${name}]`);
    const times = [];
    for (const [value, pause] of edits) {
        await new Promise(requestAnimationFrame);
        await new Promise(resolve => setTimeout(resolve, pause));
        times.push(await untilPainted(() => {
            control.value = value;
            control.dispatchEvent(new Event("input", { bubbles: true }));
        }));
    }
    return times;
}"""
_MOVE = """address => untilPainted(() => {
    const href = new URL(address, document.querySelector(".brand").href);
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
})"""


def measure(site: Path, browser: Browser) -> Iterator[Row]:
    with Host(site) as host, browser.new_page(viewport=PHONE, base_url=host.url) as page:
        page.add_init_script(_INSTRUMENTS)
        page.goto("calculators/ship/")
        page.wait_for_selector("html[data-offline=ready]")
        page.wait_for_timeout(3000)
        page.evaluate("longestTask = 0")
        yield _moves(page)
        yield from (_edits(page, name) for name in NAMES)
        first, last = (size / 2**20 for size in page.evaluate("[firstHeap, heap]"))
        answers = f"Worker heap after {EDITS * len(NAMES):,} answers"
        yield answers, f"{first:.0f} MB after one", f"{last:.0f} MB", "within 10%, and 32 MB"
        yield from _largest(page)


def _moves(page: Page) -> Row:
    times = [_move(page, f"calculators/{name}/")["live"] for name in NAMES]
    ours = f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
    starts = page.evaluate("workers") - 1
    return (
        "Moving to another calculator, to its live answer",
        "",
        f"{ours}, {starts} more starts",
        "100 ms, and none",
    )


def _move(page: Page, address: str) -> dict[str, float]:
    page.wait_for_timeout(300)
    return dict(page.evaluate(_MOVE, address))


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
    return f"An edit to the painted answer: `{name}`", before, ours, "median 16 ms, 95th 50 ms"


def _largest(page: Page) -> Iterator[Row]:
    for what, (name, inputs, limit) in _LARGEST.items():
        tenth, whole = (
            _move(page, f"calculators/{name}/{query(inputs(size))}")["painted"]
            for size in (limit // 10, limit)
        )
        assert not page.locator("crux-calculator[data-errors]").count(), what
        yield what, f"{tenth:.0f} ms at a tenth", f"{whole:.0f} ms", "500 ms"
    longest = page.evaluate("longestTask")
    ours = f"{longest:.0f} ms" if longest else "under 50 ms"
    yield (
        "The main thread's longest task, once the first page has loaded",
        "",
        ours,
        "typing never blocks",
    )
