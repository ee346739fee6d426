"""An answer redrawn in place is the answer that the browser would have parsed afresh."""

import json

from playwright.sync_api import expect

from calculators import NAMES
from calculators.catalogue import load
from calculators.kit.answer.view import view
from tests.browser.steps.pages import figure, follow, live

# A button in an answer can set any inputs, and that keeps the same elements in the page.
SET_INPUTS = """json => {
    const button = document.querySelector("crux-calculator").appendChild(new Option());
    button.dataset.sets = json;
    button.click();
    button.remove();
}"""
DIFFERENCE = """html => {
    const shown = document.querySelector("[data-part=answer]");
    const fresh = Object.assign(shown.cloneNode(), { innerHTML: html });
    const unfolded = shown.cloneNode(true);
    for (const fold of unfolded.querySelectorAll("details")) fold.open = false;
    return unfolded.isEqualNode(fresh) ? null : [unfolded.innerHTML, fresh.innerHTML];
}"""


def states(calculator):
    """Answers of different shapes: each preset, rolled and not, and errors full of markup."""
    wrong = dict.fromkeys(calculator.example, '<b title="x">&amp; = 1')
    for inputs in (*calculator.presets.values(), wrong, calculator.example):
        yield inputs
        if "seed" in calculator.fields:
            yield {**inputs, "seed": "7"}


def test_any_answer_can_follow_any_other(page):
    page.goto("./")
    for name in NAMES:
        follow(page, f"calculators/{name}/")
        calculator = load(name)
        for inputs in states(calculator):
            page.evaluate(
                SET_INPUTS, json.dumps({**dict.fromkeys(calculator.fields, ""), **inputs})
            )
            live(page)
            given = page.locator("crux-calculator").evaluate("each => each.question.inputs")
            assert given.keys() >= {key for key, text in inputs.items() if text}
            assert page.evaluate(DIFFERENCE, view(calculator, given)["answer"]) is None, name


def test_a_figure_that_a_translator_has_rewritten_still_changes(page):
    page.goto("calculators/ship/?masts=1")
    live(page)
    translated = "<font>5.000 SP</font>"
    figure(page, "cost").evaluate("(cost, html) => cost.innerHTML = html", translated)
    page.get_by_label("Brig").check()
    expect(figure(page, "cost")).to_have_text("15,000 SP")
