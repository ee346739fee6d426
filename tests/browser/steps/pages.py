"""What the browser tests ask of a page."""

from pathlib import Path

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
SMALLEST_PHONE = {"width": 320, "height": 568}
DESKTOP = {"width": 1280, "height": 800}

AXE = (Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js").read_text("utf-8")
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def addresses(site):
    """Every page of the built site."""
    files = (file.relative_to(site).as_posix() for file in site.rglob("index.html"))
    found = sorted(f"./{file.removesuffix('index.html')}" for file in files)
    assert len(found) > 50
    return found


def live(page):
    """Waits until the calculator shows Python's answer to its current inputs."""
    expect(page.locator("crux-calculator")).to_have_attribute("data-state", "live")


def figure(page, name):
    return page.locator(f'[data-figure="{name}"]')


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"]}
    found = page.evaluate("options => axe.run(options).then(r => r.violations)", options)
    return [(rule["id"], node["html"][:160]) for rule in found for node in rule["nodes"]]


def scrolls_sideways(page):
    return page.evaluate(
        "(({scrollWidth, clientWidth}) => scrollWidth > clientWidth)(document.documentElement)"
    )


def follow(page, address):
    """Goes to a page as a link in this one would, which is with no reload."""
    page.evaluate(
        """address => new Promise(resolve => {
            document.addEventListener("page", () => resolve(), { once: true });
            const href = new URL(address, document.querySelector(".brand").href);
            const link = Object.assign(document.createElement("a"), { href });
            document.body.append(link);
            link.click();
            link.remove();
        })""",
        address,
    )


def restored(page):
    """Whether this visit's Python started from a snapshot."""
    live(page)
    return page.evaluate("performance.getEntriesByName('python-ready')[0].detail.fromSnapshot")


def snapshot_saved(page):
    """Waits until this visit's Python has left a snapshot for the next."""
    page.wait_for_function("performance.getEntriesByName('python-kept').length")
