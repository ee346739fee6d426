"""One visit keeps the whole site, and the indicator tells the truth about it."""

import gzip
import re

import pytest
from playwright.sync_api import Error, expect

from calculators import NAMES
from crux_site.publish.output import site_files
from tests.browser.steps.offline import (
    CACHE,
    WASM,
    assert_keeps_exactly,
    browser_profile,
    clear_http_cache,
    come_back,
    go_offline,
    indicator,
    not_ready,
    ready,
    tap,
)
from tests.browser.steps.pages import addresses, axe_violations, figure, live, scrolls_sideways
from tests.support.hosting import Host

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15"
SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', {value: true})"


@pytest.fixture
def page(open_browser):
    return open_browser(service_workers="allow")


@pytest.fixture(scope="module")
def cellar(playwright, site, tmp_path_factory):
    """A browser that saw one page, was closed, and has been started again with no server."""
    profile = tmp_path_factory.mktemp("profile")
    with Host(site) as host, browser_profile(playwright, profile, host) as page:
        page.goto("gm-tools/plunder/")
        ready(page)
        clear_http_cache(page)
    with browser_profile(playwright, profile, host) as page:
        yield page


def test_without_the_kept_copy_a_stopped_server_means_no_site(open_browser, host):
    page = open_browser(service_workers="block")
    page.goto("gm-tools/plunder/")
    expect(indicator(page)).to_have_text("This browser cannot keep the site offline here.")
    go_offline(page, host)
    with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        page.goto("gm-tools/plunder/")


def test_every_page_is_there_after_a_restart(cellar, site):
    cellar.goto("core-game/luck/")
    ready(cellar)
    expect(indicator(cellar)).to_have_text("Ready offline")
    read = "urls => Promise.all(urls.map(async url => (await fetch(`../../${url}`)).text()))"
    pages = addresses(site)
    assert cellar.evaluate(read, pages) == [
        (site / address / "index.html").read_text("utf-8") for address in pages
    ]
    assert_keeps_exactly(cellar, site)


@pytest.mark.parametrize("ending", ["", "/", "/index.html", "/?x=1", "?x=1#groups"])
def test_a_page_never_opened_answers_to_each_form_of_its_address(cellar, ending):
    cellar.goto(f"gm-tools/mass-combat{ending}")
    expect(cellar.locator("h1")).to_have_text("Mass Combat")
    assert cellar.url.endswith(ending)
    # Its relative addresses lead to the script too.
    ready(cellar)


def test_every_calculator_answers_offline(cellar):
    cellar.goto("calculators/ship?masts=2&features=fast,armoured")
    live(cellar)
    expect(figure(cellar, "cost")).to_contain_text("22,500")
    for name in (name for name in NAMES if name != "ship"):
        cellar.get_by_role("button", name="Menu").click()
        cellar.locator(f'.menu details[open] a[href$="/{name}/"]').click()
        expect(cellar.locator(f'crux-calculator[name="{name}"][data-state=live]')).to_be_visible()


def test_search_works_offline(cellar):
    cellar.goto("core-game/fatigue/?q=loot")
    cellar.locator("[data-search-results] a").first.click()
    expect(cellar.locator("h1")).to_have_text("Plunder Rating")


def test_an_unknown_address_offline_leads_home(cellar):
    assert cellar.goto("gm-tools/no/such-page/").status == 404
    expect(cellar.get_by_role("link", name="Search for “such page”")).to_be_visible()
    cellar.get_by_role("link", name="Go to the home page").click()
    expect(cellar.locator("h1")).to_have_text("Crux Rules")


def test_a_first_visit_answers_before_it_saves_and_downloads_python_once(
    playwright, host, tmp_path
):
    with browser_profile(playwright, tmp_path, host) as page:
        page.add_init_script(
            """const {register} = ServiceWorkerContainer.prototype;
            ServiceWorkerContainer.prototype.register = function (...args) {
              window.stateThen = document.querySelector("crux-calculator").dataset.state;
              return register.apply(this, args);
            }"""
        )
        page.goto("calculators/ship/")
        ready(page)
        assert page.evaluate("stateThen") == "live"
    runtime = [path for path in host.requests if re.search(r"pyodide|\.bin$", path)]
    assert len(runtime) == len(set(runtime)) == 4


