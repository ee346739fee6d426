"""Packs Pyodide, the parts of the standard library that are used, and our own Python."""

import json
import sys
import tempfile
from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from crux_site.assets.emscripten import wanted_exports, with_only_exports, without_unused_bindings
from crux_site.assets.stand_ins import STAND_INS
from crux_site.assets.tools import (
    CHECKOUT,
    NODE_MODULES,
    cached,
    digest,
    node,
    require_node,
    run,
    sources,
)

# Bytecode must come from the version of Python that Pyodide runs.
CAN_COMPILE = sys.version_info[:2] == (3, 13) and find_spec("pyodide_build") is not None

_PYODIDE = NODE_MODULES / "pyodide"
_BUILD_TIME_ONLY = (
    "calculators/kit/html/form.py",
    "calculators/kit/html/slot.py",
    "calculators/house_rules/*",
)
_COMPILER_SETTINGS = {
    "PYTHONOPTIMIZE": "2",
    "PYTHONNODEBUGRANGES": "1",
    "PYTHONHASHSEED": "0",
    "SOURCE_DATE_EPOCH": "0",
}


def build_runtime() -> Path:
    """A folder holding pyodide-HASH/, stdlib-HASH.zip and rules-HASH.zip."""
    require_node()
    ours = [
        file
        for file in sources("calculators", "crux_rules")
        if file.suffix == ".py" and not any(map(file.match, _BUILD_TIME_ONLY))
    ]
    script, loader, wasm = (_PYODIDE / f"pyodide.{kind}" for kind in ("asm.js", "mjs", "asm.wasm"))

    def make(folder: Path) -> None:
        pyodide = folder / "pyodide"
        pyodide.mkdir()
        trimmed = without_unused_bindings(script.read_text("utf-8"), loader.read_text("utf-8"))
        (pyodide / script.name).write_bytes(trimmed.encode())
        exports = wanted_exports(trimmed)
        (pyodide / wasm.name).write_bytes(with_only_exports(wasm.read_bytes(), exports))
        pyodide.rename(folder / f"pyodide-{digest(sorted(pyodide.iterdir()))}")
        rules = {file.relative_to(CHECKOUT).as_posix(): file.read_bytes() for file in ours}
        _pack(folder, "stdlib", _standard_library(_pack(folder, "rules", rules), rules))

    key = f"{digest([script, wasm, *ours, *sources('crux_site/assets')])}-{CAN_COMPILE}"
    return cached("runtime", key, make)


def _standard_library(archive: Path, our_files: Iterable[str]) -> dict[str, bytes]:
    """The files of it that our Python, in `archive`, is seen to import."""
    with ZipFile(_PYODIDE / "python_stdlib.zip") as stdlib:
        files = {name: stdlib.read(name) for name in stdlib.namelist()} | STAND_INS
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch, "stdlib.zip")
        _write_zip(whole, files)
        imported = json.loads(node("trace_imports.mjs", whole, archive, *our_files))
    return {name: files[name] for name in imported}


def _pack(folder: Path, name: str, modules: Mapping[str, bytes]) -> Path:
    archive = folder / f"{name}.zip"
    _write_zip(archive, _compile(modules) if CAN_COMPILE else modules)
    return archive.rename(folder / f"{name}-{digest([archive])}.zip")


def _compile(modules: Mapping[str, bytes]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch, "modules.zip")
        _write_zip(archive, modules)
        run(
            sys.executable,
            "-m",
            "pyodide_cli",
            "py-compile",
            "--silent",
            archive,
            environment=_COMPILER_SETTINGS,
        )
        with ZipFile(archive) as compiled:
            return {name: compiled.read(name) for name in compiled.namelist()}


def _write_zip(path: Path, members: Mapping[str, bytes]) -> None:
    """Sorted and undated, so that the same members give the same bytes."""
    with ZipFile(path, "w") as archive:
        for name in sorted(members):
            archive.writestr(ZipInfo(name), members[name], ZIP_DEFLATED, compresslevel=9)
