import json
import subprocess

import pytest

from crux_site.assets.emscripten import (
    wanted_exports,
    with_only_exports,
    with_zeros_for,
    without_unused_bindings,
)
from crux_site.assets.tools import NODE_MODULES
from crux_site.problems import BuildError

LIST_EXPORTS = """const wasm = new WebAssembly.Module(fs.readFileSync(0));
JSON.stringify(WebAssembly.Module.exports(wasm))"""


def bind(name):
    return f'var _{name}=Module["_{name}"]=wasmExports["{name}"];'


def test_only_symbols_that_something_mentions_are_bound():
    code = "function run(){_called();return Module._read}wasmExports.direct();"
    unused = bind("call") + 'var _Flag=Module["_Flag"]=3511e3;'
    used = bind("called") + bind("read") + bind("loaded")
    trimmed = without_unused_bindings(code + unused + used, "module._loaded")
    assert trimmed == code + used
    assert wanted_exports(trimmed) == {"__main_argc_argv", "called", "direct", "loaded", "read"}


def test_a_table_is_blanked_only_if_it_is_in_exactly_one_place():
    assert with_zeros_for(b"a table, a tab", [b"table"]) == b"a \0\0\0\0\0, a tab"
    for table in (b"tab", b"chair"):
        with pytest.raises(BuildError):
            with_zeros_for(b"a table, a tab", [table])


def exports_of(wasm):
    return json.loads(subprocess.check_output(["node", "--print", LIST_EXPORTS], input=wasm))


def test_the_trimmed_wasm_is_valid_and_exports_only_what_is_wanted():
    wasm = (NODE_MODULES / "pyodide/pyodide.asm.wasm").read_bytes()
    wanted = exports_of(wasm)[::40]
    assert len(wanted) > 128, "the count must need more than one byte"
    trimmed = with_only_exports(wasm, {"not_exported", *(each["name"] for each in wanted)})
    assert exports_of(trimmed) == wanted
