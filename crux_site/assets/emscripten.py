"""Trims Pyodide's script and wasm, which offer thousands of C symbols to other packages."""

import re
from collections.abc import Collection, Iterable
from io import BytesIO

from crux_site.problems import BuildError

_BINDING = re.compile(r'var (\w+)=Module\["\1"\]=(?:wasmExports\["\w+"\]|[0-9e]+);')
_EXPORT = re.compile(r'wasmExports(?:\["|\.)(\w+)')
# Emscripten looks this one up by name.
_MAIN = "__main_argc_argv"
_WASM_HEADER_SIZE = 8
_EXPORT_SECTION = 7


def without_unused_bindings(script: str, *users: str) -> str:
    """Keeps the symbols that the rest of the script mentions, or that its `users` do."""
    mentioned = set(re.findall(r"\w+", " ".join([_BINDING.sub("", script), *users])))
    return _BINDING.sub(lambda binding: binding[0] * (binding[1] in mentioned), script)


def wanted_exports(script: str) -> set[str]:
    return {_MAIN, *_EXPORT.findall(script)}


def with_only_exports(wasm: bytes, wanted: Collection[str]) -> bytes:
    """The same module, exporting less. A browser wraps every export at every start."""
    stream = BytesIO(wasm)
    stream.seek(_WASM_HEADER_SIZE)
    while stream.read(1)[0] != _EXPORT_SECTION:
        stream.read(_read_number(stream))
    before = wasm[: stream.tell()]
    _read_number(stream)
    kept = []
    for _ in range(_read_number(stream)):
        name = stream.read(_read_number(stream))
        kind, index = stream.read(1), _read_number(stream)
        if name.decode() in wanted:
            kept.append(_number(len(name)) + name + kind + _number(index))
    section = _number(len(kept)) + b"".join(kept)
    return before + _number(len(section)) + section + stream.read()


def with_zeros_for(wasm: bytes, tables: Iterable[bytes]) -> bytes:
    """Zeros compress to nothing, and leave everything else at its address."""
    for table in tables:
        if wasm.count(table) != 1:
            raise BuildError("Pyodide's wasm does not hold its tables as codec_tables.mjs expects.")
        wasm = wasm.replace(table, bytes(len(table)))
    return wasm


def _read_number(stream: BytesIO) -> int:
    """LEB128: seven bits a byte, lowest first, with the top bit set while more follow."""
    more, bits = divmod(stream.read(1)[0], 128)
    return bits + 128 * _read_number(stream) if more else bits


def _number(value: int) -> bytes:
    rest, bits = divmod(value, 128)
    return bytes([bits + 128]) + _number(rest) if rest else bytes([bits])
