import pytest

from tests.browser.journeys.engines import ENGINES, start
from tests.support.hosting import Host


@pytest.fixture(scope="module", params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture(scope="module", params=["online", "offline-after-restart"])
def tab(request, engine, playwright, site, tmp_path_factory):
    """A first visit. Or a browser that saw the home page, was closed, and now has no server."""
    profile = tmp_path_factory.mktemp("profile")
    with Host(site) as host:
        # So that the HTTP cache cannot pass for the offline copy.
        host.cache_control = "no-store"
        with start(playwright, engine, profile, host.url) as tab:
            if request.param == "online":
                yield tab
                return
            tab.open("")
            tab.until("document.documentElement.dataset.offline")
    with start(playwright, engine, profile, host.url) as tab:
        yield tab
