"""Runs each `*.test.ts` file as one pytest case: bundled by esbuild, then run by `node:test`."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from crux_site.assets.tools import CHECKOUT, NODE_MODULES

BUNDLE = ["--bundle", "--format=esm", "--platform=node", "--sourcemap=inline"]
# Generous, because it only bounds a test that hangs.
TIMEOUT_SECONDS = 120


def pytest_collect_file(file_path, parent):
    if file_path.name.endswith((".test.ts", ".test.tsx")):
        return TypeScriptFile.from_parent(parent, path=file_path)
    return None


class TypeScriptFile(pytest.File):
    def collect(self):
        yield NodeRun.from_parent(self, name="node")


class NodeRun(pytest.Item):
    def runtest(self):
        with TemporaryDirectory() as folder:
            script = Path(folder, "test.mjs")
            _run(NODE_MODULES / ".bin/esbuild", self.path, *BUNDLE, f"--outfile={script}")
            report = _run("node", "--enable-source-maps", "--test-reporter=spec", script)
        # Node exits happily from a file that has no tests, or has skipped them all.
        if " pass " not in report or " pass 0\n" in report:
            pytest.fail(f"No test ran.\n{report}", pytrace=False)

    def reportinfo(self):
        return self.path, None, self.path.name


def _run(*command):
    result = subprocess.run(
        command,
        cwd=CHECKOUT,
        env=os.environ | {"PYTHON": sys.executable},
        capture_output=True,
        encoding="utf-8",
        timeout=TIMEOUT_SECONDS,
    )
    if result.returncode:
        pytest.fail(result.stdout + result.stderr, pytrace=False)
    return result.stdout
