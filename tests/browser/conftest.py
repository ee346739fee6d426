import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.steps.pages import PHONE
from tests.browser.warm_python import offer_snapshot, save_snapshot
from tests.support.hosting import Host, light_launch_options
from tests.support.sharing import made_once

# Generous, because it only bounds a failure: no test measures time.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = playwright.chromium.launch(**light_launch_options())
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def python_snapshot(browser, book, tmp_path_factory):
    return made_once(
        tmp_path_factory, "snapshot", lambda folder: save_snapshot(browser, book / "site", folder)
    )


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def open_browser(request, browser, host):
    """Opens a page in a new profile, phone-sized and with no service worker unless told otherwise.

    Addresses are relative to the site's root. An uncaught exception in any tab fails the test.
    Python starts from a snapshot, unless service workers are on or the test is marked `cold`.
    """
    contexts, crashes = [], []

    def open_browser(**options):
        defaults = {"viewport": PHONE, "service_workers": "block", "base_url": host.url}
        options = defaults | options
        context = browser.new_context(**options)
        context.on("weberror", lambda error: crashes.append(error.error))
        contexts.append(context)
        # A service worker would refuse the warm worker's script, whose hash differs.
        if options["service_workers"] == "block" and not request.node.get_closest_marker("cold"):
            offer_snapshot(context, host, request.getfixturevalue("python_snapshot"))
        return context.new_page()

    yield open_browser
    for context in contexts:
        context.close()
    assert crashes == []


@pytest.fixture
def page(open_browser):
    return open_browser()
