"""Controls small enough to stand in a sentence or a table's cell."""

import re
from typing import Any

from calculators.kit.fields import Choice, Choices, Field, Number, Switch
from calculators.kit.html.form import default_text, field_data, keypad, options_of
from calculators.kit.html.markup import Markup, tag
from crux_site.problems import BuildError

# A menu's "Ward · protect" is just "Ward" in a sentence.
_LABEL_SEPARATOR = re.compile(" · |: ")


def blank(field: Field[Any], text: str, words: str, tail: str, label: str, scope: str) -> Markup:
    """An inline control. It lies over a plain copy of its text, the face, which sets its width.

    `words` are a Switch's label, or what any other field shows while it has its default.
    `tail` is the punctuation that follows, which stays on the control's line.
    """
    default = default_text(field)
    control = {"name": field.name, "aria_describedby": f"{scope}error-{field.name}"}
    if isinstance(field, Choices):
        raise BuildError(f"`{field.name}` is a list. Put it in `offer` or `ticks`.")
    if isinstance(field, Switch):
        box = tag("input", type="checkbox", value="1", checked=text == "1", **control)
        element, tail = tag("label", box, (words or field.label) + tail, class_="tick"), ""
    elif isinstance(field, Choice):
        element = _menu(field, text or default, {default: words}, aria_label=label, **control)
    else:
        hint = words or default
        box = tag(
            "input",
            value=text,
            placeholder=hint or None,
            inputmode=keypad(field) if isinstance(field, Number) else None,
            spellcheck="false",
            aria_label=label,
            **control,
        )
        element = tag("span", _face(text or hint), box, class_="blank")
    if tail:
        element = tag("span", element, tail, class_="unbroken")
    return with_error_note(field, scope, element)


def _menu(field: Choice[Any], chosen: str, worded: dict[str, str], **control: str) -> Markup:
    labels = options_of(field)
    # The empty option would leave a gap in the sentence, unless the example gives words for it.
    if chosen and not worded.get(""):
        labels.pop("", None)
    faces = {
        key: worded.get(key) or _LABEL_SEPARATOR.split(label)[0] for key, label in labels.items()
    }
    options = (
        tag("option", label, value=key, data_face=faces[key], selected=key == chosen)
        for key, label in labels.items()
    )
    menu = tag("select", *options, **control)
    return tag("span", _face(faces.get(chosen, chosen)), menu, class_="blank choice")


def _face(text: str) -> Markup:
    return tag("span", text, class_="face", aria_hidden="true")


def tick(field: Field[Any], option: str, text: str, label: str, scope: str) -> Markup:
    """A box for a Switch, or for one option of a field whose other options are in other cells."""
    box = tag(
        "input",
        type="checkbox",
        name=field.name,
        value=option,
        checked=option in text.split(","),
        aria_label=label,
        aria_describedby=f"{scope}error-{field.name}",
        data_excludes=isinstance(field, Choice),
    )
    return tag("label", box, class_="tick")


def with_error_note(field: Field[Any], scope: str, *controls: Markup) -> Markup:
    """A field's wrapper, with a place for its error. Ticks in a table stand outside theirs."""
    note = tag("span", class_="error", id=f"{scope}error-{field.name}")
    return tag("span", *controls, note, **field_data(field))
