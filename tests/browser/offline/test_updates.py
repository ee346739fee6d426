"""Release B is published over release A, on a host that lets browsers cache for ten minutes."""

import threading
import time

import pytest
from playwright.sync_api import expect

from crux_site.plugin import build_site
from tests.browser.steps.offline import (
    CACHE,
    assert_keeps_exactly,
    clear_http_cache,
    come_back,
    go_offline,
    indicator,
    not_ready,
    ready,
    tap,
)
from tests.browser.steps.pages import figure, live
from tests.support.checkout import Checkout, copy_pages, differences, replace_in

PLUNDER = "gm-tools/plunder/"
OLD, NEW = "Let the story decide", "Let the tale decide"
SHIP = "calculators/ship/?masts=2&features=fast,armoured"
A_COST, B_COST = "22,500 SP", "22,500 silver"


@pytest.fixture(scope="module")
def corrected(tmp_path_factory):
    """One sentence differs."""
    project = copy_pages(tmp_path_factory.mktemp("corrected"))
    replace_in(project / "docs/gm-tools/plunder.md", OLD, NEW)
    build_site(project / "site", project)
    return project / "site"


@pytest.fixture(scope="module")
def new_python(tmp_path_factory):
    """A calculator differs, and so do the scripts and pages that name it."""
    checkout = Checkout(tmp_path_factory.mktemp("new-python"), warm=False)
    checkout.edit(
        "calculators/crux/ship/__init__.py", '{ship.cost:,} SP"))', '{ship.cost:,} silver"))'
    )
    checkout.run("mkdocs", "build")
    return checkout.root / "site"


@pytest.fixture
def page(open_browser):
    """A tab that has kept release A."""
    page = open_browser(service_workers="allow")
    page.goto(PLUNDER)
    ready(page)
    return page


def publish(release, host, page):
    # Finish any check for updates that is under way, or the next would share its answer.
    page.evaluate("navigator.serviceWorker.ready.then(r => r.update()).then(() => {})")
    host.site = release
    host.requests.clear()
    come_back(page)


def offered(page):
    expect(indicator(page)).to_contain_text("Ready offline. An update is waiting.")


def take_update(page):
    with page.expect_event("load"):
        tap(page, "Update")
    expect(indicator(page)).to_have_text("Ready offline")


def test_a_corrected_sentence_is_offered_and_fetches_only_what_changed(page, host, site, corrected):
    page.evaluate("window.midGame = true")
    clear_http_cache(page)
    publish(corrected, host, page)
    offered(page)
    changed = set(differences(site, corrected))
    assert f"{PLUNDER}index.html" in host.requests
    assert set(host.requests) <= changed
    assert not [name for name in changed if "pyodide" in name or name.endswith(".bin")]

    tap(page, "Later")
    expect(indicator(page)).not_to_be_in_viewport()
    assert page.evaluate("window.midGame")
    page.reload()
    expect(page.locator("article")).to_contain_text(OLD)

    go_offline(page, host)
    take_update(page)
    expect(page.locator("article")).to_contain_text(NEW)
    assert_keeps_exactly(page, corrected)


def test_a_page_stops_python_and_starts_no_other_while_it_updates(page, host, corrected):
    """One of Python's downloads could restart the old worker, which holds the update up."""
    publish(corrected, host, page)
    offered(page)
    with page.expect_worker():
        page.locator("[data-dice]").first.click()
    page.keyboard.press("Escape")
    started = []
    page.clock.install()
    page.clock.pause_at(time.time() + 1)
    with page.workers[0].expect_event("close"):
        tap(page, "Update")
    page.on("worker", lambda worker: started.append(worker))
    page.locator("[data-dice]").first.dispatch_event("click")
    expect(page.locator(".offline")).to_have_text("Updating…")
    assert started == []
    with page.expect_event("load"):
        page.clock.resume()
    expect(page.locator("article")).to_contain_text(NEW)


