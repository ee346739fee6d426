"""What a fenced `crux` block stands for: a table, a calculator, an example or a list of pages."""

from collections.abc import Callable, Collection
from typing import Any

import yaml
from markdown.util import HtmlStash

import calculators
from calculators.kit.html.markup import tag
from crux_rules.house_rules import HouseRules
from crux_site.markdown.calculator import calculator_html
from crux_site.markdown.examples import example_markdown
from crux_site.pages.page import Page
from crux_site.pages.page_lists import list_to_fill
from crux_site.problems import BuildError
from crux_site.tables import all_tables, gathered, markdown_table

Options = dict[str, Any]


def run_directive(body: str, page: Page, house: HouseRules, stash: HtmlStash) -> str:
    """Finished HTML if the result is Markup, and otherwise Markdown."""
    try:
        options = yaml.load(body, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise BuildError("The directive is not valid YAML.") from error
    name = next(iter(options), "") if isinstance(options, dict) else str(options)
    if name not in (*_DIRECTIVES, "try") or not isinstance(options, dict):
        raise BuildError(f"`{name}` is not a directive. Use {', '.join(_DIRECTIVES)}, try.")
    if name == "try":
        return example_markdown(options, page, house, stash)
    directive, extras = _DIRECTIVES[name]
    if set(options) != {name, *extras}:
        raise BuildError(f"Give exactly: {', '.join((name, *extras))}.")
    return directive(options, page, house)


def _one_of(name: object, known: Collection[str], what: str) -> str:
    if not isinstance(name, str) or name not in known:
        raise BuildError(f"There is no {what} called `{name}`. Use {', '.join(known)}.")
    return name


def _table(options: Options, page: Page, house: HouseRules) -> str:
    return markdown_table(_one_of(options["table"], all_tables(), "table"), house)


def _passage(options: Options, page: Page, house: HouseRules) -> str:
    passages: dict[str, Callable[[HouseRules], str]] = gathered("PASSAGES")
    return passages[_one_of(options["passage"], passages, "passage")](house)


def _calculator(options: Options, page: Page, house: HouseRules) -> str:
    name = _one_of(options["calculator"], calculators.NAMES, "calculator")
    if page.address != f"calculators/{name}/":
        raise BuildError(f"This calculator belongs in calculators/{name}.md.")
    return tag("div", calculator_html(name, house))


def _cards(options: Options, page: Page, house: HouseRules) -> str:
    return list_to_fill(options["cards"], summarised=True)


def _shortcuts(options: Options, page: Page, house: HouseRules) -> str:
    return list_to_fill(options["shortcuts"], summarised=False)


_DIRECTIVES: dict[str, tuple[Callable[[Options, Page, HouseRules], str], tuple[str, ...]]] = {
    "table": (_table, ()),
    "passage": (_passage, ()),
    "calculator": (_calculator, ()),
    "cards": (_cards, ()),
    "shortcuts": (_shortcuts, ()),
}
