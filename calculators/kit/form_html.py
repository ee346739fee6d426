"""A calculator's form as HTML, filled in with its example. Only the site's build needs it."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Choice, Choices, Field, Number, Switch, Text
from calculators.kit.markup import Markup, tag

# A menu of options no longer than this shares its row with another field.
_LONGEST_SHORT_OPTION = 13


def form_html(calculator: Calculator, texts: Mapping[str, str], hidden: set[str]) -> Markup:
    groups = (_group(group, texts, hidden) for group in calculator.groups)
    return tag("form", *groups, autocomplete="off", novalidate=True, aria_label="Inputs")


def _group(group: Group, texts: Mapping[str, str], hidden: set[str]) -> str:
    fields = [each for each in group.fields if each.has_control]
    if not fields:
        return ""
    paired = _paired(fields)
    controls = (
        _field(each, texts.get(each.name, ""), each.name in hidden, each in paired)
        for each in fields
    )
    body = tag("div", *controls, class_="fields")
    unneeded = all(each.name in hidden for each in fields)
    if not group.folded:
        return tag("fieldset", tag("legend", group.title), body, class_="group", hidden=unneeded)
    filled = any(texts.get(each.name) for each in fields)
    title = tag("summary", group.title)
    return tag("details", title, body, class_="group fold", open=filled, hidden=unneeded)


def _paired(fields: Sequence[Field[Any]]) -> list[Field[Any]]:
    """The narrow fields that have a narrow neighbour to share a row with."""
    runs = (list(run) for narrow, run in groupby(fields, _is_narrow) if narrow)
    return [each for run in runs for each in run[: len(run) // 2 * 2]]


def _is_narrow(field: Field[Any]) -> bool:
    if isinstance(field, Choice):
        return not field.chips and max(map(len, field.options.values())) <= _LONGEST_SHORT_OPTION
    return isinstance(field, Number)


def _field(field: Field[Any], text: str, hidden: bool, half: bool) -> Markup:
    default = "" if field.default is None or isinstance(field, Text) else field.write(field.default)
    described_by = f"error-{field.name}" + (f" help-{field.name}" if field.help else "")
    notes = tag(
        "div",
        tag("p", class_="error", id=f"error-{field.name}"),
        tag("p", field.help, class_="help", id=f"help-{field.name}") if field.help else "",
    )
    wrapper: dict[str, str | bool] = {
        "data_field": field.name,
        "data_default": default,
        "hidden": hidden,
    }
    control = {"name": field.name, "aria_describedby": described_by}

    if isinstance(field, Switch):
        box = tag("input", type="checkbox", value="1", checked=text == "1", **control)
        return tag("div", tag("label", box, field.label), notes, class_="field switch", **wrapper)
    if isinstance(field, Choices) or (isinstance(field, Choice) and field.chips):
        chips = _chips(field, (text or default).split(","), control)
        return tag("fieldset", tag("legend", field.label), chips, notes, class_="field", **wrapper)

    control["id"] = f"input-{field.name}"
    label = tag("label", field.label, for_=control["id"])
    if isinstance(field, Number):
        entry = _number(field, text, default, control)
    elif isinstance(field, Choice):
        entry = _select(field, text or default, control)
    else:
        assert isinstance(field, Text)
        entry = _text(field, text, control)
    return tag("div", label, entry, notes, class_="field half" if half else "field", **wrapper)


def _options(choice: Choice[Any]) -> dict[str, str]:
    optional = choice.default is None and not choice.required
    options = {choice.write(value): label for value, label in choice.options.items()}
    return {"": choice.blank, **options} if optional else options


def _chips(
    field: Choice[Any] | Choices[Any], chosen: list[str], control: Mapping[str, str]
) -> Markup:
    if isinstance(field, Choices):
        kind, options = "checkbox", {k: v for k, v in _options(field.each).items() if k}
    else:
        kind, options = "radio", _options(field)
    chips = (
        tag("label", tag("input", type=kind, value=key, checked=key in chosen, **control), label)
        for key, label in options.items()
    )
    return tag("div", *chips, class_=f"chips {kind}")


def _select(field: Choice[Any], chosen: str, control: Mapping[str, str]) -> Markup:
    options = (
        tag("option", label, value=key, selected=key == chosen)
        for key, label in _options(field).items()
    )
    return tag("select", *options, **control)


def _number(field: Number, text: str, default: str, control: Mapping[str, str]) -> Markup:
    box = tag("input", inputmode="numeric", value=text, placeholder=default or None, **control)
    if not field.step:
        unit = tag("span", field.unit, class_="unit") if field.unit else ""
        return tag("div", box, unit, class_="number")
    lower, higher = (
        tag("button", sign, type="button", data_step=step, aria_label=f"{verb} {field.label}")
        for sign, step, verb in (("−", -field.step, "Lower"), ("+", field.step, "Raise"))
    )
    return tag(
        "div", lower, box, higher, class_="stepper", data_low=field.low, data_high=field.high
    )


def _text(field: Text[Any], text: str, control: Mapping[str, str]) -> Markup:
    hints = {"placeholder": field.placeholder or None, "spellcheck": "false", **control}
    if field.control == "box":
        return tag("textarea", text, rows=4, **hints)
    return tag("input", value=text, **hints)
