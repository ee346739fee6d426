"""The offline copy when its download is cut short, and when its site goes elsewhere."""

import json
import re

import pytest
from playwright.sync_api import expect

from crux_site.publish.output import site_files
from tests.browser.steps.offline import WASM, come_back, go_offline, indicator, ready, tap
from tests.support.hosting import Host


@pytest.fixture
def page(open_browser):
    return open_browser(service_workers="allow")


def test_a_download_that_the_browser_stops_goes_on_by_itself(page, host, site):
    last = [name for name in site_files(site) if name != "sw.js"][-1]
    host.cache_control = "no-store"
    arrive = host.hold_back(last)
    page.goto("./")
    expect(indicator(page)).to_have_text(re.compile(r"Saving for offline use: [1-9]\.\d MB"))
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    arrive.set()
    expect(indicator(page)).to_have_text("Ready offline")
    assert host.requests.count("sw.js") >= 2
    assert len([path for path in host.requests if path.endswith(WASM)]) == 1


def test_a_renamed_site_says_so_and_offers_the_export_where_no_signal_does_not(page, host):
    page.goto("gm-tools/plunder/")
    ready(page)
    page.locator(".page-head .pin").click()
    go_offline(page, host)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("sw.js")):
        page.reload()
    expect(indicator(page)).to_have_text("Ready offline")

    home, host.subpath = host.subpath, "/table/renamed/"
    host.start()
    page.reload()
    expect(indicator(page)).to_contain_text("This site has moved or closed")
    expect(indicator(page)).not_to_contain_text("Ready offline")
    with page.expect_download() as started:
        tap(page, "Export cards")
    cards = json.loads(started.value.path().read_text("utf-8"))["cards"]
    assert [card["name"] for card in cards] == ["Plunder Rating"]

    host.subpath = home
    come_back(page)
    expect(indicator(page)).to_have_text("Ready offline")


def test_a_redirected_site_leads_to_its_new_address(page, host, site):
    page.goto("./")
    ready(page)
    with Host(site, "/") as new_home:
        host.redirects_to = new_home.url
        come_back(page)
        with page.context.expect_page() as opened:
            indicator(page).get_by_role("link", name="Open the new site").click()
        expect(opened.value.locator("h1")).to_have_text("Crux Rules")
        assert opened.value.url.startswith(new_home.url)
