"""What a fenced `crux` block stands for: a table, a calculator, an example or a list of pages."""

import yaml
from markdown.util import HtmlStash

import calculators
from calculators.kit.html.markup import tag
from crux_rules.house_rules import HouseRules
from crux_site.markdown.calculator import calculator_html
from crux_site.markdown.examples import example_markdown
from crux_site.pages.page import Page
from crux_site.pages.page_lists import list_placeholder
from crux_site.problems import BuildError, require_known
from crux_site.tables import registered, rows_markdown, table_rows

_DIRECTIVES = ("table", "passage", "calculator", "cards", "shortcuts", "try")


def run_directive(body: str, page: Page, house: HouseRules, stash: HtmlStash) -> str:
    """The result is finished HTML if it is a Markup, and otherwise Markdown."""
    try:
        options = yaml.load(body, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise BuildError("The directive is not valid YAML.") from error
    name = next(iter(options), "") if isinstance(options, dict) else str(options)
    if name not in _DIRECTIVES or not isinstance(options, dict):
        raise BuildError(f"`{name}` is not a directive. Use {', '.join(_DIRECTIVES)}.")
    if name == "try":
        return example_markdown(options, page, house, stash)
    if len(options) > 1:
        raise BuildError(f"Give exactly: {name}.")
    argument = options[name]
    match name:
        case "table":
            return rows_markdown(table_rows(argument, house))
        case "passage":
            passages = registered("PASSAGES")
            return str(passages[require_known(argument, passages, "passage")](house))
        case "calculator":
            calculator = require_known(argument, calculators.NAMES, "calculator")
            if page.address != f"calculators/{calculator}/":
                raise BuildError(f"This calculator belongs in calculators/{calculator}.md.")
            return tag("div", calculator_html(calculator, house))
    return list_placeholder(argument, summarised=name == "cards")
