"""The site in WebKitGTK, which has Safari's engine. `make test-webkit` runs these."""

import shutil

import pytest
from selenium.common import StaleElementReferenceException as Redrawn
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.hosting import Host

SHIP = "calculators/ship/?masts=2&features=fast,armoured"
MARK_SAVED_SNAPSHOT = """return (async () => {
  const name = (await caches.keys()).find(name => name.startsWith("crux-snapshot:"));
  const cache = name && (await caches.open(name));
  if (!cache || !(await cache.keys()).length) return false;
  await cache.put("/mark", new Response());
  return true;
})()"""


class Tab:
    def __init__(self, driver, host):
        self.driver, self.host = driver, host

    def open(self, address):
        self.driver.get(self.host.url + address)

    def until(self, condition):
        # Generous, because it only bounds a failure.
        return WebDriverWait(self.driver, 90, ignored_exceptions=[Redrawn]).until(condition)

    def find(self, selector):
        return self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def live_figure(self, name):
        return self.find(f'[data-state="live"] [data-figure="{name}"]').text


@pytest.fixture
def tab(site):
    service = WebKitGTKService(shutil.which("WebKitWebDriver"))
    with Host(site) as host, WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
        yield Tab(driver, host)


def test_search_finds_a_rule_by_a_misspelt_alias(tab):
    tab.open("")
    tab.until(lambda driver: driver.execute_script("return !!customElements.get('crux-screen')"))
    tab.find("[data-search-open]").click()
    tab.find("dialog[open] input").send_keys("tresure")
    tab.find('[data-search-results] a[href*="gm-tools/plunder/"]').click()
    tab.until(lambda driver: driver.title.startswith("Plunder Rating"))


def test_a_live_answer_then_another_from_the_memory_snapshot(tab):
    tab.open(SHIP)
    assert tab.live_figure("cost") == "22,500 SP"
    tab.until(lambda driver: driver.execute_script(MARK_SAVED_SNAPSHOT))
    tab.driver.refresh()
    assert tab.live_figure("cost") == "22,500 SP"
    # A snapshot that fails to load is thrown away, with its cache.
    assert tab.driver.execute_script("return caches.match('/mark').then(Boolean)")
    tab.find('label:has([name="masts"][value="1"])').click()
    tab.until(lambda _: tab.live_figure("cost") != "22,500 SP")


def test_it_works_with_the_server_stopped(tab):
    tab.open("")
    tab.find('html[data-offline="ready"]')
    tab.host.stop()
    tab.open("gm-tools/mass-combat")
    assert tab.find("h1").text == "Mass Combat"
    tab.open("core-game/luck/?q=loot")
    assert "gm-tools/plunder/" in tab.find("[data-search-results] a").get_attribute("href")
    tab.open(SHIP)
    assert tab.live_figure("cost") == "22,500 SP"
