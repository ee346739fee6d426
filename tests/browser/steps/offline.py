"""What the offline tests ask of a browser that has service workers on."""

import hashlib
from contextlib import contextmanager

from playwright.sync_api import expect

from crux_site.publish.output import site_files
from tests.browser.steps.pages import PHONE
from tests.support.hosting import light_launch_options

CACHE = "crux-rules:/table/crux/"
WASM = "pyodide.asm.wasm"

_CACHED_HASHES = """async name => {
  const cache = await caches.open(name);
  return Promise.all((await cache.keys()).map(async key => {
    const hash = await crypto.subtle.digest("SHA-256", await (await cache.match(key)).bytes());
    const hex = [...new Uint8Array(hash)].map(byte => byte.toString(16).padStart(2, "0"));
    return [new URL(key.url).pathname.replace("/table/crux/", ""), hex.join("")];
  }));
}"""


@contextmanager
def browser_profile(playwright, folder, host, launch_options=light_launch_options):
    """A browser on a profile kept on disk, with a real HTTP cache. Yields its one tab."""
    context = playwright.chromium.launch_persistent_context(
        folder, viewport=PHONE, base_url=host.url, **launch_options()
    )
    try:
        yield context.pages[0]
    finally:
        context.close()


def indicator(page):
    return page.get_by_role("complementary", name="Offline use")


def tap(page, label):
    indicator(page).get_by_role("button", name=label).click()


def ready(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def not_ready(page):
    expect(page.locator("html")).not_to_have_attribute("data-offline", "ready")
    expect(indicator(page)).not_to_contain_text("Ready offline")


def come_back(page):
    """As when someone returns to the tab, which makes it check its files and look for updates."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def clear_http_cache(page):
    """Without this, ten minutes of HTTP caching could pass for working offline."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def go_offline(page, host):
    """Playwright's own switch does not reach service workers."""
    host.stop()
    clear_http_cache(page)


def assert_keeps_exactly(page, site):
    names = set(site_files(site)) - {"sw.js"}
    expected = [[name, hashlib.sha256((site / name).read_bytes()).hexdigest()] for name in names]
    assert sorted(page.evaluate(_CACHED_HASHES, CACHE)) == sorted(expected)
