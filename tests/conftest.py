import pytest
from hypothesis import settings

from crux_site.plugin import build_site
from tests.support.logs import logged_warnings
from tests.support.sharing import made_once

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=100, database=None
)
settings.load_profile("seeded")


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
