"""Generated notes, and how the time of a build grows with their number."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from benchmarks import Row
from crux_site.plugin import build_site
from crux_site.search import INDEX

FEW, MANY = 100, 1000
SECTIONS_A_PAGE = 6
LINES_A_SECTION = 5


def write_notes(site: Path, folder: Path, count: int) -> Path:
    """Each is as long as a rule page. It has the site's own sentences, and names of its own."""
    sections = json.loads((site / INDEX).read_bytes())["sections"]
    lines = [line for each in sections if each["kind"] == "rule" for line in each["lines"]]
    chance = Random(0)

    def name() -> str:
        syllables = (chance.choice("bdgklmrstv") + chance.choice("aeiou") for _ in range(3))
        return "".join(syllables).title()

    def other() -> str:
        return f"note-{chance.randrange(count)}"

    folder.mkdir()
    for number in range(count):
        text = [f"# The {name()} of {name()}", f"See [[{other()}]]. %%{name()}%% ^lead"]
        text += [f"![[{other()}#^lead]]"]
        for _ in range(SECTIONS_A_PAGE):
            text += [f"## {name()} {name()}"]
            text += [f"{name()}: {line}" for line in chance.sample(lines, LINES_A_SECTION)]
        (folder / f"note-{number}.md").write_text("\n\n".join(text), "utf-8")
    return folder


def measure(site: Path, browser: Browser) -> Iterator[Row]:
    few, many = (_cpu_seconds(site, count) for count in (FEW, MANY))
    yield (
        f"A build with {MANY:,} notes, in CPU time",
        f"{few:.1f} s with {FEW}",
        f"{many:.1f} s, {many / few:.1f} times",
        "about 10 times",
    )


def _cpu_seconds(site: Path, count: int) -> float:
    with TemporaryDirectory() as scratch:
        notes = write_notes(site, Path(scratch, "notes"), count)
        start = time.process_time()
        build_site(Path(scratch, "site"), pages=notes)
        return time.process_time() - start
