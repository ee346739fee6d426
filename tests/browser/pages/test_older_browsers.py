"""iOS 16 and Firefox 115 have no popovers, nested CSS or light-dark(). Chromium imitates them."""

import re

import pytest
from playwright.sync_api import expect

NO_POPOVERS = """
for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) {
  delete HTMLElement.prototype[name];
}
for (const owner of [Document.prototype, Element.prototype]) {
  for (const name of ["querySelector", "querySelectorAll", "matches", "closest"]) {
    const real = owner[name];
    owner[name] = real && function (selector) {
      if (selector.includes(":popover-open")) throw new DOMException(selector, "SyntaxError");
      return real.call(this, selector);
    };
  }
}
const ignorePopover = () => document.querySelector("[popover]")?.removeAttribute("popover");
for (const news of ["DOMContentLoaded", "page"]) document.addEventListener(news, ignorePopover);
"""


def test_the_styles_need_nothing_newer(site):
    (sheet,) = site.glob("assets/app/*.css")
    assert re.findall(r"light-dark\(|&|\(width *[<>]", sheet.read_text("utf-8")) == []
    assert "light-dark(" not in (site / "404.html").read_text("utf-8")


@pytest.mark.parametrize("old", [False, True])
def test_only_an_old_browser_is_told_what_needs_a_newer_one(page, old):
    page.add_init_script(NO_POPOVERS if old else "")
    page.goto("./")
    expect(page.get_by_text("may need Safari 17")).to_be_visible(visible=old)


def test_links_the_menu_and_terms_work(page):
    page.add_init_script(NO_POPOVERS)
    page.goto("./")
    menu = page.locator(".menu")
    expect(menu).to_be_hidden()
    page.get_by_role("link", name="Plunder Rating").click()
    expect(page.locator("h1")).to_have_text("Plunder Rating")
    page.locator(".masthead-menu").click()
    page.mouse.click(350, 400)
    expect(menu).to_be_hidden()
    page.locator(".masthead-menu").click()
    menu.get_by_role("link", name="Mass Combat").click()
    expect(page.locator("h1")).to_have_text("Mass Combat")
    expect(menu).to_be_hidden()
    page.locator("a[data-term]").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("See ")