def download_size(site):
    names = set(site_files(site)) - {"sw.js"}
    return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names)


def test_it_shows_size_and_progress_and_is_not_ready_until_the_last_file(page, host, site):
    names = [name for name in site_files(site) if name != "sw.js"]
    size = download_size(site)
    arrive = host.hold_back(names[-1])
    page.add_init_script("navigator.storage.persist = async () => window.askedToPersist = true")
    page.goto("./")
    progress = rf"Saving for offline use: [1-9]\.\d MB of {size / 1e6:.1f} MB"
    expect(indicator(page)).to_have_text(re.compile(progress))
    not_ready(page)
    arrive.set()
    expect(indicator(page)).to_have_text("Ready offline")
    # Firefox would put the question to every reader.
    assert not page.evaluate("window.askedToPersist")


def test_a_data_saver_waits_for_a_tap(page, host, site):
    page.add_init_script(SAVE_DATA)
    page.goto("./")
    expect(indicator(page)).to_contain_text("Data saver is on.")
    assert axe_violations(page) == []
    assert not scrolls_sideways(page)
    tap(page, "Later")
    page.reload()
    expect(indicator(page)).to_contain_text("Data saver is on.")
    expect(indicator(page)).not_to_be_in_viewport()
    assert not [path for path in host.requests if path == "sw.js" or WASM in path]
    tap(page, f"Save for offline ({download_size(site) / 1e6:.1f} MB)")
    ready(page)


@pytest.mark.parametrize("file", ["sw.js", WASM])
def test_a_failed_download_says_so_and_can_be_retried(page, host, file):
    host.intercept = lambda path: path.endswith(file) and 503
    page.goto("./")
    expect(indicator(page)).to_contain_text("The download failed, so the site is not saved")
    not_ready(page)
    host.intercept = lambda path: None
    tap(page, "Retry")
    expect(indicator(page)).to_have_text("Ready offline")


def limit_storage(page, host, **quota):
    session = page.context.new_cdp_session(page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, **quota})
    return lambda: session.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})


def test_a_full_disk_says_so_and_can_be_retried(page, host):
    make_room = limit_storage(page, host, quotaSize=2_000_000)
    page.goto("./")
    expect(indicator(page)).to_contain_text("not enough storage space")
    not_ready(page)
    make_room()
    tap(page, "Retry")
    expect(indicator(page)).to_have_text("Ready offline")


def test_a_wiped_cache_loses_the_mark_and_repairs_itself(page, host, site):
    page.goto("./")
    ready(page)
    go_offline(page, host)
    page.evaluate("name => caches.delete(name)", CACHE)
    come_back(page)
    expect(indicator(page)).to_contain_text("the site is not saved for offline use")
    not_ready(page)

    host.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(indicator(page)).to_have_text("Ready offline")
    assert_keeps_exactly(page, site)


def test_pages_still_open_online_when_the_cache_is_wiped_and_the_disk_is_full(page, host):
    page.goto("./")
    ready(page)
    page.evaluate("name => caches.delete(name)", CACHE)
    limit_storage(page, host, quotaSize=1)
    page.goto("gm-tools/plunder/")
    expect(page.locator("h1")).to_have_text("Plunder Rating")
    expect(indicator(page)).to_contain_text("not enough storage space")


@pytest.mark.parametrize(
    ("agent", "words", "installed"),
    [
        (IPHONE, "Add to Home Screen", False),
        (IPHONE, "Add to Home Screen", True),
        (MAC, "Add to Dock", False),
    ],
    ids=["iPhone", "iPhone app", "Mac"],
)
def test_safari_is_advised_to_add_it_as_an_app(open_browser, agent, words, installed):
    page = open_browser(service_workers="allow", user_agent=agent)
    page.add_init_script(f"navigator.standalone = {str(installed).lower()}")
    page.goto("./")
    ready(page)
    advice = indicator(page).get_by_role("link", name=words)
    expect(advice).to_have_count(0 if installed else 1)
    if not installed:
        advice.click()
        expect(page.locator("#install")).to_be_in_viewport()
