"""Bundles the browser code and styles."""

import json
from pathlib import Path

from crux_site.assets.tools import node


def build_scripts(app: Path, service_worker: Path) -> tuple[str, str]:
    """Write them beside the runtime in `app`, and name the main script and style sheet."""
    (pyodide,), (stdlib,), (rules,) = (app.glob(f"{s}-*") for s in ("pyodide", "stdlib", "rules"))
    fetched = (pyodide / "pyodide.asm.wasm", stdlib, rules)
    runtime = {
        "pyodide": f"{pyodide.name}/",
        "stdlib": stdlib.name,
        "rules": rules.name,
        "size": sum(file.stat().st_size for file in fetched),
    }
    names = json.loads(node("bundle.mjs", app, service_worker, json.dumps(runtime)))
    return names["script"], names["style"]
