import pytest
from hypothesis import settings

from crux_site.plugin import build_site

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=100, database=None
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site. Copy it before changing it."""
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder
