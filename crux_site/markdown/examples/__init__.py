"""The `try` directive: a worked example that is a small view of a calculator, <crux-try>."""

import json
import re
from collections.abc import Mapping
from copy import copy
from html import unescape
from typing import Any

from markdown.util import HtmlStash

from calculators.catalogue import load
from calculators.kit.answer import Answer
from calculators.kit.answer.excerpt import Wanted, excerpt, find_line, find_section, notes_of
from calculators.kit.answer.view import respelt
from calculators.kit.fields import Field, Switch
from calculators.kit.fields.layout import Compact
from calculators.kit.html.answer import query
from calculators.kit.html.form import fields_html
from calculators.kit.html.markup import Markup, tag
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, HouseRules
from crux_site.markdown.examples import controls
from crux_site.markdown.examples.options import (
    INPUT_TOKEN,
    TABLE_TOKEN,
    TOKEN,
    ExampleOptions,
    parse_options,
)
from crux_site.markdown.values import VALUE
from crux_site.pages.page import Page
from crux_site.problems import BuildError, require_known
from crux_site.tables import rows_markdown, table_rows

_NO_RESULT = "–"
_FOR_THE_BOOK = "This example starts from the book's numbers, which your house rules do not allow."


def example_markdown(
    given: Mapping[str, Any], page: Page, house: HouseRules, stash: HtmlStash
) -> str:
    """The sentences stay Markdown, so that links work in them. The HTML round them is stashed."""
    options = parse_options(given)
    error = _find_error(options, house)
    # An example that only a house rule breaks is no build error: the page explains it.
    if error and (not house or _find_error(options, BOOK)):
        raise BuildError(error)
    return _Example(options, page, house, stash).markdown()


def _find_error(options: ExampleOptions, house: HouseRules) -> str:
    """Why the example cannot be shown under these house rules, or "" if it can."""
    outcome = load(options.calculator, house).evaluate(options.inputs)
    if not (answer := outcome.answer):
        return " ".join(f"{each.field}: {each.message}" for each in outcome.problems)
    tokens = TOKEN.findall(options.says)
    told = [name for mark, name, otherwise in tokens if mark == "!" and not otherwise]
    shown = [name for name in options.show if not find_section(answer, name)]
    for name in (*told, *shown):
        if not find_line(answer, name):
            return f"The answer has no `{name}`. Its figures are {', '.join(answer.figures())}."
    return ""


def _breaks_rules(answer: Answer | None) -> bool:
    return not answer or bool(notes_of(answer, "broken"))


