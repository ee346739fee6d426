"""What `make serve` runs, at an address where the browser has kept a finished copy."""

import sys

from playwright.sync_api import expect

from tests.browser.steps.offline import go_offline, ready
from tests.support.checkout import Checkout, keep_only, running
from tests.support.hosting import Host


def test_an_author_sees_every_edit_and_nothing_stale(open_browser, site, tmp_path):
    with Host(site, "/") as host:
        page = open_browser(service_workers="allow", base_url=host.url)
        page.goto("gm-tools/plunder/")
        ready(page)
        go_offline(page, host)
    article = page.locator("article")
    checkout = Checkout(tmp_path, warm=True)
    keep_only(checkout.root, "gm-tools/plunder.md", "house-rules.md")
    checkout.edit("docs/gm-tools/plunder.md", "Let the story", "Let the tale")
    address = f"127.0.0.1:{host.port}"
    serve = (sys.executable, "-m", "mkdocs", "serve", "--livereload", "--dev-addr", address)

    with running(*serve, cwd=checkout.root, TMPDIR=str(tmp_path)) as says:
        says("Serving on")
        page.reload()
        expect(article).to_contain_text("Let the tale")

        checkout.edit("overrides/styles/offline.css", ".offline {", "h1{order:7}.offline {")
        checkout.edit("web/main.ts", "startRouter();", 'startRouter();document.title="!";')
        says("Reloading browsers")
        expect(page.locator("h1")).to_have_css("order", "7")
        expect(page).to_have_title("!")

        listed = page.locator(".menu a[href='../../house-rules/']")
        expect(listed).to_have_count(0)
        (checkout.root / "house-rules.yml").write_text("creatures:\n  kelpie: {plunder: 2, pow: 9}")
        says("Reloading browsers")
        expect(listed).to_have_count(1)

        # Half of an edit does not stop the server.
        checkout.edit("crux_site/pages/page.py", '"Fantasy Crux"', '"Edited Crux')
        says("SyntaxError")
        checkout.edit("crux_site/pages/page.py", '"Edited Crux', '"Edited Crux"')
        says("Serving on")
        expect(article).to_contain_text("Edited Crux")
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
