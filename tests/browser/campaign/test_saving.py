"""Putting calculations and rules on the screen, and going back to them."""

from urllib.parse import parse_qsl, urlsplit

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from calculators.catalogue import NAMES, load
from tests.browser.steps.pages import figure, live
from tests.browser.steps.screen import (
    after,
    block_python,
    box,
    brig,
    card,
    changes,
    dialog,
    enter,
    exported,
    figures_for,
    line,
    open_screen,
    opened,
    press,
    record,
    reopen,
    save,
    titles,
    toast,
    visit_screen,
    worked,
)


def follow(page, address):
    """By a link in the menu, so that Python keeps running."""
    click = "(links, end) => links.find(link => link.href.endsWith(end)).click()"
    page.locator(".menu a").evaluate_all(click, f"/{address}/")


def test_every_calculator_saves_its_figures_and_one_worker_serves_all(page):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    visit_screen(page)
    for name in NAMES:
        follow(page, f"calculators/{name}")
        expect(page.locator("crux-calculator")).to_have_attribute("name", name)
        live(page)
        save(page, f"My {name}")
    press(toast(page), "Open screen")
    expect(titles(page)).to_have_text([f"My {name}" for name in NAMES])
    expect(card(page, f"My {NAMES[-1]}")).to_be_in_viewport()

    # They were stored with the card, so a new page shows them and starts no Python.
    page.reload()
    for name in NAMES:
        lines = figures_for(name, load(name).example)["lines"]
        expect(card(page, f"My {name}").locator("dd")).to_have_text([text for _, text in lines])
    assert len(exported(page)) == len(NAMES)
    assert len(workers) == 1


def test_saving_works_before_python_is_live(page):
    block_python(page)
    page.goto("calculators/ship/?masts=1")
    press(page, "Save to screen")
    expect(box(dialog(page), "Name")).not_to_have_value("Brig")
    enter(box(dialog(page), "Name"), " ")
    expect(dialog(page)).to_contain_text("Give the card a name.")
    enter(box(dialog(page), "Name"), "Minnow")
    page.goto("calculators/ship/?masts=many")
    save(page, "Typo")

    expect(opened(visit_screen(page), "Minnow")).to_contain_text("No figures yet")
    expect(page.get_by_text("Some figures may be out of date")).to_be_visible()
    page.context.unroute_all()
    press(page.locator("crux-screen"), "Retry")
    expect(box(card(page, "Minnow"), "Structure")).to_have_value("20")
    expect(opened(page, "Typo")).to_contain_text("“many” is not")
    expect(page.get_by_text("Some figures may be out of date")).to_be_hidden()


def test_a_card_reopens_and_is_updated_or_saved_anew(page):
    open_screen(page, [brig("Wolf", note="Leaky", history=after(structure=-9))], python=True)
    wolf = card(page, "Wolf")

    def refit(choice, name=None):
        reopen(page, "Wolf")
        page.get_by_label(choice).first.check()
        live(page)
        save(page, name)

    refit("Fast")
    cost = figure(page, "cost").first.inner_text()
    press(toast(page), "Open screen")
    expect(line(wolf, "Cost")).to_have_text(cost)
    expect(box(wolf, "Structure")).to_have_value("31")
    expect(wolf).to_contain_text("Leaky")

    refit("Sloop")
    press(toast(page), "Undo")
    page.go_back()
    expect(box(wolf, "Structure")).to_have_value("31")

    refit("Sloop", "Cub")
    press(toast(page), "Open screen")
    expect(titles(page)).to_have_text(["Wolf", "Cub"])
    expect(line(wolf, "Cost")).to_have_text(cost)

    # A refit mends nothing.
    refit("Sloop")
    press(toast(page), "Open screen")
    expect(box(wolf, "Structure")).to_have_value("11")


def test_saving_knows_what_it_edits_until_another_preset_is_chosen(page):
    page.goto("calculators/npc/")
    live(page)
    save(page, "Gate guard")
    save(page)
    press(toast(page), "Open screen")
    press(card(page, "Gate guard"), "Lower HP")
    for come_back in (page.go_back, page.reload):
        come_back()
        live(page)
        save(page)
        expect(toast(page)).to_contain_text("Updated “Gate guard”")
    assert "#" not in page.locator("[data-part=copy-link]").get_attribute("data-copy")

    page.get_by_role("link", name="Witch doctor").click()
    page.wait_for_url("**Witch*")
    live(page)
    save(page)
    press(toast(page), "Open screen")
    expect(titles(page)).to_have_text(["Gate guard", "Goblin Witch Doctor"])
    assert list(map(changes, exported(page))) == [[{"hp": -1}], []]


def test_a_battle_keeps_its_seed_and_tracks_the_survivors(page):
    page.goto("calculators/battle/")
    live(page)
    page.get_by_role("button", name="Roll", exact=True).first.click()
    page.wait_for_url("**seed=*")
    live(page)
    inputs = dict(parse_qsl(urlsplit(page.url).query))
    save(page, "Siege")
    press(toast(page), "Open screen")

    siege, trackers = card(page, "Siege"), figures_for("battle", inputs)["trackers"]
    assert len(trackers) == 2
    for army in trackers:
        expect(box(siege, army["label"])).to_have_value(str(army["start"]))
    reopen(page, "Siege")
    page.wait_for_url(f"**seed={inputs['seed']}*")


def test_a_rule_and_a_section_are_pinned_once_and_read_in_place(page):
    page.goto("gm-tools/ships-and-sailing/")
    title, summary = page.locator("h1").inner_text(), page.locator(".summary").inner_text()
    press(page, f"Pin {title} to the screen")
    press(page, "Pin Storms to the screen")
    press(page, "Pin Storms to the screen")
    expect(toast(page)).to_contain_text("Already pinned")
    press(toast(page), "Open screen")

    expect(titles(page)).to_have_text([title, f"{title}: Storms"])
    expect(card(page, title)).to_contain_text(summary)
    storms = card(page, f"{title}: Storms")
    storms.get_by_text("Read it here").click()
    expect(storms.locator(".card-passage [data-dice='2D6']").first).to_be_visible()
    expect(storms.locator(".card-passage h2")).to_have_count(0)
    storms.locator(".card-actions a").click()
    page.wait_for_url("**/gm-tools/ships-and-sailing/#storms")


def test_whatever_has_a_pin_makes_a_readable_card(page, site):
    addresses = [
        f"{file.parent.relative_to(site).as_posix()}/#{pin['data-pin']}".removesuffix("#")
        for file in site.rglob("index.html")
        for pin in BeautifulSoup(file.read_text("utf-8"), "html.parser").select("[data-pin]")
    ]
    assert len(addresses) > 50
    rules = [
        record(f"Rule {place}", kind="rule", address=address, game="", excerpt="")
        for place, address in enumerate(addresses)
    ]
    open_screen(page, rules, python=True, shut=True)


def test_what_a_later_release_has_dropped_says_so_and_keeps_its_figures(page):
    gone = record("Gone", kind="rule", address="core-game/luck/#gone", game="", excerpt="Old")
    old = worked("Old", "ship", {"masts": "2"}) | {"calculator": "retired"}
    open_screen(page, [gone, old], python=True)
    expect(card(page, "Old")).to_contain_text("cannot be worked out")
    expect(box(card(page, "Old"), "Structure")).to_have_value("40")
    page.get_by_text("Read it here").click()
    expect(card(page, "Gone")).to_contain_text("This section has moved")
