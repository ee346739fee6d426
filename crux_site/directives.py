"""Expands the fenced `crux` blocks in a page: tables, calculators, examples and lists of pages."""

from collections.abc import Callable, Mapping
from typing import Any

import yaml

import calculators
from calculators.kit.answer_html import query
from calculators.kit.markup import Markup, tag
from crux_site.calculator_html import calculator_html
from crux_site.icons import icon
from crux_site.pages import Page
from crux_site.problems import BuildError, Problems
from crux_site.tables import all_tables, markdown_table

Pages = Mapping[str, Page]


def expand(page: Page, pages: Pages, problems: Problems) -> str:
    """The page's Markdown, less its front matter. `pages` is in the order of the menu."""
    lines = list(page.lines)
    for token in reversed(page.tokens):
        if token.map is None:
            continue
        start, end = token.map
        if token.type == "front_matter":
            lines[start:end] = []
        elif token.type == "fence" and token.info.strip() == "crux":
            try:
                lines[start:end] = ["", _run(token.content, page, pages), ""]
            except BuildError as error:
                problems.add(page.path, str(error), line=start + 1)
    return "\n".join(lines)


def _run(body: str, page: Page, pages: Pages) -> str:
    try:
        options = yaml.load(body, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise BuildError("The directive is not valid YAML.") from error
    name = next(iter(options), "") if isinstance(options, dict) else str(options)
    if name not in _DIRECTIVES or not isinstance(options, dict):
        raise BuildError(f"`{name}` is not a directive. Use {', '.join(_DIRECTIVES)}.")
    directive, extras = _DIRECTIVES[name]
    if set(options) != {name, *extras}:
        raise BuildError(f"Give exactly: {', '.join((name, *extras))}.")
    return directive(options, page, pages)


def _one_of(name: object, known: Mapping[str, object] | tuple[str, ...], what: str) -> str:
    if not isinstance(name, str) or name not in known:
        raise BuildError(f"There is no {what} called `{name}`. Use {', '.join(known)}.")
    return name


def _table(options: dict[str, Any], page: Page, pages: Pages) -> str:
    return markdown_table(_one_of(options["table"], all_tables(), "table"))


def _calculator(options: dict[str, Any], page: Page, pages: Pages) -> str:
    name = _one_of(options["calculator"], calculators.NAMES, "calculator")
    if page.address != f"calculators/{name}/":
        raise BuildError(f"This calculator belongs in calculators/{name}.md.")
    return tag("div", calculator_html(name))


def _try(options: dict[str, Any], page: Page, pages: Pages) -> str:
    """A link that opens a calculator on an example, showing the answer it will give."""
    name = _one_of(options["try"], calculators.NAMES, "calculator")
    inputs = options["inputs"]
    if not (isinstance(inputs, dict) and all(isinstance(text, str) for text in inputs.values())):
        raise BuildError("`inputs` must give one value for each name.")
    report = calculators.run(name, inputs)
    if report["errors"]:
        raise BuildError(" ".join(f"{e['field']}: {e['message']}" for e in report["errors"]))
    words = tag("span", tag("b", options["label"]), " ", tag("small", report["headline"]))
    address = page.link_to(f"calculators/{name}/{query(inputs)}")
    link = tag("a", Markup(icon("material/calculator-variant-outline")), words, href=address)
    return tag("div", link, class_="try")


def _listed(wanted: object, page: Page, pages: Pages) -> list[Page]:
    """A folder's pages, or a list of pages by path."""
    if isinstance(wanted, list):
        return [pages[_one_of(f"{path}.md", pages, "page")] for path in wanted]
    found = [each for each in pages.values() if each.path.startswith(f"{wanted}/")]
    if not found:
        raise BuildError(f"There are no pages in `{wanted}`.")
    return [each for each in found if each is not page]


def _page_link(target: Page, page: Page, *words: str) -> Markup:
    picture = Markup(icon(target.icon)) if target.icon else ""
    link = tag("a", picture, tag("span", *words), href=page.link_to(target.address))
    return tag("li", link, data_game=target.game)


def _cards(options: dict[str, Any], page: Page, pages: Pages) -> str:
    cards = (
        _page_link(each, page, tag("b", each.title), " ", tag("small", each.summary))
        for each in _listed(options["cards"], page, pages)
    )
    return tag("div", tag("ul", *cards), class_="page-links summarised")


def _shortcuts(options: dict[str, Any], page: Page, pages: Pages) -> str:
    targets = _listed(options["shortcuts"], page, pages)
    links = (_page_link(each, page, each.short_title) for each in targets)
    return tag("div", tag("ul", *links), class_="page-links")


_DIRECTIVES: dict[str, tuple[Callable[[dict[str, Any], Page, Pages], str], tuple[str, ...]]] = {
    "table": (_table, ()),
    "calculator": (_calculator, ()),
    "try": (_try, ("label", "inputs")),
    "cards": (_cards, ()),
    "shortcuts": (_shortcuts, ()),
}
