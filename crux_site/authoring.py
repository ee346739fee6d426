"""Keeps `mkdocs serve` from showing an author anything stale."""

import os
import sys

from crux_site.assets.tools import CHECKOUT, digest, sources

_PACKAGES = ("calculators", "crux_rules", "crux_site")
WATCHED = [CHECKOUT / name for name in (*_PACKAGES, "overrides") if (CHECKOUT / name).is_dir()]


class PythonWatch:
    """A rebuild would reuse the modules already imported, so changed Python needs a restart."""

    def __init__(self) -> None:
        self._at_start = _python_digest()

    def restart_if_changed(self) -> None:
        if _python_digest() != self._at_start:
            os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])


def _python_digest() -> str:
    return digest(file for file in sources(*_PACKAGES) if file.suffix == ".py")
