"""One build, as visitors meet it at a domain's root and under a subpath."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.steps.offline import browser_profile, go_offline, ready
from tests.browser.steps.pages import addresses, axe_violations, live
from tests.support.hosting import Host, launch_options

# Loading each page afresh would start Python for every calculator.
FOLLOW_LINK = """href => new Promise(arrived => {
  document.addEventListener("page", () => requestAnimationFrame(arrived), {once: true});
  const link = Object.assign(document.createElement("a"), {href});
  document.querySelector("article").appendChild(link).click();
})"""


@pytest.mark.parametrize("subpath", ["/", "/our%20table/crux.v2/"])
def test_the_404_page_leads_home_online_and_offline(open_browser, site, subpath):
    with Host(site, subpath) as host:
        page = open_browser(service_workers="allow", base_url=host.url)

        def get_lost_and_go_home():
            assert page.goto("gm-tools/old/war%20ships/index.html").status == 404
            search = page.get_by_role("link", name="Search for “war ships”")
            expect(search).to_have_attribute("href", f"{subpath}?q=war%20ships")
            assert axe_violations(page) == []
            page.get_by_role("link", name="Go to the home page").click()
            expect(page).to_have_url(host.url)
            ready(page)

        get_lost_and_go_home()
        go_offline(page, host)
        get_lost_and_go_home()
        if subpath == "/":
            page.goto("calculators/ship/")
            live(page)


@pytest.mark.cold
def test_no_page_asks_for_anything_outside_the_site_or_missing_from_it(page, host, site):
    asked, failed = [], []
    page.context.on("request", lambda request: asked.append(request.url))
    page.context.on("response", lambda response: response.ok or failed.append(response.url))
    page.goto("calculators/ship/")
    live(page)
    for address in addresses(site):
        page.evaluate(FOLLOW_LINK, urljoin(host.url, address))
    page.goto("./?q=loot")
    expect(page.locator("[data-search-results] a").first).to_be_visible()
    assert {urljoin(host.url, address) for address in addresses(site)} < set(asked)
    assert [url for url in asked if not url.startswith((host.url, "data:"))] == []
    assert failed == []


def test_chromium_would_install_it(playwright, host, tmp_path):
    # The headless shell cannot install apps.
    with browser_profile(playwright, tmp_path, host, launch_options) as page:
        page.goto("gm-tools/plunder/")
        session = page.context.new_cdp_session(page)
        found = session.send("Page.getAppManifest")
        assert found["errors"] == []
        assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == host.url
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
