"""How long the backward questions take, and whether typing has to wait for them."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks import Row
from benchmarks.instruments import move, running_page
from benchmarks.largest import typing_row
from calculators.kit.html.answer import query

_SKILLS = range(41, 61)
_FORT = {"a_size": "1000", "a_tactics": "60", "b_size": "400", "b_position": "fortified"}

# A calculator, its question, and a skill whose every change makes it work that out afresh.
_QUESTIONS = {
    "Enchantment: how far can the maker go, with every dial in play?": (
        "enchantment",
        {"kind": "charged", "charges": "2", "intensity": "1", "intensity2": "1", "intensity3": "1"}
        | {"shaping": "60", "pow": "100", "int": "20", "enchanter": "1", "trigger": "1"},
        "shaping",
    ),
    "Battle: what gets me to 70%?": ("battle", _FORT | {"want": "70"}, "b_tactics"),
    "Test: what is a fair match?": (
        "test",
        {"skill": "45", "dice": "3", "vs_skill": "40", "vs_dice": "-3", "want": "99"},
        "vs_skill",
    ),
    "Skill Roll: what is a fair match?": (
        "core-roll",
        {"skill": "45", "grade": "hard", "vs_skill": "40", "want": "70"},
        "vs_skill",
    ),
    "Ship: the best for a fight, of every hull and mix of features": (
        "ship",
        {
            "budget": "1000000",
            "goal": "fight",
            "vs_hull": "ship",
            "vs_weapons": "100",
            "vs_captain": "40",
        },
        "vs_captain",
    ),
}


def measure(site: Path, browser: Browser) -> Iterator[Row]:
    with running_page(site, browser) as page:
        for what, (name, inputs, field) in _QUESTIONS.items():
            first = move(page, f"calculators/{name}/{query(inputs)}")["painted"]
            times = [page.evaluate(f"edit({field!r}, {skill})")["painted"] for skill in _SKILLS]
            assert not page.locator("crux-calculator[data-errors]").count(), what
            ours = f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
            yield what, f"{first:.0f} ms with its page", ours, "300 ms"
            yield typing_row(page, field)
