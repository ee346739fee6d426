"""Merging is pure TypeScript, so it is tested under Node, with no site or browser."""

import json
import subprocess
from pathlib import Path

from crux_site.assets.tools import NODE_MODULES


def test_three_devices_converge_and_no_edit_vanishes_unseen(tmp_path):
    script = tmp_path / "three-devices.mjs"
    source = Path(__file__).with_name(script.name)
    options = ["--bundle", "--format=esm", "--platform=node", f"--outfile={script}"]
    subprocess.run([NODE_MODULES / ".bin/esbuild", source, *options], check=True)
    run = subprocess.run(["node", script, "1", "150"], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    happened = json.loads(run.stdout)
    for event in ("conflicts", "deletions contested", "erasures", "imports undone"):
        assert happened[event] > 30
