"""Bundles the browser code and styles."""

import json
from pathlib import Path

from crux_site.assets.tools import node


def build_scripts(app: Path, service_worker: Path) -> dict[str, str]:
    """Write them beside the runtime in `app`, and name the `script`, `style` and `worker`."""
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
