"""Prints web/python/protocol.ts: the bridge's operations and their types, as TypeScript."""

import inspect
import json
from collections.abc import Mapping
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from calculators.bridge import OPERATIONS, operation
from calculators.kit.saved import SlotView
from calculators.play.items import MADE
from calculators.play.sheet import LISTS, WITHOUT_DIALOG
from calculators.play.things import SPENT
from calculators.questions.card import Triggers

# These reach the browser in the built pages, and not through the bridge.
_IN_PAGES = (SlotView, Triggers)
# Names that the page must know without asking.
_CONSTANTS = {"LISTS": LISTS, "MADE": MADE, "SPENT": SPENT, "WITHOUT_DIALOG": WITHOUT_DIALOG}
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_HEADER = """\
// Generated from the Python types by `make protocol`. Their comments are there too.

export type Inputs = Record<string, string>;
"""


class Writer:
    def __init__(self) -> None:
        self.declarations: dict[str, str] = {}
        self._named: dict[str, type] = {}

    def type_of(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _PLAIN:
            return _PLAIN[hint]
        if origin is None:
            return self._declare(hint)
        if origin is Literal:
            return " | ".join(f'"{part}"' for part in parts)
        types = [self.type_of(part) for part in parts if part is not ...]
        if origin in (Union, UnionType, NotRequired):
            return " | ".join(types)
        if issubclass(origin, Mapping):
            return f"Record<string, {types[1]}>"
        if origin is tuple and ... not in parts:
            return f"[{', '.join(types)}]"
        return f"({types[0]})[]" if "|" in types[0] else f"{types[0]}[]"

    def members(self, hints: Mapping[str, Any], optional: set[str]) -> str:
        return "; ".join(
            f"{name}{'?' * (name in optional)}: {self.type_of(hint)}"
            for name, hint in hints.items()
        )

    def _declare(self, kind: Any) -> str:
        name: str = kind.__name__
        if name not in self._named:
            self._named[name] = kind
            hints = get_type_hints(kind)
            if is_typeddict(kind) or is_dataclass(kind):
                optional = set(getattr(kind, "__optional_keys__", ()))
                body = f"{{ {self.members(hints, optional)} }}"
            else:
                # JSON has a named tuple as an array.
                body = f"[{self.members(hints, set()).replace(';', ',')}]"
            self.declarations[name] = f"export type {name} = {body};"
        if self._named[name] is not kind:
            raise TypeError(f"Two types that reach the browser are called {name}.")
        return name


def protocol() -> str:
    writer, operations = Writer(), []
    for name in OPERATIONS:
        function = operation(name)
        hints, parameters = get_type_hints(function), inspect.signature(function).parameters
        reply = writer.type_of(hints.pop("return"))
        del hints["house"]
        optional = {key for key, each in parameters.items() if each.default is not each.empty}
        args = writer.members(hints, optional)
        operations.append(f"  {name}: {{ args: {{ {args} }}; reply: {reply} }};")
    for kind in _IN_PAGES:
        writer.type_of(kind)
    declarations = sorted(writer.declarations.values())
    constants = [f"export const {name} = {json.dumps(it)};" for name, it in _CONSTANTS.items()]
    return "\n".join(
        [
            _HEADER,
            *constants,
            "",
            *declarations,
            "",
            "export interface Operations {",
            *operations,
            "}",
        ]
    )


if __name__ == "__main__":
    print(protocol())
