"""What a calculator says, as plain data."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from calculators.catalogue import NAMES, load
from calculators.kit.answer.text import answer_text
from calculators.kit.calculator import Problem
from calculators.migration import without_old_dice
from crux_rules.house_rules import BOOK, HouseRules
from crux_rules.reading.spelling import name_key, quote

_DICE_MOVED = (
    "Dice are no longer given here. Give each by its key in rolls, as in rolls=d1.47,d2.3 for a "
    "voyage or rolls=1-as.34,1-ah.27 for a fight at sea. With --json, the answer lists the keys."
)


class FieldError(TypedDict):
    field: str
    message: str


class Roll(TypedDict):
    key: str
    label: str
    # Empty while the roll is awaited.
    result: str
    # Why the number given for it was refused, if it was.
    problem: str


class Report(TypedDict):
    figures: dict[str, bool | int | float | str]
    errors: list[FieldError]
    headline: str
    text: str
    rolls: list[Roll]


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
    texts, removed = without_old_dice(known, {key: str(text) for key, text in inputs.items()})
    outcome = load(known, house_rules or BOOK).evaluate(texts)
    if removed or outcome.answer is None:
        return refusal([*(Problem(each, _DICE_MOVED) for each in removed), *outcome.problems])
    answer = outcome.answer
    return Report(
        figures=answer.figures(),
        errors=[],
        headline=answer.headline,
        text=answer_text(answer),
        rolls=[
            Roll(key=each.key, label=each.sentence, result=each.shown, problem=each.problem)
            for each in answer.rolls()
        ],
    )


def refusal(problems: Sequence[Problem]) -> Report:
    return Report(figures={}, errors=field_errors(problems), headline="", text="", rolls=[])


def field_errors(problems: Sequence[Problem]) -> list[FieldError]:
    return [FieldError(field=each.field, message=each.message) for each in problems]
