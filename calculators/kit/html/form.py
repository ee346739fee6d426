"""A calculator's form as HTML, filled in with its example. Only the site's build needs it."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Choice, Choices, Field, Lines, Number, Switch, Text
from calculators.kit.fields.layout import Compact, Side
from calculators.kit.html.markup import Markup, join, tag
from calculators.kit.html.slot import slots_html
from calculators.kit.saved import Slot

# The most letters that leave room for another field in the row: in an option, and in a label.
_LONGEST_SHORT_OPTION = 13
_LONGEST_SHORT_LABEL = 12


def form_html(
    calculator: Calculator,
    texts: Mapping[str, str],
    hidden: set[str],
    beside: Mapping[str, str] = {},
) -> Markup:
    together: dict[tuple[str, object], list[Group]] = {}
    for place, group in enumerate(calculator.groups):
        key = ("pair", group.pair) if isinstance(group, Side) else ("alone", place)
        together.setdefault(key, []).append(group)
    sections = (
        _section(groups, texts, hidden, calculator.slots, beside) for groups in together.values()
    )
    return tag("form", *sections, autocomplete="off", novalidate=True, aria_label="Inputs")


def _section(
    groups: Sequence[Group],
    texts: Mapping[str, str],
    hidden: set[str],
    slots: Sequence[Slot],
    beside: Mapping[str, str],
) -> str:
    """A group, or a pair of Sides."""
    fields = [each for group in groups for each in _controlled(group)]
    if not fields:
        return ""
    first = groups[0]
    if isinstance(first, Side):
        title, body = first.pair, _sides(groups, texts, hidden, slots)
    else:
        title = first.title
        body = join([slots_html(first, slots), fields_html(first, texts, hidden)])
    if title in beside:
        body = join([body, tag("div", Markup(beside[title]), data_beside=title)])
    unneeded = all(each.name in hidden for each in fields)
    if first.folded:
        filled = any(texts.get(each.name) for each in fields)
        summary = tag("summary", title)
        return tag("details", summary, body, class_="group fold", open=filled, hidden=unneeded)
    if isinstance(first, Side):
        return tag("div", body, class_="group", hidden=unneeded)
    return tag("fieldset", tag("legend", title), body, class_="group", hidden=unneeded)


def _controlled(group: Group) -> list[Field[Any]]:
    return [each for each in group.fields if each.has_control]


def fields_html(
    group: Group, texts: Mapping[str, str], hidden: set[str], scope: str = ""
) -> Markup:
    """`scope` starts each id, on a page that has several forms."""
    compact = isinstance(group, Compact)
    widths = _widths(_controlled(group), compact)
    controls = (
        _field(each, texts, hidden, width, as_menu=compact, scope=scope)
        for each, width in widths.items()
    )
    return tag("div", *controls, class_="fields")


def _sides(
    sides: Sequence[Group], texts: Mapping[str, str], hidden: set[str], slots: Sequence[Slot]
) -> Markup:
    rows = _rows([[each.label for each in _controlled(side)] for side in sides])

    def column(side: Group) -> Markup:
        fields = _controlled(side)
        title = tag("p", side.title, class_="side-title", aria_hidden="true")
        return tag(
            "div",
            tag("div", title, slots_html(side, slots)),
            *(_field(each, texts, hidden, "half", row=rows[each.label]) for each in fields),
            class_="group side",
            role="group",
            aria_label=side.title,
            hidden=all(each.name in hidden for each in fields),
        )

    return tag("div", *map(column, sides), class_="sides")


def _rows(columns: Sequence[Sequence[str]]) -> dict[str, int]:
    """A row for each label, so that those in both columns are level, and the rest close up."""
    if any(len(set(column)) < len(column) for column in columns):
        raise ValueError("Each field in a Side needs a label of its own.")
    rows: dict[str, int] = {}
    shared = [label for label in columns[0] if all(label in column for column in columns)]
    waiting = [list(column) for column in columns]
    row = 0
    while any(waiting):
        heads = [column[0] for column in waiting if column]
        ready = [label for label in heads if label not in shared] or heads[:1]
        rows |= dict.fromkeys(ready, row)
        waiting = [[label for label in column if label not in ready] for column in waiting]
        row += 1
    return rows


def _widths(fields: Sequence[Field[Any]], compact: bool) -> dict[Field[Any], str]:
    """Neighbours that are narrow in the same way share a row, by twos or, if tiny, by threes."""
    widths = dict.fromkeys(fields, "")
    for kind, neighbours in groupby(fields, lambda each: _narrowness(each, compact)):
        run = list(neighbours) if kind else []
        if len(run) % 2 and len(run) > 2 and all(map(_is_tiny, run[:3])):
            widths |= dict.fromkeys(run[:3], "third")
            del run[:3]
        widths |= dict.fromkeys(run[: len(run) // 2 * 2], "half")
    return widths


def _narrowness(field: Field[Any], compact: bool) -> str:
    if isinstance(field, Switch):
        return "tick"
    if isinstance(field, Choice):
        short = max(map(len, field.options.values())) <= _LONGEST_SHORT_OPTION
        narrow = short and (compact or not field.chips)
    elif isinstance(field, Text):
        narrow = compact and field.control == "line"
    else:
        narrow = isinstance(field, Number)
    return "box" if narrow else ""


def _is_tiny(field: Field[Any]) -> bool:
    plain = isinstance(field, Number) and not (field.step or field.help)
    return plain and len(field.label) <= _LONGEST_SHORT_LABEL


def _field(
    field: Field[Any],
    texts: Mapping[str, str],
    hidden: set[str],
    width: str,
    *,
    as_menu: bool = True,
    row: int | None = None,
    scope: str = "",
) -> Markup:
    text, default = texts.get(field.name, ""), default_text(field)
    error_id, help_id = f"{scope}error-{field.name}", f"{scope}help-{field.name}"
    described_by = f"{error_id} {help_id}" if field.help else error_id
    notes = tag(
        "div",
        tag("p", class_="error", id=error_id),
        tag("p", field.help, class_="help", id=help_id) if field.help else "",
    )
    wrapper: dict[str, str | bool | None] = {
        "class_": f"field{' switch' * isinstance(field, Switch)} {width}".strip(),
        "style": None if row is None else f"--row:{row}",
        **field_data(field),
        "hidden": field.name in hidden,
    }
    control = {"name": field.name, "aria_describedby": described_by}

    if isinstance(field, Switch):
        box = tag("input", type="checkbox", value="1", checked=text == "1", **control)
        return tag("div", tag("label", box, field.label), notes, **wrapper)
    if isinstance(field, Choices) or (isinstance(field, Choice) and field.chips and not as_menu):
        chips = _chips(field, (text or default).split(","), control)
        legend = tag("span", field.label, class_="legend", aria_hidden="true")
        return tag("div", legend, chips, notes, role="group", aria_label=field.label, **wrapper)

    control["id"] = f"{scope}input-{field.name}"
    if scope:
        # A rule loses its ids when it is pinned.
        control["aria_label"] = field.label
    label = tag("label", field.label, for_=control["id"])
    if isinstance(field, Number):
        entry = _number(field, text, default, control)
    elif isinstance(field, Choice):
        entry = _select(field, text or default, control)
    else:
        assert isinstance(field, Text)
        entry = _text(field, text, control)
    if isinstance(field, Lines):
        return tag("div", _menu(field), label, entry, notes, **wrapper)
    return tag("div", label, entry, notes, **wrapper)


def default_text(field: Field[Any]) -> str:
    return "" if field.default is None or isinstance(field, Text) else field.write(field.default)


def field_data(field: Field[Any]) -> dict[str, str | None]:
    """What form.ts needs to know of a field."""
    return {
        "data_field": field.name,
        "data_default": default_text(field),
        "data_instead_of": field.instead_of or None,
    }


def keypad(field: Number) -> str:
    """An iPhone's number pad has no minus key."""
    return "numeric" if field.low >= 0 else "text"


