"""Puts HTML together. Everything that is not Markup gets escaped."""

from collections.abc import Iterable
from functools import cache

_VOID = {"input"}


class Markup(str):
    """HTML whose text has all been escaped."""

    __slots__ = ()


def escape(text: str) -> str:
    # html.escape would bring the whole entity table into the runtime.
    if "&" in text or "<" in text or ">" in text or '"' in text:
        text = text.replace("&", "&amp;").replace("<", "&lt;")
        return text.replace(">", "&gt;").replace('"', "&quot;")
    return text


def join(parts: Iterable[str]) -> Markup:
    return Markup("".join([part if type(part) is Markup else escape(part) for part in parts]))


def tag(element: str, /, *children: str, **attributes: str | float | bool | None) -> Markup:
    """`class_` is class and `data_key` is data-key. None and False leave an attribute out."""
    html = f"<{element}"
    for name, value in attributes.items():
        if value is True:
            html += _attribute(name)
        elif value is not None and value is not False:
            html += f'{_attribute(name)}="{escape(str(value))}"'
    html += ">"
    for child in children:
        html += child if type(child) is Markup else escape(child)
    return Markup(html if element in _VOID else f"{html}</{element}>")


def button(label: str, look: str = "", **attributes: str | bool | None) -> Markup:
    return tag("button", label, type="button", class_=f"button {look}".strip(), **attributes)


def fold(title: str, body: Markup) -> Markup:
    return tag("details", tag("summary", title), body, class_="fold", data_title=title)


@cache
def _attribute(keyword: str) -> str:
    return " " + keyword.rstrip("_").replace("_", "-")
