"""What a fenced `crux` block stands for: a table, a calculator, an example or a list of pages."""

from collections.abc import Callable, Collection
from typing import Any

import yaml

import calculators
from calculators.kit.answer_html import query
from calculators.kit.markup import Markup, tag
from crux_rules.house_rules import HouseRules
from crux_site.calculator_html import calculator_html
from crux_site.icons import icon
from crux_site.page_lists import list_to_fill
from crux_site.pages import Page
from crux_site.problems import BuildError
from crux_site.tables import all_tables, gathered, markdown_table

Options = dict[str, Any]


def run_directive(body: str, page: Page, house: HouseRules) -> str:
    """Finished HTML if the result is Markup, and otherwise Markdown."""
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
    return tag("div", calculator_html(name))


def _try(options: Options, page: Page, house: HouseRules) -> str:
    """A link that opens a calculator on an example, showing the answer it will give."""
    name = _one_of(options["try"], calculators.NAMES, "calculator")
    inputs = options["inputs"]
    if not (isinstance(inputs, dict) and all(isinstance(text, str) for text in inputs.values())):
        raise BuildError("`inputs` must give one value for each name.")
    report = calculators.run(name, inputs, house)
    if report["errors"]:
        raise BuildError(" ".join(f"{e['field']}: {e['message']}" for e in report["errors"]))
    words = tag("span", tag("b", options["label"]), " ", tag("small", report["headline"]))
    address = page.link_to(f"calculators/{name}/{query(inputs)}")
    link = tag("a", Markup(icon("material/calculator-variant-outline")), words, href=address)
    return tag("div", link, class_="try")


def _cards(options: Options, page: Page, house: HouseRules) -> str:
    return list_to_fill(options["cards"], summarised=True)


def _shortcuts(options: Options, page: Page, house: HouseRules) -> str:
    return list_to_fill(options["shortcuts"], summarised=False)


_DIRECTIVES: dict[str, tuple[Callable[[Options, Page, HouseRules], str], tuple[str, ...]]] = {
    "table": (_table, ()),
    "passage": (_passage, ()),
    "calculator": (_calculator, ()),
    "try": (_try, ("label", "inputs")),
    "cards": (_cards, ()),
    "shortcuts": (_shortcuts, ()),
}