def options_of(choice: Choice[Any]) -> dict[str, str]:
    optional = choice.default is None and not choice.required and choice.blank
    options = {choice.write(value): label for value, label in choice.options.items()}
    return {"": choice.blank, **options} if optional else options


def _chips(
    field: Choice[Any] | Choices[Any], chosen: list[str], control: Mapping[str, str]
) -> Markup:
    if isinstance(field, Choices):
        kind, options = "checkbox", {k: v for k, v in options_of(field.each).items() if k}
    else:
        kind, options = "radio", options_of(field)
    chips = (
        tag("label", tag("input", type=kind, value=key, checked=key in chosen, **control), label)
        for key, label in options.items()
    )
    return tag("div", *chips, class_=f"chips {kind}")


def _select(field: Choice[Any], chosen: str, control: Mapping[str, str]) -> Markup:
    options = (
        tag("option", label, value=key, selected=key == chosen)
        for key, label in options_of(field).items()
    )
    return tag("select", *options, **control)


def _menu(field: Lines[Any]) -> Markup:
    groups = (
        tag("optgroup", *(tag("option", line) for line in lines), label=title)
        for title, lines in field.menu().items()
    )
    prompt = tag("option", field.prompt, value="")
    return tag("select", prompt, *groups, class_="adds-line needs-script", aria_label=field.prompt)


def _number(field: Number, text: str, default: str, control: Mapping[str, str]) -> Markup:
    box = tag("input", inputmode=keypad(field), value=text, placeholder=default or None, **control)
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
