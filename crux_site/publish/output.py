"""Puts a built site in someone's folder, removing only what an earlier build put there."""

import shutil
from contextlib import suppress
from pathlib import Path

from crux_site.problems import BuildError

_FILE_LIST = ".crux-site"


def site_files(site: Path) -> list[str]:
    """Every file that a visitor can use, which leaves out hidden ones."""
    paths = (file.relative_to(site) for file in site.rglob("*") if file.is_file())
    return sorted(path.as_posix() for path in paths if not path.parts[0].startswith("."))


def record_files(site: Path) -> None:
    (site / _FILE_LIST).write_bytes("\n".join(site_files(site)).encode())


def is_built_site(folder: Path) -> bool:
    return (folder / _FILE_LIST).is_file()


def check_destination(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a new or empty folder.")
    if folder.is_dir() and any(folder.iterdir()) and not is_built_site(folder):
        raise BuildError(
            f"{folder} has files that `crux build` did not make, so it was left alone. "
            "Name a new or empty folder."
        )


def replace_site(built: Path, folder: Path) -> None:
    record = folder / _FILE_LIST
    recorded = set(record.read_text("utf-8").splitlines()) if record.is_file() else set()
    for name in recorded.intersection(site_files(folder)):
        (folder / name).unlink()
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):
                (folder / parent).rmdir()
    shutil.copytree(built, folder, dirs_exist_ok=True)