class _Example:
    def __init__(
        self, options: ExampleOptions, page: Page, house: HouseRules, stash: HtmlStash
    ) -> None:
        self.options, self.house, self.stash = options, house, stash.store
        self.root = page.link_to("")
        self.scope = f"example{stash.html_counter}-"
        self.key = f"{page.address}{self.scope}"
        self.calculator = load(options.calculator, house)
        self.outcome = self.calculator.evaluate(options.inputs)
        # Keep only the inputs that the directive gave. A roll log would go stale on an edit.
        texts = respelt(self.calculator, self.outcome)
        self.texts = {name: texts[name] for name in self.outcome.texts}
        self.implied = self.outcome.answer.blanks if self.outcome.answer else {}
        self.offered: dict[str, Field[Any]] = {}
        self.ticked: dict[str, Field[Any]] = {}

    def markdown(self) -> str:
        options = self.options
        text = options.says.replace(TABLE_TOKEN, self._table() if options.table else "")
        text = INPUT_TOKEN.sub(lambda token: self._blank(*token.groups("")), text)
        form = self._form()
        told = list(dict.fromkeys(token[2] for token in TOKEN.finditer(text)))
        wanted = Wanted(offered=[*self.offered, *self.ticked], told=told, shown=options.show)
        # An offered field's error goes beside its control. Offer none, so the answer shows all.
        first = excerpt(self.calculator, self.texts, wanted | {"offered": []}, self.root)

        def result(token: re.Match[str]) -> str:
            otherwise = token[3] or _NO_RESULT
            value = tag("span", Markup(first["told"].get(token[2], "")) or otherwise)
            return self.stash(tag("span", value, data_result=token[2], data_otherwise=otherwise))

        if self.house and _breaks_rules(self.outcome.answer):
            by_the_book = load(options.calculator, BOOK).evaluate(options.inputs).answer
            text += "" if _breaks_rules(by_the_book) else f"\n\n*{_FOR_THE_BOOK}*"
        opening, closing = self._wrapper(wanted, form, Markup(first["shown"]))
        return "\n\n".join([self.stash(opening), TOKEN.sub(result, text), self.stash(closing)])

    def _wrapper(self, wanted: Wanted, form: str, shown: Markup) -> list[str]:
        """The HTML before the example's sentences, and after them."""
        options, sentences = self.options, "\0"
        label = options.label or "Try it"
        reset = tag(
            "button",
            "Reset",
            type="button",
            class_="needs-script",
            data_part="reset",
            aria_label=f"Reset {label}",
            disabled=True,
        )
        address = f"{self.root}calculators/{options.calculator}/{query(self.texts)}"
        link = tag("a", "Open in full", href=address, class_="in-full", data_part="open")
        notes = [controls.with_error_note(each, self.scope) for each in self.ticked.values()]
        # Controls come before results, so that a longer result never moves the one just pressed.
        parts = [sentences, form] if "{!" not in options.says else [form, sentences]
        element = tag(
            "crux-try",
            tag("div", tag("b", label), reset, data_part="title"),
            tag("form", *parts, *notes, autocomplete="off", novalidate=True),
            tag("div", shown, class_="answer", data_part="shown"),
            tag("div", tag("div", data_part="status", role="status"), link, data_part="foot"),
            name=options.calculator,
            role="group",
            aria_label=label,
            data_key=self.key,
            data_example=json.dumps(self.texts),
            data_wanted=json.dumps(wanted),
        )
        # A table is part of the rule, and search should not take it for a mere example.
        kind = "live" if options.table else "live example"
        before, after = tag("div", element, class_=kind).split(sentences)
        return [f"{before}<div>", f"</div>{after}"]

    def _field(self, name: str) -> Field[Any]:
        fields = self.calculator.fields
        return fields[require_known(name, fields, "input")]

    def _offer(self, name: str) -> Field[Any]:
        if name in self.offered or name in self.ticked:
            raise BuildError(f"`{name}` is offered twice.")
        self.offered[name] = self._field(name)
        return self.offered[name]

    def _blank(self, name: str, words: str = "", tail: str = "", label: str = "") -> str:
        field = self._offer(name)
        label = label or self.calculator.full_label(field)
        text, implied = self.texts.get(name, ""), self.implied.get(name, "")
        return self.stash(
            controls.blank(field, text, words or str(implied), tail, label, self.scope)
        )

    def _form(self) -> str:
        fields = [self._offer(name) for name in self.options.offer]
        labels = [each.label for each in fields]
        for index, field in enumerate(fields):
            if labels.count(field.label) > 1:
                fields[index] = copy(field)
                fields[index].label = self.calculator.full_label(field)
        group = Compact("", fields)
        return fields_html(group, self.texts, self.outcome.hidden, self.scope) if fields else ""

    def _table(self) -> str:
        ticks = self.options.ticks
        head, *rows = table_rows(self.options.table, self.house)
        titles = [unescape(VALUE.sub(r"\g<words>", str(row[0]))) for row in rows]
        columns = [self._column(title, cells, titles) for title, cells in ticks.items()]
        body = [[*row, *added] for row, *added in zip(rows, *columns, strict=True)]
        return rows_markdown([[*head, *ticks], *body])

    def _column(self, title: str, cells: str | Mapping[str, str], rows: list[str]) -> list[str]:
        if isinstance(cells, str):
            cells = {row: f"{cells}={row}" for row in rows}
        column = [""] * len(rows)
        for start, cell in cells.items():
            index = next((at for at, row in enumerate(rows) if row.startswith(start)), None)
            if index is None:
                raise BuildError(f"No row of the table starts with `{start}`.")
            column[index] = self._cell(cell, f"{title}: {rows[index]}")
        return column

    def _cell(self, cell: str, label: str) -> str:
        """`input`, `input=option` or `!result`."""
        if cell.startswith("!"):
            return f"{{{cell}}}"
        name, _, option = cell.partition("=")
        field = self._field(name)
        if not (option or isinstance(field, Switch)):
            return self._blank(name, label=label)
        if name in self.offered:
            raise BuildError(f"`{name}` is offered twice.")
        try:
            value = field.write(field.read(option or "1"))
        except RulesError as error:
            raise BuildError(f"{name}: {error}") from error
        self.ticked[name] = field
        return self.stash(controls.tick(field, value, self.texts.get(name, ""), label, self.scope))
