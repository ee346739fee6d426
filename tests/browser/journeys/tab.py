"""What a journey asks of a browser. An engine supplies only the few steps that are left open."""

import json
import time
from abc import ABC, abstractmethod

# Generous, because it only bounds a failure.
PATIENCE_SECONDS = 60
PHONE = {"width": 390, "height": 844}

# The middle of a control, once it is still, enabled and uncovered.
_AIM = """(async target => {
  if (!target || target.disabled) return null;
  const middle = () => {
    const { x, y, width, height } = target.getClientRects()[0] ?? {};
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  target.scrollIntoView({ block: "center", inline: "nearest" });
  const before = middle();
  await new Promise(requestAnimationFrame);
  const still = target.isConnected && String(before) === String(middle());
  return still && target.contains(document.elementFromPoint(...before)) ? before : null;
})(%s)"""


def wait_for(attempt, explain):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := attempt()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.05)
    return value


def _shown(selector, words):
    return f"""[...document.querySelectorAll({json.dumps(selector)})].find(each =>
        each.checkVisibility() &&
        each.textContent.replace(/\\s+/g, " ").includes({json.dumps(words)}))"""


class Tab(ABC):
    """Targets are CSS selectors, narrowed by the words that they hold. Taps and keys are real."""

    def __init__(self, root, downloads):
        self.root, self.downloads = root, downloads

    @abstractmethod
    def visit(self, url): ...

    @abstractmethod
    def evaluate(self, expression):
        """The value of some JavaScript, awaited if it is a promise."""

    @abstractmethod
    def click_at(self, x, y): ...

    @abstractmethod
    def press_keys(self, text): ...

    @abstractmethod
    def choose_file(self, selector, file): ...

    def until(self, expression):
        return wait_for(
            lambda: self.evaluate(expression),
            lambda: f"{expression} stayed false in:\n{self.evaluate('document.body.innerText')}",
        )

    def open(self, address):
        self.visit(self.root + address)
        self.until("history.state?.entry")

    def follow(self, address):
        """As a link would, so that one Python serves every page."""
        href = json.dumps(self.root + address)
        self.evaluate(f"""new Promise(resolve => {{
            document.addEventListener("page", () => resolve(), {{ once: true }});
            const link = Object.assign(document.createElement("a"), {{ href: {href} }});
            document.body.append(link);
            link.click();
            link.remove();
        }})""")

    def gone(self, selector, words=""):
        self.until(f"!{_shown(selector, words)}")

    def text(self, selector, words=""):
        return self.until(f"{_shown(selector, words)}?.textContent")

    def tap(self, selector, words=""):
        self.click_at(*self.until(_AIM % _shown(selector, words)))

    def type(self, selector, text):
        """Replaces what the box holds."""

        def focus():
            # The answer to the last key can move the box between the aim and the tap.
            self.tap(selector)
            return self.evaluate(f"document.activeElement.matches({json.dumps(selector)})")

        wait_for(focus, lambda: f"{selector} never took the focus.")
        self.evaluate("document.activeElement.select()")
        self.press_keys(text)

    def choose(self, label, option):
        """From a drop-down. No driver can open the browser's own menu."""
        self.until(f"""(([label, option]) => {{
            const menu = [...document.querySelectorAll("select")].find(each =>
                (each.labels[0]?.textContent ?? each.ariaLabel) === label);
            if (!menu) return false;
            menu.selectedIndex = [...menu.options].findIndex(each => each.text === option);
            return ["input", "change"].map(kind =>
                menu.dispatchEvent(new Event(kind, {{ bubbles: true }})));
        }})({json.dumps([label, option])})""")

    def download_json(self, selector, words=""):
        """The file that a tap saves."""
        earlier = set(self.downloads.iterdir())

        def finished():
            new = (
                file for file in set(self.downloads.iterdir()) - earlier if file.suffix != ".part"
            )
            return next((file for file in new if file.read_bytes().rstrip().endswith(b"}")), None)

        self.tap(selector, words)
        return wait_for(finished, lambda: "Nothing was downloaded.")
