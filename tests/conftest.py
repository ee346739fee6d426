import os

import pytest
from hypothesis import settings

from crux_site.plugin import build_site
from tests.support.logs import logged_warnings
from tests.support.sharing import made_once

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=100, database=None
)
settings.load_profile("seeded")

# These have the long files. Run last, one of them would leave the other workers idle.
SLOW_FOLDERS = ("tests/crux_site/", "tests/browser/")
MOST_WORKERS = 6


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(folder) for folder in SLOW_FOLDERS])


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since a browser test spends some of its time waiting."""
    return min((os.cpu_count() or 1) + 1, MOST_WORKERS)


@pytest.fixture(scope="session")
def book(tmp_path_factory):
    """One strict build for the whole run: a folder with `site/` and `warnings.txt` in it."""

    def build(folder):
        with logged_warnings() as warnings:
            build_site(folder / "site")
        (folder / "warnings.txt").write_text("\n".join(warnings), "utf-8")

    return made_once(tmp_path_factory, "book", build)


@pytest.fixture(scope="session")
def site(book):
    """The built site. Every worker shares it, so copy it before changing it."""
    return book / "site"
