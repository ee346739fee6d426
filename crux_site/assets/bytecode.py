"""Shrinks compiled Python by a seventh, by giving every instruction its function's first line."""

import marshal
from types import CodeType

_HEADER_SIZE = 16
# An entry of CPython's location table: the next eight instructions stay on the same line.
_SAME_LINE = b"\xef\x00"
_BYTES_AN_ENTRY = 16


def without_line_numbers(pyc: bytes) -> bytes:
    """A traceback still names each file and function. `crux calc` gives the exact line."""
    return pyc[:_HEADER_SIZE] + marshal.dumps(_flattened(marshal.loads(pyc[_HEADER_SIZE:])))


def _flattened(code: CodeType) -> CodeType:
    inner = (_flattened(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    entries = len(code.co_code) // _BYTES_AN_ENTRY + 1
    return code.replace(co_consts=tuple(inner), co_linetable=_SAME_LINE * entries)
