"""Trims Pyodide's script, which binds thousands of C symbols for the sake of other packages."""

import re

_BINDING = re.compile(r'var (\w+)=Module\["\1"\]=(?:wasmExports\["\w+"\]|[0-9e]+);')
_EXPORT = re.compile(r'wasmExports(?:\["|\.)(\w+)')
# Emscripten looks this one up by name.
_MAIN = "__main_argc_argv"


def without_unused_bindings(script: str, *users: str) -> str:
    """Keeps the symbols that the rest of the script mentions, or that its `users` do."""
    mentioned = set(re.findall(r"\w+", " ".join([_BINDING.sub("", script), *users])))
    return _BINDING.sub(lambda binding: binding[0] * (binding[1] in mentioned), script)


def wanted_exports(script: str) -> list[str]:
    return sorted({_MAIN, *_EXPORT.findall(script)})
