"""Starts each engine as a whole browser, on a profile that is kept on disk."""

import itertools
import json
import os
import shutil
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import websocket
from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By

from tests.browser.journeys.tab import PATIENCE_SECONDS, PHONE, Tab, wait_for
from tests.support.hosting import launch_options

FIREFOX = os.environ.get("CRUX_FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
# WebKit needs a display, so it is left to `make test-webkit`.
ENGINES = os.environ.get("CRUX_ENGINES", "chromium firefox").split()


def start(playwright, engine, profile, root):
    if engine == "chromium":
        return chromium(playwright, profile, root)
    return {"firefox": firefox, "webkit": webkit}[engine](profile, root)


def _downloads(profile):
    (profile / "downloads").mkdir(exist_ok=True)
    return profile / "downloads"


class PlaywrightTab(Tab):
    def __init__(self, page, *args):
        super().__init__(*args)
        self.page = page

    def visit(self, url):
        self.page.goto(url)

    def evaluate(self, expression):
        return self.page.evaluate(expression)

    def click_at(self, x, y):
        self.page.mouse.click(x, y)

    def press_keys(self, text):
        self.page.keyboard.type(text)

    def choose_file(self, selector, file):
        self.page.locator(selector).set_input_files(file)

    def download_json(self, selector, words=""):
        with self.page.expect_download() as started:
            self.tap(selector, words)
        return started.value.path()


@contextmanager
def chromium(playwright, profile, root):
    launch = playwright.chromium.launch_persistent_context
    with closing(launch(profile, viewport=PHONE, **launch_options())) as context:
        yield PlaywrightTab(context.pages[0], root, None)


class BidiTab(Tab):
    """WebDriver BiDi, since Debian has no geckodriver and Playwright needs a newer Firefox."""

    def __init__(self, socket, *args):
        super().__init__(*args)
        self.socket, self.numbers = socket, itertools.count()
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", context=self.context, viewport=PHONE)

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        reply = json.loads(self.socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def _run(self, expression):
        target = {"context": self.context}
        reply = self.send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return reply["result"]

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.context, actions=[source])

    def visit(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, expression):
        as_json = f"Promise.resolve({expression}).then(value => JSON.stringify(value ?? null))"
        return json.loads(self._run(as_json)["value"])

    def click_at(self, x, y):
        presses = [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def press_keys(self, text):
        steps = itertools.product(text, ("keyDown", "keyUp"))
        self._act("key", [{"type": step, "value": key} for key, step in steps])

    def choose_file(self, selector, file):
        element = {"sharedId": self._run(f"document.querySelector({selector!r})")["sharedId"]}
        self.send("input.setFiles", context=self.context, element=element, files=[str(file)])


@contextmanager
def firefox(profile, root, preferences=None):
    assert FIREFOX, "Install Firefox, name it in CRUX_FIREFOX, or set CRUX_ENGINES=chromium."
    downloads = _downloads(profile)
    settings = {
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        # With the variable below, this keeps Firefox from calling home.
        "services.settings.server": "data:,#remote-settings-dummy/v1",
        # No journey sees these, and each costs a process or more at every start.
        "browser.newtab.preload": False,
        "browser.newtabpage.enabled": False,
        "browser.startup.page": 0,
        "dom.ipc.processPrelaunch.enabled": False,
    } | (preferences or {})
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(to)});" for name, to in settings.items()]
    (profile / "user.js").write_text("\n".join(lines))
    address = profile / "WebDriverBiDiServer.json"
    address.unlink(missing_ok=True)

    command = [
        FIREFOX,
        "--headless",
        "--no-remote",
        "--profile",
        profile,
        "--remote-debugging-port=0",
    ]
    environment = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with subprocess.Popen(command, env=environment) as process:
        try:
            said = wait_for(lambda: address.exists() and address.read_text(), lambda: "No Firefox.")
            url = "ws://{ws_host}:{ws_port}/session".format(**json.loads(said))
            socket = websocket.create_connection(url, PATIENCE_SECONDS, suppress_origin=True)
            with closing(socket):
                tab = BidiTab(socket, root, downloads)
                yield tab
                tab.send("browser.close")
            process.wait(PATIENCE_SECONDS)
        finally:
            process.kill()


class WebDriverTab(Tab):
    def __init__(self, driver, *args):
        super().__init__(*args)
        self.driver = driver

    def visit(self, url):
        self.driver.get(url)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return ({expression})")

    def click_at(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def press_keys(self, text):
        ActionChains(self.driver).send_keys(text).perform()

    def choose_file(self, selector, file):
        self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(str(file))


@contextmanager
def webkit(profile, root):
    options = WebKitGTKOptions()
    options.binary_location = str(Path(__file__).with_name("webkit_browser.py"))
    options.add_argument(str(profile))
    service = WebKitGTKService(shutil.which("WebKitWebDriver"))
    with WebKitGTK(options=options, service=service) as driver:
        yield WebDriverTab(driver, root, _downloads(profile))
