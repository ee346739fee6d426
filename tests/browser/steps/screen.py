"""What the tests do with the GM screen."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.campaign import ask, saved

# Exported by the release that brought in each format. Never change them: they must always open.
FORMAT_1 = Path(__file__).parents[1] / "fixtures/screen-format-1.json"
KEPT = json.loads(FORMAT_1.read_text("utf-8"))["cards"]
FORMAT_2 = FORMAT_1.with_name("screen-format-2.json")
FORMAT_3 = FORMAT_1.with_name("screen-format-3.json")
# Where the tests' host makes the screen keep its cards.
CARD_KEY = "crux-screen:/table/crux/:card:"


def figures_for(calculator, inputs):
    return ask("card", card=saved("", calculator, inputs))["figures"]


def record(name, **fields):
    blank = {"id": "-".join(name.split()), "name": name, "note": "", "group": "", "order": 1}
    return blank | fields


def worked(name, calculator, inputs, **fields):
    """A card with today's figures, which therefore needs no Python in the browser."""
    card = record(name, kind="calculator", calculator=calculator, inputs=inputs, history=[])
    return card | {"figures": figures_for(calculator, inputs)} | fields


def after(**by):
    """A history of one entry."""
    return [{"id": "earlier", "at": 1, "source": "Earlier", "by": by}]


def in_format_1(card, **tracked):
    return {key: card[key] for key in card if key not in ("history", "figures")} | {
        "tracked": tracked
    }


def changes(card):
    return [entry["by"] for entry in card["history"]]


def brig(name="Brig", **fields):
    return worked(name, "ship", {"masts": "2"}, **fields)


def file_of(cards, **fields):
    version = 1 if any("tracked" in each for each in cards if isinstance(each, dict)) else 3
    return json.dumps({"format": "crux-rules-screen", "version": version, "cards": cards} | fields)


def block_python(page):
    page.context.route("**/assets/app/worker-*", lambda route: route.abort())


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def from_menu(page, name):
    press(page.locator(".screen-tools"), "More")
    press(dialog(page), name)


def dialog(page):
    return page.get_by_role("dialog")


def toast(page):
    return page.locator(".toasts")


def card(page, name):
    return page.get_by_role("article", name=name, exact=True)


def row(page, name):
    return card(page, name).locator("summary").first


def opened(page, name):
    if not card(page, name).locator("details").first.evaluate("fold => fold.open"):
        row(page, name).click()
    expect(card(page, name).locator(".card-actions")).to_be_visible()
    return card(page, name)


def reopen(page, name):
    opened(page, name).locator(".card-actions a").first.click()


def titles(page):
    return page.locator(".card > details > summary h3")


def box(within, label):
    return within.get_by_role("textbox", name=label, exact=True)


def line(card, label):
    return card.locator(f'dt:text-is("{label}") + dd')


def enter(control, text):
    control.fill(text)
    control.press("Enter")


def visit_screen(page):
    page.goto("screen/")
    expect(page.locator("crux-screen[data-cards]")).to_be_visible()
    return page


def choose_file(page, content):
    buffer = content.encode() if isinstance(content, str) else content
    with page.expect_file_chooser() as chooser:
        from_menu(page, "Import")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": buffer})


def open_screen(page, cards, python=False, shut=False):
    if not python:
        block_python(page)
    choose_file(visit_screen(page), file_of(cards))
    press(dialog(page), "Import")
    expect(titles(page)).to_have_count(len(cards))
    if not shut:
        page.locator(".card > details").evaluate_all("all => all.forEach(it => it.open = true)")
        expect(page.locator(".card-actions")).to_have_count(len(cards))
    if not python:
        # This notice moves the cards, and must not do so in the middle of a tap.
        expect(page.get_by_text("Some figures may be out of date")).to_be_visible()
    return page


def save(page, name=None, within=None):
    press(within or page, "Save" if within else "Save to screen")
    expect(box(dialog(page), "Name")).to_be_focused()
    if name:
        page.keyboard.type(name)
    page.keyboard.press("Enter")
    expect(dialog(page)).to_have_count(0)


def double_tap(button):
    button.scroll_into_view_if_needed()
    button.hover()
    button.page.mouse.down()
    button.page.mouse.up()
    button.page.mouse.down(click_count=2)
    button.page.mouse.up(click_count=2)


def edit(page, name, **texts):
    press(opened(page, name), "Edit")
    for label, text in texts.items():
        page.get_by_label(label, exact=True).fill(text)
    press(page, "Done")


def delete(page, name):
    press(opened(page, name), "Edit")
    press(page, "Delete")


def carry(source, target):
    choose_file(target, download(source, "Export"))
    return dialog(target)


def fill_storage(page, leaving=0):
    page.evaluate(
        """leaving => {
            let filler = "";
            for (let size = 2 ** 23; size >= 1; size /= 2) {
                try {
                    localStorage.filler = filler + "x".repeat(size);
                    filler = localStorage.filler;
                } catch {}
            }
            localStorage.filler = filler.slice(leaving);
        }""",
        leaving,
    )


def download(page, label):
    if label in ("Export", "Markdown") and page.locator("crux-screen").count():
        press(page.locator(".screen-tools"), "More")
    with page.expect_download() as started:
        press(page, label)
    return started.value.path().read_text("utf-8")


def exported(page, label="Export"):
    return json.loads(download(page, label))["cards"]


def stored(page):
    return page.evaluate("({...localStorage})")


def plant(page, records):
    visit_screen(page).evaluate("records => void Object.assign(localStorage, records)", records)
    page.reload()
