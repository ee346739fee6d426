"""What only Firefox does."""

import time

import pytest

from tests.browser.journeys.engines import ENGINES, firefox
from tests.browser.steps.offline import WASM

pytestmark = pytest.mark.skipif("firefox" not in ENGINES, reason="for Firefox alone")

# Firefox stops a worker after the sum of these. Each is 30 seconds as released.
IMPATIENT = {
    "dom.serviceWorkers.idle_timeout": 4000,
    "dom.serviceWorkers.idle_extended_timeout": 2000,
}


def test_a_download_outlasts_the_time_that_firefox_gives_a_worker(host, tmp_path):
    host.intercept = lambda path: time.sleep(10) if path.endswith(WASM) else None
    with firefox(tmp_path, host.url, IMPATIENT) as tab:
        tab.open("")
        tab.text(".offline", "Ready offline")
    assert len([path for path in host.requests if path.endswith(WASM)]) == 1
