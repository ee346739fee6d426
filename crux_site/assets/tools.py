"""Hashing, caching and running programs, for the steps that compile assets."""

import hashlib
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from crux_site.problems import BuildError

CHECKOUT = Path(__file__).resolve().parents[2]
NODE_MODULES = CHECKOUT / "node_modules"

# Long enough that no build still running can be using it.
_STALE_SECONDS = 3600


def sources(*places: str) -> list[Path]:
    """The files at or under these places in the checkout."""
    found = (
        each for place in places for each in [CHECKOUT / place, *(CHECKOUT / place).rglob("*")]
    )
    return sorted(each for each in found if each.is_file() and "__pycache__" not in each.parts)


def digest(files: Iterable[Path]) -> str:
    hashed = hashlib.sha256()
    for file in files:
        hashed.update(file.name.encode() + file.read_bytes())
    return hashed.hexdigest()[:12]


def cached(step: str, key: str, make: Callable[[Path], None]) -> Path:
    """The cached folder for this key. If there is none, `make` fills one, atomically."""
    cache = CHECKOUT / ".cache" / step
    folder = cache / key
    if not folder.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        for old in cache.iterdir():
            if time.time() - old.stat().st_mtime > _STALE_SECONDS:
                shutil.rmtree(old, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            make(draft)
            # Another build may have got there first.
            with suppress(OSError):
                draft.rename(folder)
    os.utime(folder)
    return folder


def run(*command: str | Path, environment: Mapping[str, str] | None = None) -> str:
    result = subprocess.run(
        command,
        cwd=CHECKOUT,
        env={**os.environ, **(environment or {})},
        capture_output=True,
        encoding="utf-8",
    )
    if result.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{result.stderr[-4000:]}")
    return result.stdout


def require_node() -> None:
    if not shutil.which("node"):
        raise BuildError("Building from a checkout needs Node.js 20 or later.")
    if not NODE_MODULES.is_dir():
        raise BuildError("Run `npm ci` first, or use `make build`, which does.")


def node(script: str, *arguments: str | Path) -> str:
    """Run one of the scripts beside this module."""
    return run("node", Path(__file__).with_name(script), *arguments)
