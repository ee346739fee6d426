"""Measures the site's search beside Material's own, on the same pages.

The queries are model-labelled, each with the addresses that answer it. The ranking was tuned on
those in TUNED. Never tune it on HELD_OUT, which show what to expect of new ones.
"""

import csv
import gzip
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bs4 import BeautifulSoup
from mkdocs.commands.build import build
from mkdocs.config import load_config
from playwright.sync_api import Browser

from benchmarks import Row
from benchmarks.instruments import running_page
from crux_site.search import INDEX
from crux_site.search.sections import NOT_BODY_TEXT
from tests.browser.steps.pages import PHONE
from tests.support.hosting import Host
from tests.support.questions import CALCULATIONS

TUNED = ("search_queries.tsv", "search_queries_later.tsv")
# About adventuring, Shaping, Talents and creatures. Some aliases were added for these.
TABLE = "search_queries_table.tsv"
# As players put them aloud. The pages' `asked_as` was written with these in view.
SPOKEN = "search_queries_spoken.tsv"
HELD_OUT = ("search_queries_held_out.tsv", "search_queries_blind.tsv")
RUNS = 5

# From the keystroke until the results are laid out.
ASK_OURS = """(queries) => {
  const box = document.querySelector(".search input");
  return queries.map((query) => {
    box.value = query;
    const start = performance.now();
    box.dispatchEvent(new Event("input"));
    const first = document.querySelector("[data-search-results] a");
    first?.getBoundingClientRect();
    return [first?.href.slice(location.href.split("?")[0].length), performance.now() - start];
  });
}"""

_ASK_FOR_CARD = """(query) => new Promise((resolve) => {
  const box = document.querySelector(".search input");
  const headline = () => document.querySelector(".search-answer h2");
  const [before, start] = [headline(), performance.now()];
  box.value = query;
  box.dispatchEvent(new Event("input"));
  const watcher = new MutationObserver(() => {
    if (!headline() || headline() === before) return;
    watcher.disconnect();
    afterPaint(() => resolve(performance.now() - start));
  });
  watcher.observe(document.querySelector(".search-answer"), { childList: true, subtree: true });
})"""

# Material's messages are 0 to set up and 2 to ask. It groups results by page, best first.
START_MATERIAL = """async ([script, index]) => {
  const worker = new Worker(script);
  window.send = (type, data) => new Promise((resolve, reject) => {
    worker.onmessage = (event) => resolve(event.data.data);
    worker.onerror = reject;
    worker.postMessage({ type, data });
  });
  await send(0, { ...index, options: { suggest: false } });
}"""
ASK_MATERIAL = """async (queries) => {
  const replies = [];
  for (const query of queries) {
    const start = performance.now();
    const { items } = await send(2, query);
    replies.push([items[0]?.[0].location, performance.now() - start]);
  }
  return replies;
}"""


@dataclass(frozen=True)
class Outcome:
    """For each query, the address that came first and the median time that it took."""

    firsts: Sequence[str | None]
    milliseconds: Sequence[float]
    gzipped: int


def read_queries(files: Iterable[str]) -> dict[str, list[str]]:
    texts = (Path(__file__).with_name(file).read_text("utf-8") for file in files)
    rows = (row for text in texts for row in csv.DictReader(text.splitlines(), delimiter="\t"))
    return {row["query"]: row["answers"].split() for row in rows}


def is_right_page(first: str | None, answers: Iterable[str]) -> bool:
    return first is not None and first.split("#")[0] in (each.split("#")[0] for each in answers)


def is_right_section(first: str | None, answers: Sequence[str]) -> bool:
    """An answer with no anchor accepts any section of its page."""
    return first is not None and (first in answers or first.split("#")[0] in answers)