def test_an_update_keeps_no_stale_file_and_spares_other_sites(page, host, new_python):
    foreign = ["crux-rules:/table/", f"workbox-precache-v2-{host.url}other/"]
    page.evaluate(
        """async names => {
          localStorage.setItem("theirs", "kept");
          for (const name of names) await (await caches.open(name)).put("/a", new Response(name));
        }""",
        foreign,
    )
    publish(new_python, host, page)
    take_update(page)
    assert_keeps_exactly(page, new_python)
    read = "async cacheName => (await caches.match('/a', {cacheName})).text()"
    assert [page.evaluate(read, name) for name in foreign] == foreign
    assert page.evaluate("localStorage.getItem('theirs')") == "kept"


@pytest.mark.parametrize("fault", ["cut off", "half deployed"])
def test_an_update_that_arrives_in_part_is_not_used(page, host, site, new_python, fault):
    def spoil(path):
        if path.endswith("core-game/luck/index.html"):
            host.site = site
        return host.site == site and fault == "cut off" and "sw.js" not in path and 503

    host.intercept = spoil
    publish(new_python, host, page)
    expect(indicator(page)).to_contain_text("Ready offline. The download failed, so the update")
    assert "calculators/ship/index.html" in host.requests
    go_offline(page, host)
    page.goto(SHIP)
    live(page)
    expect(figure(page, "cost")).to_have_text(A_COST)


def test_taking_one_update_does_not_spoil_the_next(page, host, corrected, new_python):
    publish(corrected, host, page)
    offered(page)
    halfway, carry_on = threading.Event(), threading.Event()

    def pause(path):
        if path.endswith("core-game/luck/index.html"):
            halfway.set()
            carry_on.wait(60)

    host.intercept = pause
    publish(new_python, host, page)
    assert halfway.wait(60)
    with page.expect_event("load"):
        tap(page, "Update")
    expect(page.locator("article")).to_contain_text(NEW)
    carry_on.set()
    offered(page)
    go_offline(page, host)
    take_update(page)
    assert_keeps_exactly(page, new_python)


def test_a_failed_update_can_be_retried_and_is_used_once_its_tabs_close(page, host, corrected):
    host.intercept = lambda path: path.endswith(".html") and 503
    publish(corrected, host, page)
    expect(indicator(page)).to_contain_text("the update was not saved")
    host.intercept = lambda path: None
    tap(page, "Retry")
    offered(page)
    # The browser changes over in its own time, and only while no tab of the site is open.
    outside = page.context.new_page()
    outside.goto("/")
    outside.evaluate(
        "async url => self.ours = await navigator.serviceWorker.getRegistration(url)", host.url
    )
    page.close()
    outside.wait_for_function("!ours.waiting", timeout=60_000)
    outside.goto(PLUNDER)
    expect(outside.locator("article")).to_contain_text(NEW)


def test_open_tabs_never_run_the_next_releases_python(page, host, new_python):
    playing, reading = page.context.new_page(), page.context.new_page()
    playing.goto(SHIP)
    live(playing)
    reading.goto(PLUNDER)
    ready(reading)
    publish(new_python, host, page)
    offered(playing)
    take_update(page)
    clear_http_cache(page)

    expect(indicator(playing)).to_have_text("Ready offline")
    playing.get_by_role("group", name="Hull").get_by_text("Sloop").click()
    expect(figure(playing, "cost")).not_to_have_text(A_COST)
    expect(figure(playing, "cost")).to_contain_text("SP")

    # This tab had not started its Python, which is now in neither the cache nor the server.
    reading.locator("[data-dice]").first.click()
    with reading.expect_event("load"):
        reading.get_by_role("button", name="Reload").click()
    reading.goto(SHIP)
    live(reading)
    expect(figure(reading, "cost")).to_have_text(B_COST)


def test_a_cache_wiped_since_the_last_release_does_not_lock_anyone_out(page, host, new_python):
    page.evaluate("name => caches.delete(name)", CACHE)
    clear_http_cache(page)
    host.site = new_python
    page.goto("gm-tools/mass-combat/")
    expect(page.locator("h1")).to_have_text("Mass Combat")
    expect(indicator(page)).to_contain_text("An update is waiting.")
    not_ready(page)
    take_update(page)
    assert_keeps_exactly(page, new_python)
