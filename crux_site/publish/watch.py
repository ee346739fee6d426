"""Keeps `mkdocs serve` from showing an author anything stale."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from crux_site.assets.tools import CHECKOUT, digest, run, sources

_PACKAGES = ("calculators", "crux_rules", "crux_site")
_SOURCES = (*_PACKAGES, "overrides", "web")
WATCHED = [CHECKOUT / name for name in _SOURCES if (CHECKOUT / name).is_dir()]


class PythonWatch:
    """A rebuild would reuse the modules already imported, so changed Python needs a restart."""

    def __init__(self) -> None:
        self._at_start = _python_digest()

    def restart_if_changed(self, served: Path) -> None:
        if _python_digest() == self._at_start:
            return
        # A server that restarted into a half-written edit would exit, and see no more edits.
        with tempfile.TemporaryDirectory() as trial:
            run(sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", trial)
        shutil.rmtree(served, ignore_errors=True)
        _start_again()


def _start_again() -> None:
    arguments = [sys.executable, *sys.orig_argv[1:]]
    if sys.platform == "win32":
        # There, exec joins the arguments with spaces and quotes none of them.
        arguments = [subprocess.list2cmdline([each]) for each in arguments]
    os.execv(sys.executable, arguments)


def _python_digest() -> str:
    return digest(file for file in sources(*_PACKAGES) if file.suffix == ".py")
