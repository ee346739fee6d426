"""The answer card above the search results."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import TypedDict

from calculators.kit.answer import Answer, Block, Line, Note, Tiles, Working, flattened
from calculators.kit.answer.excerpt import find_line
from calculators.kit.answer.text import cell_text
from calculators.kit.html.answer import blocks_html
from calculators.questions.declared import CARDS_ONLY, WITH_PHRASES, calculator_of, phrases_of
from calculators.questions.readings import Reading, Said, inputs_of, readings
from calculators.questions.vocabulary import Vocabulary
from crux_rules.house_rules import HouseRules
from crux_rules.reading.tokens import FOLDS, KINDS, LONGEST_QUERY, WORD, Token, tokens_of

_MOST_LINES = 4
_MOST_READINGS = 2


class Ask(TypedDict):
    name: str
    label: str
    error: str


class ReadingChoice(TypedDict):
    label: str
    chosen: bool


class QuestionCard(TypedDict):
    # Empty for a card with no page behind it. A plain roll of dice has no game either.
    calculator: str
    game: str
    inputs: dict[str, str]
    reading: str
    # Where the query could mean two things. The page gives back the place of one as `reading`.
    choices: list[ReadingChoice]
    headline: str
    html: str
    asks: list[Ask]
    roll: str
    # An address under the site's root.
    house_rule: str
    # Asking again will refine it.
    rough: bool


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


_ALL = (*CARDS_ONLY, *WITH_PHRASES)


@lru_cache(maxsize=64)
def _vocabularies(name: str, house: HouseRules) -> list[Vocabulary]:
    return [Vocabulary(each, calculator_of(name, house)) for each in phrases_of(name)]


def triggers(house: HouseRules) -> Triggers:
    phrases = [
        Trigger(pattern=each.pattern, calculator=name, rule=each.phrase.rule)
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
    hurried: bool = False,
) -> QuestionCard | None:
    """`game` is the one chosen in the panel, if any. `given` is what was entered on the card.

    `calculators` are those whose triggers the query matches. No others are imported.
    """
    if len(query) > LONGEST_QUERY:
        return None
    tokens = [*tokens_of(query), *([Token(f"#{game}", "")] if game else [])]
    candidates = (each for name in calculators for each in _vocabularies(name, house))
    fitting = [found for each in candidates if (found := readings(tokens, each))]
    fitting = [each for each in fitting if each[0].words.phrase.game == game] or fitting
    if len({each[0].words.calculator.name for each in fitting}) != 1:
        return None
    found, given = fitting[0], dict(given)
    if len(found) > _MOST_READINGS:
        return None
    reading = found[int(given.pop("reading", 0))]
    name = reading.words.calculator.name
    card = _card(reading, {"seed": str(seed), **given} if name == "dice" else given, hurried)
    card["choices"] = _choices(found, reading)
    if name in CARDS_ONLY:
        card["calculator"] = ""
    if name == "dice":
        card.update({"game": "", "roll": card["roll"] if card["html"] else ""})
    return card


def _card(reading: Reading, given: Mapping[str, str], hurried: bool) -> QuestionCard:
    words, asked = reading.words, reading.asked
    phrase, calculator = words.phrase, words.calculator
    inputs = {**asked, **{name: text for name, text in given.items() if text.strip()}}
    outcome = calculator.evaluate(inputs, hurried=hurried)
    errors = {each.field: each.message for each in outcome.problems if not each.is_missing}
    is_whole = outcome.answer is not None and all(name in inputs for name in phrase.asks)
    answer = outcome.answer if is_whole else calculator.evaluate(asked).answer
    sentence = phrase.says if is_whole else phrase.meanwhile
    return QuestionCard(
        calculator=calculator.name,
        game=phrase.game,
        inputs=inputs,
        reading=_by_side(reading.said()),
        choices=[],
        headline=_told(sentence or "{headline}", answer, reading),
        html=blocks_html(_glance(answer) if answer and not sentence else []),
        asks=[
            Ask(name=name, label=_ask_label(words, name), error=errors.get(name, ""))
            for name in phrase.asks
            if name not in asked
        ],
        roll=phrase.roll and ("Roll again" if "seed" in inputs else phrase.roll),
        house_rule=_house_rule(answer) if answer else "",
        rough=bool(answer and answer.is_rough),
    )


def _glance(answer: Answer) -> list[Block]:
    """Its summary, and any caution that qualifies it. Their links are left to the calculator."""
    lines = [line._replace(source=None) for line in answer.summary[:_MOST_LINES]]
    notes = (block for block in answer.blocks if isinstance(block, Note))
    cautions = [replace(note, source=None) for note in notes if note.kind in ("broken", "warning")]
    return [*([Tiles(lines)] if lines else []), *cautions]


def _told(sentence: str, answer: Answer | None, reading: Reading) -> str:
    def figure(name: re.Match[str]) -> str:
        if name[1] in reading.asked:
            return f"{reading.read[reading.words.form.fields[name[1]]]:,}"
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


def _ask_label(words: Vocabulary, name: str) -> str:
    title = next((side.title for side in words.phrase.sides if name in inputs_of(side)), "")
    return ": ".join(filter(None, [title, words.calculator.fields[name].label]))


def _by_side(said: Iterable[Said]) -> str:
    return "; ".join(
        ": ".join(filter(None, [title, ", ".join(each.text for each in side)]))
        for (_, title), side in groupby(said, lambda each: (each.side, each.title))
    )


def _choices(found: Sequence[Reading], chosen: Reading) -> list[ReadingChoice]:
    """Each is labelled with what sets it apart."""
    shared = set(chosen.said()).intersection(*(each.said() for each in found))
    return [
        ReadingChoice(label=label, chosen=each is chosen)
        for each in found
        if (label := _by_side(said for said in each.said() if said not in shared))
    ]
