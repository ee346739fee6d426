"""A second checkout of the project, for tests that edit it or build from cold."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from crux_site.assets.python_runtime import build_runtime
from crux_site.assets.tools import CHECKOUT

_FOLDERS = ("calculators", "crux_rules", "crux_site", "docs", "licences", "overrides", "web")
_FILES = ("README.md", "hatch_build.py", "*.json", "*.toml", "*.yml")


class Checkout:
    """`warm` brings along the Python runtime that the real checkout has already packed."""

    def __init__(self, root, *, warm):
        self.root = root
        compiled = [build_runtime().relative_to(CHECKOUT)] if warm else []
        for name in (*_FOLDERS, *compiled):
            shutil.copytree(
                CHECKOUT / name, root / name, ignore=shutil.ignore_patterns("__pycache__")
            )
        for file in (file for pattern in _FILES for file in CHECKOUT.glob(pattern)):
            shutil.copy(file, root)
        # Not a link: esbuild would follow it, and hashes the paths of its inputs.
        shutil.copytree(
            CHECKOUT / "node_modules",
            root / "node_modules",
            symlinks=True,
            ignore=shutil.ignore_patterns("@biomejs", "@types*", "typescript", "axe-core"),
        )

    def edit(self, name, old, new):
        replace_in(self.root / name, old, new)

    def run(self, module, *arguments, **environment):
        """`python -m` looks in the working folder first, so this runs the copy's own code."""
        return run(sys.executable, "-m", module, *arguments, cwd=self.root, **environment)


def replace_in(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


def copy_pages(folder):
    """All that `build_site` reads from a project. Its scripts and Python stay the checkout's."""
    for name in ("docs", "overrides/theme"):
        shutil.copytree(CHECKOUT / name, folder / name)
    for name in ("mkdocs.yml", "house-rules.yml"):
        shutil.copy(CHECKOUT / name, folder)
    return folder


def keep_only(project, *pages):
    """Leaves the book's other pages out, for a quick build in a test that does not read them."""
    patterns = ["*.md", *(f"!/{page}" for page in pages)]
    with (project / "mkdocs.yml").open("a", encoding="utf-8") as settings:
        settings.write("\nexclude_docs: |\n" + "".join(f"  {each}\n" for each in patterns))
    return project


def run(*command, cwd, **environment):
    result = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stderr
    return result


@contextmanager
def running(*command, cwd, **environment):
    """Runs a server. Yields a function that reads its output up to a line with some text in it."""
    with subprocess.Popen(
        command,
        cwd=cwd,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:

        def says(text):
            lines = []
            for line in process.stdout:
                lines.append(line)
                if text in line:
                    return "".join(lines)
            raise AssertionError(f"It stopped without saying {text!r}:\n{''.join(lines)}")

        try:
            yield says
        finally:
            process.terminate()


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def differences(one, other):
    """The names of the files that two folders do not have alike."""
    one, other = contents(one), contents(other)
    return sorted(name for name in one | other if one.get(name) != other.get(name))