def measure(site: Path, browser: Browser) -> list[Row]:
    """Rows of what was measured, Material's figure, ours, and the target."""
    queries = list(read_queries([*TUNED, TABLE, SPOKEN, *HELD_OUT]))
    theirs, ours = _material(site, browser, queries), _ours(site, browser, queries)

    def row(what: str, show: Callable[[Outcome], str], target: str) -> Row:
        return what, show(theirs), show(ours), target

    def score(file: str) -> Row:
        labelled = read_queries([file])

        def show(outcome: Outcome) -> str:
            firsts = dict(zip(queries, outcome.firsts, strict=True))
            pages, sections = (
                sum(is_right(firsts[query], answers) for query, answers in labelled.items())
                for is_right in (is_right_page, is_right_section)
            )
            return f"{pages / len(labelled):.1%} ({sections / len(labelled):.1%})"

        what = f"Search: right page (and section) first, the {len(labelled)} in {file}"
        return row(what, show, "95%" if file in TUNED else "")

    return [
        *map(score, [*TUNED, TABLE, SPOKEN, *HELD_OUT]),
        row("Search: median query", lambda o: f"{median(o.milliseconds):.1f} ms", "under 16 ms"),
        row("Search: slowest query", lambda o: f"{max(o.milliseconds):.1f} ms", "under 16 ms"),
        row(
            "Search: engine and index, gzipped",
            lambda o: f"{o.gzipped / 1000:.0f} KB",
            "within 1.2 times Material's",
        ),
        _answer_cards(site, browser),
    ]


def _answer_cards(site: Path, browser: Browser) -> Row:
    with running_page(site, browser) as page:
        page.evaluate("document.querySelector('[data-search-open]').click()")
        page.wait_for_selector(".search-help button")
        times = [page.evaluate(_ASK_FOR_CARD, query) for query in CALCULATIONS]
    ours = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
    return "Search: an answer card painted, with Python running", "", ours, "300 ms"


def _outcome(ask: Callable[[], list[tuple[str | None, float]]], files: Iterable[Path]) -> Outcome:
    by_query = list(zip(*(ask() for _ in range(RUNS)), strict=True))
    return Outcome(
        [replies[0][0] for replies in by_query],
        [median(time for _, time in replies) for replies in by_query],
        sum(len(gzip.compress(file.read_bytes(), 6)) for file in files),
    )


def _ours(site: Path, browser: Browser, queries: list[str]) -> Outcome:
    """The size is what opening search downloads. Its panel has come with the page."""
    files = [site / INDEX, *site.glob("assets/app/engine-*.js")]
    with Host(site) as host, browser.new_context(viewport=PHONE, service_workers="block") as tabs:
        page = tabs.new_page()
        page.goto(f"{host.url}?q=rules")
        page.wait_for_selector("[data-search-results] a")
        return _outcome(lambda: page.evaluate(ASK_OURS, queries), files)


def _material(site: Path, browser: Browser, queries: list[str]) -> Outcome:
    """Its time and size are those of its worker and index alone, with nothing drawn."""
    with TemporaryDirectory() as folder:
        built = _build_with_material(site, Path(folder))
        (worker,) = built.glob("assets/javascripts/workers/search.*.min.js")
        index = built / "search/search_index.json"
        (built / "blank.html").touch()
        with Host(built) as host, browser.new_context() as tabs:
            page = tabs.new_page()
            page.goto(f"{host.url}blank.html")
            script = worker.relative_to(built).as_posix()
            page.evaluate(START_MATERIAL, [script, json.loads(index.read_bytes())])
            return _outcome(lambda: page.evaluate(ASK_MATERIAL, queries), [worker, index])


def _build_with_material(site: Path, folder: Path) -> Path:
    """Give it the text that we index, with each page's title, summary and aliases."""
    for file in site.rglob("index.html"):
        (article,) = BeautifulSoup(file.read_bytes(), "html.parser").select(".page > article")
        for unwanted in article.select(f"{NOT_BODY_TEXT}, .actions, .needs-script, .game"):
            unwanted.extract()
        # Its parser ends a section where the heading's parent ends.
        for wrapper in article.select(".pinnable, .page-head, section"):
            wrapper.unwrap()
        source = folder / "docs" / file.relative_to(site).with_suffix(".md")
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_text(article.decode_contents().strip(), "utf-8")
    settings = {"site_name": "Baseline", "theme": {"name": "material"}, "plugins": ["search"]}
    (folder / "mkdocs.yml").write_text(json.dumps(settings), "utf-8")
    build(load_config(str(folder / "mkdocs.yml")))
    return folder / "site"
