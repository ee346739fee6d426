"""What a calculator says, as plain data."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from calculators.catalogue import NAMES, load
from calculators.kit.answer.text import answer_text
from calculators.kit.calculator import Outcome, Problem
from calculators.kit.fields.spelling import name_key, quote
from crux_rules.house_rules import BOOK, HouseRules


class FieldError(TypedDict):
    field: str
    message: str


class Report(TypedDict):
    figures: dict[str, bool | int | float | str]
    errors: list[FieldError]
    headline: str
    text: str


def run(
    name: str,
    inputs: Mapping[str, str],
    house_rules: HouseRules | Mapping[str, object] | None = None,
) -> Report:
    """Ask a calculator. With no inputs at all, it works its example.

    `house_rules` is loaded from a file, or is a mapping laid out as such a file is.
    Bad input never raises: it comes back in `errors`, and then `figures` is empty.
    """
    known = next((each for each in NAMES if name_key(each) == name_key(name)), None)
    if known is None:
        message = f"There is no calculator called {quote(name)}. Use one of: {', '.join(NAMES)}."
        return refusal([Problem("calculator", message)])
    if isinstance(house_rules, Mapping):
        # Imported only now, because the browser's Python is packed without it.
        from calculators.house_rules.parser import HouseRulesError, parse_house_rules

        try:
            house_rules = parse_house_rules(house_rules)
        except HouseRulesError as error:
            return refusal([Problem("house_rules", line) for line in str(error).splitlines()])
    calculator = load(known, house_rules or BOOK)
    return _report(calculator.evaluate({key: str(text) for key, text in inputs.items()}))


def _report(outcome: Outcome) -> Report:
    if (answer := outcome.answer) is None:
        return refusal(outcome.problems)
    text = answer_text(answer)
    return Report(figures=answer.figures(), errors=[], headline=answer.headline, text=text)


def refusal(problems: Sequence[Problem]) -> Report:
    return Report(figures={}, errors=field_errors(problems), headline="", text="")


def field_errors(problems: Sequence[Problem]) -> list[FieldError]:
    return [FieldError(field=each.field, message=each.message) for each in problems]
