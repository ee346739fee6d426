"""The number pad that asks for a roll. Its controls keep their places from one roll to the next."""

import json
from collections.abc import Callable, Sequence

from calculators.kit.answer import Button, Cell, Line, Pad
from calculators.kit.html.markup import Markup, button, fold, join, tag

_ROLLS_IN_VIEW = 2


def _digits(digits: str) -> Markup:
    return join(tag("button", each, type="button", data_key=each) for each in digits)


_ERASE = tag("button", "⌫", type="button", data_key="", aria_label="Erase")
_KEYS = join([_digits("12345"), _ERASE, _digits("67890")])


def _ok(enter: Button) -> Markup:
    sets = json.dumps(dict(enter.sets))
    return button(enter.label, data_enters=sets, data_undoable=enter.undoable or None)


def pad_html(pad: Pad, cell_html: Callable[[Cell], str]) -> Markup:
    def rows(lines: Sequence[Line]) -> Markup:
        cells = (
            tag("div", tag("dt", each.label), tag("dd", Markup(cell_html(each.value))))
            for each in lines
        )
        return tag("dl", *cells, class_="working") if lines else Markup()

    box = tag(
        "input",
        id="your-roll",
        inputmode="numeric",
        enterkeyhint="done",
        autocomplete="off",
        maxlength=20,
        placeholder=pad.hint,
        aria_label=f"Your roll. {pad.sentence}",
        aria_invalid="true" if pad.problem else None,
    )
    clear = Markup(cell_html(pad.clear)) if pad.clear else Markup()
    latest, earlier = pad.made[:_ROLLS_IN_VIEW], pad.made[_ROLLS_IN_VIEW:]
    return tag(
        "div",
        tag("p", pad.sentence, class_="asking", role="status"),
        tag(
            "div",
            box if pad.enter else tag("span", clear),
            Markup(cell_html(pad.roll)) if pad.roll else tag("span"),
            Markup(cell_html(pad.undo)) if pad.undo else button("Undo", disabled=True),
            class_="entry",
        ),
        tag("div", _KEYS, _ok(pad.enter), class_="keys") if pad.enter else "",
        tag("p", pad.problem, class_="error", role="alert") if pad.problem else "",
        rows([pad.set_aside] if pad.set_aside else latest),
        fold("Earlier rolls", rows(earlier)) if earlier else "",
        tag("div", clear, class_="actions") if pad.enter and pad.clear else "",
        class_="pad needs-script",
    )
