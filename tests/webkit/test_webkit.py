"""The site in WebKitGTK, which has Safari's engine. `make test-webkit` runs these."""

import shutil

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.hosting import Host

SHIP = "calculators/ship/?masts=2&features=fast,armoured"
SNAPSHOT_TIME = """return (async () => {
  const name = (await caches.keys()).find(name => name.startsWith("crux-snapshot:"));
  const [saved] = name ? await (await caches.open(name)).matchAll() : [];
  return saved?.headers.get("Checksum");
})()"""


class Tab:
    def __init__(self, driver, host):
        self.driver, self.host = driver, host

    def open(self, address):
        self.driver.get(self.host.url + address)

    def until(self, condition):
        # Generous, because it only bounds a failure.
        return WebDriverWait(self.driver, 90).until(condition)

    def find(self, selector):
        return self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def live_figure(self, name):
        return self.find(f'[data-state="live"] [data-figure="{name}"]').text


@pytest.fixture
def tab(site):
    service = WebKitGTKService(shutil.which("WebKitWebDriver"))
    with Host(site) as host, WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
        yield Tab(driver, host)


def test_a_live_answer_then_another_after_a_reload(tab):
    tab.open(SHIP)
    assert tab.live_figure("cost") == "22,500 SP"
    tab.until(lambda driver: driver.execute_script(SNAPSHOT_TIME))
    tab.driver.refresh()
    assert tab.live_figure("cost") == "22,500 SP"


def test_it_works_with_the_server_stopped(tab):
    tab.open("")
    tab.find('html[data-offline="ready"]')
    tab.host.stop()
    tab.open("gm-tools/mass-combat")
    assert tab.find("h1").text == "Mass Combat"
    tab.open(SHIP)
    assert tab.live_figure("cost") == "22,500 SP"
