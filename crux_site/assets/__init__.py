"""The site's compiled parts: scripts, styles, the Python runtime and their licences.

A checkout compiles them with Node and keeps them in .cache/. A wheel carries them ready-made.
This package needs only the standard library, so that the wheel's build hook can use it.
"""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from crux_site.assets.licences import write_licences
from crux_site.assets.python_runtime import CAN_COMPILE, build_runtime
from crux_site.assets.tools import CHECKOUT, cached, digest, node, sources

# Every file in this folder of the site is named for its content, and so never changes.
IMMUTABLE = "assets/app"
SERVICE_WORKER = "sw.js"

_PACKAGED = Path(__file__).parent.parent / "packaged"
# The folder with mkdocs.yml in it.
PROJECT = _PACKAGED if _PACKAGED.is_dir() else CHECKOUT


@dataclass(frozen=True)
class Assets:
    """`files` is copied to the site's root, under which the next three are addresses."""

    SLOWER = "This copy was packed without Python 3.13, so its calculators will start more slowly."

    files: Path
    script: str
    style: str
    worker: str
    bytecode: bool


def load_assets() -> Assets:
    folder = _PACKAGED / "compiled" if _PACKAGED.is_dir() else compile_assets()
    return Assets(folder / "files", **json.loads((folder / "assets.json").read_text("utf-8")))


def compile_assets() -> Path:
    """A folder of the compiled parts, made afresh only if their sources have changed."""
    runtime = build_runtime()
    inputs = sources("overrides", "web", "crux_site/assets", "licences", "package-lock.json")

    def make(folder: Path) -> None:
        app = folder / "files" / IMMUTABLE
        shutil.copytree(runtime, app)
        names = _bundle(app, folder / "files" / SERVICE_WORKER)
        write_licences(folder / "files" / "licences.txt")
        addresses = {part: f"{IMMUTABLE}/{name}" for part, name in names.items()}
        listing = {**addresses, "bytecode": CAN_COMPILE}
        (folder / "assets.json").write_text(json.dumps(listing), "utf-8")

    return cached("assets", f"{runtime.name}-{digest(inputs)}", make)


def _bundle(app: Path, service_worker: Path) -> dict[str, str]:
    """Write the scripts and styles beside the runtime in `app`, and give their names."""
    (pyodide,), (stdlib,), (rules,) = (app.glob(f"{s}-*") for s in ("pyodide", "stdlib", "rules"))
    fetched = (pyodide / "pyodide.asm.wasm", stdlib, rules)
    runtime = {
        "pyodide": f"{pyodide.name}/",
        "stdlib": stdlib.name,
        "rules": rules.name,
        "size": sum(file.stat().st_size for file in fetched),
    }
    names: dict[str, str] = json.loads(node("bundle.mjs", app, service_worker, json.dumps(runtime)))
    return names
