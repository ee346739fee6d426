"""The one place where HTML is put together. Everything that is not Markup gets escaped."""

from collections.abc import Iterable

_VOID = {"input"}


class Markup(str):
    """HTML that `tag` made, and so is safe."""

    __slots__ = ()


def escape(text: str) -> str:
    # html.escape would bring the whole entity table into the runtime.
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def join(parts: Iterable[str]) -> Markup:
    return Markup("".join([part if type(part) is Markup else escape(part) for part in parts]))


def tag(element: str, /, *children: str, **attributes: str | float | bool | None) -> Markup:
    """`class_` is class and `data_key` is data-key. None and False leave an attribute out."""
    opening = element
    for name, value in attributes.items():
        if value is not None and value is not False:
            opening += " " + name.rstrip("_").replace("_", "-")
            if value is not True:
                opening += f'="{escape(str(value))}"'
    if element in _VOID:
        return Markup(f"<{opening}>")
    return Markup(f"<{opening}>{join(children)}</{element}>")
