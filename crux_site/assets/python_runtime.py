"""Packs Pyodide, the parts of the standard library that are used, and our own Python."""

import gzip
import json
import shutil
import sys
import tempfile
from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from crux_site.assets.bytecode import without_line_numbers
from crux_site.assets.emscripten import (
    wanted_exports,
    with_only_exports,
    with_zeros_for,
    without_unused_bindings,
)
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
    """A folder holding pyodide-HASH/, stdlib-HASH.bin and rules-HASH.bin."""
    require_node()
    ours = [
        file
        for file in sources("calculators", "crux_rules")
        if file.suffix == ".py" and not any(map(file.match, _BUILD_TIME_ONLY))
    ]
    pyodide = _trimmed_pyodide()

    def make(folder: Path) -> None:
        shutil.copytree(pyodide, folder / f"pyodide-{digest(sorted(pyodide.iterdir()))}")
        rules = {file.relative_to(CHECKOUT).as_posix(): file.read_bytes() for file in ours}
        archive = _archive(rules)
        _pack(folder, "rules", archive)
        _pack(folder, "stdlib", _archive(_standard_library(archive, rules)))

    return cached("runtime", f"{pyodide.name}-{digest(ours)}-{CAN_COMPILE}", make)


def _trimmed_pyodide() -> Path:
    """A folder holding its script and its wasm."""
    script, loader, wasm = (_PYODIDE / f"pyodide.{kind}" for kind in ("asm.js", "mjs", "asm.wasm"))

    def make(folder: Path) -> None:
        trimmed = without_unused_bindings(script.read_text("utf-8"), loader.read_text("utf-8"))
        (folder / script.name).write_bytes(trimmed.encode())
        module = with_only_exports(wasm.read_bytes(), wanted_exports(trimmed))
        # Nothing can read these tables, since the modules of their encodings are not shipped.
        tables = map(bytes.fromhex, node("codec_tables.mjs").split())
        (folder / wasm.name).write_bytes(with_zeros_for(module, tables))

    return cached("pyodide", digest([script, wasm, *sources("crux_site/assets")]), make)


def _standard_library(archive: bytes, our_files: Iterable[str]) -> dict[str, bytes]:
    """The files of it that our Python, in `archive`, is seen to import."""
    with ZipFile(_PYODIDE / "python_stdlib.zip") as stdlib:
        files = {name: stdlib.read(name) for name in stdlib.namelist()} | STAND_INS
    with tempfile.TemporaryDirectory() as scratch:
        whole, ours = Path(scratch, "stdlib.zip"), Path(scratch, "rules.zip")
        whole.write_bytes(_zipped(files))
        ours.write_bytes(archive)
        imported = json.loads(node("trace_imports.mjs", whole, ours, *our_files))
    return {name: files[name] for name in imported}


def _archive(modules: Mapping[str, bytes]) -> bytes:
    return _zipped(_compile(modules) if CAN_COMPILE else modules)


def _pack(folder: Path, name: str, archive: bytes) -> None:
    """Gzip the archive as one stream, which is much smaller than a zip's file-by-file compression.

    It is not named .gz, because some hosts would then have the browser unpack it in transit.
    """
    packed = folder / f"{name}.bin"
    packed.write_bytes(gzip.compress(archive, 9, mtime=0))
    packed.rename(folder / f"{name}-{digest([packed])}.bin")


def _compile(modules: Mapping[str, bytes]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch, "modules.zip")
        archive.write_bytes(_zipped(modules))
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
            return {name: without_line_numbers(compiled.read(name)) for name in compiled.namelist()}


def _zipped(members: Mapping[str, bytes]) -> bytes:
    """Uncompressed. Sorted and undated, so that the same members give the same bytes."""
    written = BytesIO()
    with ZipFile(written, "w") as archive:
        for name in sorted(members):
            archive.writestr(ZipInfo(name), members[name])
    return written.getvalue()
