import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.steps.pages import PHONE
from tests.support.hosting import Host, launch_options

# Generous, because it only bounds a failure: no test measures time.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = playwright.chromium.launch(**launch_options())
    yield browser
    browser.close()


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def open_browser(browser, host):
    """Opens a page in a new profile, phone-sized and with no service worker unless told otherwise.

    Addresses are relative to the site's root. An uncaught exception in any tab fails the test.
    """
    contexts, crashes = [], []

    def open_browser(**options):
        defaults = {"viewport": PHONE, "service_workers": "block", "base_url": host.url}
        context = browser.new_context(**defaults | options)
        context.on("weberror", lambda error: crashes.append(error.error))
        contexts.append(context)
        return context.new_page()

    yield open_browser
    for context in contexts:
        context.close()
    assert crashes == []


@pytest.fixture
def page(open_browser):
    return open_browser()
