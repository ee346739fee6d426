"""What the tests do with the search panel."""


def panel(page):
    return page.get_by_role("dialog", name="Search")


def box(page):
    return panel(page).get_by_role("searchbox")


def status(page):
    return panel(page).get_by_role("status")


def results(page):
    return page.locator("[data-search-results] a")


def follow(page, query):
    page.get_by_role("banner").get_by_role("button", name="Search").click()
    box(page).fill(query)
    results(page).first.click()
