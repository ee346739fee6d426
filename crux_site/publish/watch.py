"""What `mkdocs serve` watches, and its restart when Python source changes."""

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
        # Try a build first: if the new code is broken, a restarted server would just exit.
        with tempfile.TemporaryDirectory() as trial:
            run(sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", trial)
        shutil.rmtree(served, ignore_errors=True)
        _restart()


def _restart() -> None:
    arguments = [sys.executable, *sys.orig_argv[1:]]
    if sys.platform == "win32":
        # There, exec joins the arguments with spaces and quotes none of them.
        arguments = [subprocess.list2cmdline([each]) for each in arguments]
    os.execv(sys.executable, arguments)


def _python_digest() -> str:
    return digest(file for file in sources(*_PACKAGES) if file.suffix == ".py")
