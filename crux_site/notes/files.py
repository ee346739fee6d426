"""Finds the files in an owner's folder of notes."""

import os
from collections.abc import Iterator
from pathlib import Path

from crux_site.publish.output import is_built_site


def files_under(folder: Path) -> Iterator[str]:
    """Leaves out what is hidden, and any site that was built into the folder."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".") and not is_built_site(Path(parent, name))
        )
        shown = (name for name in sorted(files) if not name.startswith("."))
        yield from (Path(parent, name).relative_to(folder).as_posix() for name in shown)


def is_shadowed_readme(file: Path) -> bool:
    """MkDocs publishes a README.md as its folder's index, so an index.md beside it clashes."""
    return file.name == "README.md" and file.with_name("index.md").is_file()
