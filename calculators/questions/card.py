"""The answer card above the search results."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypedDict

from calculators.catalogue import load
from calculators.kit.answer import Answer, Block, Line, Note, Tiles, Working, flattened
from calculators.kit.answer.excerpt import find_line
from calculators.kit.answer.text import cell_text
from calculators.kit.fields import Choice, Choices, Field, Inputs
from calculators.kit.html.answer import blocks_html
from calculators.kit.phrases import Side
from calculators.questions import dice
from calculators.questions.declared import WITH_PHRASES, phrases_of
from calculators.questions.reading import read
from calculators.questions.tokens import FOLDS, KINDS, LONGEST_QUERY, WORD, Token, tokens_of
from calculators.questions.vocabulary import Vocabulary
from crux_rules.dice import Dice
from crux_rules.house_rules import HouseRules

_MOST_LINES = 4


class Ask(TypedDict):
    name: str
    label: str
    error: str


class QuestionCard(TypedDict):
    # Both are empty for a plain roll of dice.
    calculator: str
    game: str
    inputs: dict[str, str]
    reading: str
    headline: str
    html: str
    asks: list[Ask]
    roll: str
    # An address under the site's root.
    house_rule: str


class Trigger(TypedDict):
    """Matches any query that may fit one phrase."""

    pattern: str
    calculator: str
    rule: str


class Triggers(TypedDict):
    """What the browser needs, to tell without Python which calculators a query may be for."""

    longest: int
    kinds: dict[str, str]
    word: str
    folds: dict[str, str]
    phrases: list[Trigger]


_ALL = (dice.CALCULATOR.name, *WITH_PHRASES)


@lru_cache(maxsize=64)
def _vocabularies(calculator: str, house: HouseRules) -> list[Vocabulary]:
    if calculator == dice.CALCULATOR.name:
        return [Vocabulary(dice.PHRASE, dice.CALCULATOR)]
    return [Vocabulary(each, load(calculator, house)) for each in phrases_of(calculator)]


def triggers(house: HouseRules) -> Triggers:
    phrases = [
        Trigger(pattern=each.pattern(), calculator=name, rule=each.phrase.rule)
        for name in _ALL
        for each in _vocabularies(name, house)
    ]
    return Triggers(longest=LONGEST_QUERY, kinds=KINDS, word=WORD, folds=FOLDS, phrases=phrases)


def answer_card(
    query: str,
    game: str,
    given: Mapping[str, str],
    seed: int,
    house: HouseRules,
    calculators: Sequence[str] = _ALL,
) -> QuestionCard | None:
    """`game` is the one chosen in the panel, if any. `given` is what was entered on the card.

    `calculators` are those whose triggers the query matches. No others are imported.
    """
    if len(query) > LONGEST_QUERY:
        return None
    tokens = [*tokens_of(query), *([Token(f"#{game}", "")] if game else [])]
    candidates = (each for name in calculators for each in _vocabularies(name, house))
    readings = [(each, inputs) for each in candidates if (inputs := read(tokens, each))]
    readings = [each for each in readings if each[0].phrase.game == game] or readings
    if len({words.calculator.name for words, _ in readings}) != 1:
        return None
    words, inputs = readings[0]
    if words.phrase is dice.PHRASE:
        card = _card(words, inputs, {"seed": str(seed), **given})
        card.update({"calculator": "", "game": "", "roll": card["roll"] if card["html"] else ""})
        return card
    return _card(words, inputs, given)


def _card(words: Vocabulary, asked: Mapping[str, str], given: Mapping[str, str]) -> QuestionCard:
    phrase, calculator = words.phrase, words.calculator
    inputs = {**asked, **{name: text for name, text in given.items() if text.strip()}}
    outcome = calculator.evaluate(inputs)
    errors = {each.field: each.message for each in outcome.problems if not each.is_missing}
    is_whole = outcome.answer is not None and all(name in inputs for name in phrase.asks)
    answer = outcome.answer if is_whole else calculator.evaluate(asked).answer
    sentence = phrase.says if is_whole else phrase.meanwhile
    return QuestionCard(
        calculator=calculator.name,
        game=phrase.game,
        inputs=inputs,
        reading=_reading(words, asked),
        headline=_told(sentence or "{headline}", answer),
        html=blocks_html(_glance(answer) if answer and not sentence else []),
        asks=[
            Ask(name=name, label=_ask_label(words, name), error=errors.get(name, ""))
            for name in phrase.asks
            if name not in asked
        ],
        roll=phrase.roll and ("Roll again" if "seed" in inputs else phrase.roll),
        house_rule=_house_rule(answer) if answer else "",
    )


def _glance(answer: Answer) -> list[Block]:
    """Its summary, and any caution that qualifies it. Their links are left to the calculator."""
    lines = [line._replace(source=None) for line in answer.summary[:_MOST_LINES]]
    notes = (block for block in answer.blocks if isinstance(block, Note))
    cautions = [replace(note, source=None) for note in notes if note.kind in ("broken", "warning")]
    return [*([Tiles(lines)] if lines else []), *cautions]


def _told(sentence: str, answer: Answer | None) -> str:
    def figure(name: re.Match[str]) -> str:
        line = find_line(answer, name[1]) if answer else None
        return cell_text(line.value) if line else ""

    return re.sub(r"\{(\w+)\}", figure, sentence)


def _house_rule(answer: Answer) -> str:
    """The address of the first that the working names."""
    for block in flattened(answer.blocks):
        parts = block.lines if isinstance(block, Tiles | Working) else [block]
        for source in (part.source for part in parts if isinstance(part, Line | Note)):
            if source and source.kind == "house rule":
                return source.address
    return ""


def _inputs_of(side: Side) -> list[str]:
    others = (sets.partition("=")[0] for sets in side.also.values())
    return list(dict.fromkeys([*side.bare, *side.named, *others]))


def _ask_label(words: Vocabulary, name: str) -> str:
    title = next((side.title for side in words.phrase.sides if name in _inputs_of(side)), "")
    return ": ".join(filter(None, [title, words.calculator.fields[name].label]))


def _reading(words: Vocabulary, asked: Mapping[str, str]) -> str:
    """The inputs in the form's own words, a side at a time."""
    fields, inputs = words.calculator.fields, words.calculator.evaluate(asked).inputs
    sides = []
    for side in words.phrase.sides:
        if said := [_said(fields[name], inputs) for name in asked if name in _inputs_of(side)]:
            sides.append(": ".join(filter(None, [side.title, ", ".join(said)])))
    return "; ".join(sides)


def _said(field: Field[Any], inputs: Inputs) -> str:
    value = inputs[field]
    if isinstance(field, Choices):
        return ", ".join(label for each, label in field.each.options.items() if each in value)
    if isinstance(field, Choice):
        option = field.options[value].split(" · ")[0]
        return option if field.write(value)[0].isalpha() else f"{field.label} {option}"
    if isinstance(value, bool):
        return field.label
    if isinstance(value, int):
        return f"{field.label} {value:,} {getattr(field, 'unit', '')}".replace(" %", "%").strip()
    return f"{field.label} {value if isinstance(value, Dice) else inputs.text(field)}"
