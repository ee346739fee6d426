"""What the tests and the benchmark do with the fight tracker."""

from playwright.sync_api import expect

from tests.browser.steps.screen import enter, file_of, press, record

TALL_PHONE = {"width": 390, "height": 844}
PIRATES = "6 Pirates 45 (Cutlass 1D6+1, Leather 2)\nPirate Captain 60 (Scimitar, HP 14)"


def tracker(page):
    return page.get_by_role("region", name="Fight", exact=True)


def sheet(page):
    return page.locator(".play-dialog")


def fighter(page, name):
    """Their row, or their token in a folded group."""
    return tracker(page).locator(f'[data-fighter="{name}"]')


def told(page):
    return tracker(page).locator(".told p")


def fill(page, **values):
    for name, text in values.items():
        sheet(page).locator(f'[name="{name}"]').fill(str(text))


def choose(page, label):
    sheet(page).get_by_label(label).check()


def confirm(page, label):
    press(sheet(page), label)
    expect(sheet(page)).to_have_count(0)


def start_small_fight(page):
    """On the GM screen: Ana, whose turn it is, against six pirates and their captain."""
    press(tracker(page), "Start a fight")
    fill(page, name="Ana", hp=12, weapons="Mace, Shield", close=60)
    choose(page, "The party")
    confirm(page, "Add")
    press(tracker(page), "Add")
    choose(page, "NPC lines")
    fill(page, lines=PIRATES)
    confirm(page, "Add")
    press(tracker(page), "Roll initiative")
    fill(page, **{"one Ana": 21})
    confirm(page, "Start round 1")


def give_dice(page, *dice):
    for die in dice:
        asking = sheet(page).locator(".asking")
        before = asking.inner_text()
        enter(sheet(page).locator(".pad input"), str(die))
        expect(asking).not_to_have_text(before)


def attack(page, weapon, target, *dice):
    press(tracker(page), weapon)
    fighter(page, target).click()
    give_dice(page, *dice)
    confirm(page, "Attack")


def fight_file(log, *cards):
    return file_of([record("Fight", id="fight", kind="fight", log=log), *cards])
