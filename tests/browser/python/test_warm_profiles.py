"""If the `page` fixture stopped starting Python from its snapshot, tests would only get slower."""

from tests.browser.steps.pages import restored


def test_a_test_that_is_not_marked_cold_starts_from_the_snapshot(page):
    page.goto("calculators/ship/")
    assert restored(page), "Has tests/browser/warm_python.py kept up with the worker?"
