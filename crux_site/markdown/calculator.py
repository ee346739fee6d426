"""A calculator as it first appears: its form, and its example already worked."""

import json

from calculators.catalogue import load
from calculators.kit.answer.view import View, view
from calculators.kit.calculator import Calculator
from calculators.kit.html.answer import query
from calculators.kit.html.form import form_html
from calculators.kit.html.markup import Markup, button, tag
from calculators.kit.rolls.log import PLAY
from calculators.kit.saved import SHARE
from crux_rules.house_rules import HouseRules
from crux_site.problems import BuildError


def calculator_html(name: str, house: HouseRules) -> Markup:
    calculator = load(name, house)
    example = view(calculator, calculator.example)
    if example["card"] is None:
        raise BuildError(f"The calculator's example has errors: {example['errors']}")
    implied = {name: text for name, text in example["blanks"].items() if isinstance(text, str)}
    answer = tag("div", Markup(example["answer"]), data_part="answer")
    changes_cards = calculator.fields.keys() & {PLAY.name, SHARE.name}
    plays = tag("div", data_part="plays") if changes_cards else ""
    return tag(
        "crux-calculator",
        _presets(calculator),
        _headline(example),
        _notices(),
        form_html(
            calculator, implied | example["inputs"], set(example["hidden"]), example["beside"]
        ),
        tag("div", _tools(example), plays, answer, class_="answer", id="answer"),
        name=name,
        data_example=json.dumps(example["inputs"]),
        data_card_name=example["card"]["name"],
    )


def _presets(calculator: Calculator) -> str:
    links = [tag("a", label, href=query(inputs)) for label, inputs in calculator.presets.items()]
    return tag("nav", *links, class_="presets", aria_label="Presets") if links else ""


def _headline(example: View) -> Markup:
    length = f"--letters:{len(example['headline'])}"
    words = tag("span", example["headline"], data_part="headline", role="status", style=length)
    jump = tag("span", "Answer", class_="jump")
    return tag(
        "div",
        tag("a", tag("span", words, class_="words"), " ", jump, href="#answer"),
        tag("span", Markup(example["action"]), data_part="action"),
        tag(
            "div",
            tag("progress", value=0, aria_label="Getting ready"),
            tag("span", "Getting ready…", data_part="progress"),
            class_="start-up",
        ),
        class_="headline",
    )


def _notices() -> Markup:
    return tag(
        "div",
        tag("div", data_part="failure"),
        tag("p", data_part="ignored"),
        tag(
            "p",
            "This is a worked example. Turn on JavaScript to change it.",
            class_="if-no-script",
        ),
        tag(
            "p",
            "The calculator cannot run in a page opened as a file. Run ",
            tag("code", "crux serve"),
            " or ",
            tag("code", "make serve"),
            ", and open the address that it prints.",
            class_="if-file",
        ),
        class_="notices",
    )


def _tools(example: View) -> Markup:
    return tag(
        "div",
        button("Save to screen", "quiet", data_save=True),
        button("Copy link", "quiet", data_part="copy-link"),
        button("Copy as text", "quiet", data_part="copy-text", data_copy=example["text"]),
        class_="tools needs-script",
    )
