"""Parses an enchantment's shorthand. `crux.magic.item_shorthand` describes it and writes it."""

import re

from crux_rules.crux.magic.cells import Cell
from crux_rules.crux.magic.enchantments import Enchantment, Kind, Route
from crux_rules.crux.magic.item_shorthand import Shorthand
from crux_rules.crux.magic.outcomes import Effect, usual_outcomes
from crux_rules.crux.magic.shaping import Permanence, Shaping
from crux_rules.errors import RulesError
from crux_rules.reading.cells import parse_cell
from crux_rules.reading.dice import find_dice

_NUMBERS = {
    "i": "Intensity",
    "r": "Range",
    "d": "Duration",
    "m": "Magnitude",
    **{
        name.lower(): name
        for name in ("Intensity", "Range", "Duration", "Magnitude", "Reach", "Indirect", "Wait")
    },
}
_KINDS = {kind.value.lower(): kind for kind in Kind} | dict.fromkeys(
    ("one use", "potion", "scroll"), Kind.ONE_USE
)
_ROUTES = {route.name.lower(): route for route in Route}
_FLAGS = (
    "area",
    "direct",
    "selective",
    "indirect",
    "veiled",
    "trigger",
    "confluence",
    "depletable",
    *(each.value for each in Permanence),
)
_TERM = (
    rf"[ ,+]{{0,9}}(?:(?P<name>{'|'.join(_NUMBERS)}) ?(?P<number>[0-9]{{1,3}}(?: ?\+ ?[0-9])*)"
    r"|(?P<charges>[0-9]{1,3}) charges?"
    rf"|(?P<word>{'|'.join([*_FLAGS, *_KINDS, *_ROUTES])})(?: harm)?)\b"
)
ELEMENTS = r"(?:elemental|fire|cold|frost|lightning|\bheat\b|\bice)"
_ELEMENTAL = rf"(?:elemental|\b(?:vs\.?|versus|against|physical and) {ELEMENTS})"
# Tried in order. None is for a bare size, such as 2D6: the cell then decides the effect.
# <6> stands for any number of D6.
_EFFECT_WORDS = {
    rf"\bap\b(?=.*physical).*{_ELEMENTAL}": Effect.DOUBLE_WARD,
    r"\bap\b.*physical": Effect.PHYSICAL_WARD,
    rf"\bap\b.*{_ELEMENTAL}": Effect.ELEMENTAL_WARD,
    r"\bap\b.*spiritual": Effect.SPIRITUAL_WARD,
    r"<6> (\w+ )?damage": Effect.DAMAGE,
    r"<4> healing|heals? <4>": Effect.HEALING,
    r"\breserve\b": Effect.RESERVE,
    r"[0-9] ?(ward )?ap\b|<[46]>": None,
}


def read_shorthand(text: str) -> Shorthand:
    """Read the text inside the brackets, or raise RulesError. With no kind, it is a spell."""
    text = " ".join(text.split()).removeprefix("[").removesuffix("]")
    parts = [part.strip() for part in text.split(";") if part.strip()]
    cells = [Cell()]
    if parts and not re.match(_TERM, parts[0].lower()):
        named = re.split(r"[+&,]| and ", parts.pop(0))
        cells = [Cell() if name.strip() == "?" else parse_cell(name) for name in named]

    terms = _Terms()
    prose = [part for part in parts if not terms.take(part)]
    if not terms.intensities:
        raise RulesError("Give the dials after the cell, like Alter·Flesh; I1, M2; one-use.")
    if "confluence" in terms.words and len(cells) == 1:
        cells.append(Cell())
    stated = [_effect(words) for words in prose[0].lower().split(" + ")] if prose else []
    item = terms.enchantment(tuple(cells), stated)
    return Shorthand(item, terms.numbers.get("Magnitude"), "; ".join(prose), f"[{text}]")


def _effect(words: str) -> Effect | None:
    for dice in reversed(find_dice(words)):
        sides = dice[0].partition("d")[2]
        words = f"{words[: dice.start()]}<{sides}>{words[dice.end() :]}"
    found = (effect for pattern, effect in _EFFECT_WORDS.items() if re.search(pattern, words))
    return next(found, Effect.OTHER)


class _Terms:
    """The dials and words of a shorthand, gathered from its parts."""

    def __init__(self) -> None:
        self.intensities: list[int] = []
        self.numbers: dict[str, int] = {}
        self.words: set[str] = set()

    def take(self, part: str) -> bool:
        """Gather a part made of terms. False means that it is prose."""
        lowered = part.lower()
        unread = re.sub(_TERM, "", lowered).strip(" ,.")
        terms = list(re.finditer(_TERM, lowered))
        if unread and terms and terms[0].start() == 0 and terms[0]["name"]:
            raise RulesError(f"“{unread[:40]}” is not a dial or an adjustment.")
        if unread:
            return False
        for term in terms:
            if term["word"]:
                self.words.add(term["word"])
            elif term["charges"]:
                self._set("Charges", term["charges"])
            elif _NUMBERS[term["name"]] == "Intensity":
                self.intensities += map(int, term["number"].split("+"))
            else:
                self._set(_NUMBERS[term["name"]], term["number"])
        return True

    def _set(self, name: str, number: str) -> None:
        if name in self.numbers or "+" in number:
            raise RulesError(f"{name} counts only once.")
        self.numbers[name] = int(number)

    def enchantment(self, cells: tuple[Cell, ...], stated: list[Effect | None]) -> Enchantment:
        numbers, words = self.numbers, self.words
        kind, charges = self._kind_and_charges()
        route = Route.LEGENDARY if "legendary" in words else Route.EVERYDAY
        # A bare size, such as 2D4, still means healing.
        lasts = bool(numbers.get("Duration")) and not (kind.lasting or stated)
        shaping = Shaping(
            cells,
            usual_outcomes(cells, self.intensities, stated, "depletable" in words, lasts),
            range=numbers.get("Range", 0),
            duration=numbers.get("Duration", route.value if kind.lasting else 0),
            reach=numbers.get("Reach", 0),
            area="area" in words,
            direct="direct" in words,
            selective="selective" in words,
            barriers=numbers.get("Indirect", int("indirect" in words)),
            veiled="veiled" in words,
            wait=numbers.get("Wait", 0 if "trigger" in words else None),
            depletable="depletable" in words,
            permanence=next((each for each in Permanence if each.value in words), None),
        )
        return Enchantment(kind, shaping, charges)

    def _kind_and_charges(self) -> tuple[Kind, int]:
        kinds = {_KINDS[word] for word in self.words if word in _KINDS}
        if len(kinds) > 1:
            raise RulesError("An item is of one kind: one-use, continuous, activated or charged.")
        kind = next(iter(kinds), Kind.CHARGED if "Charges" in self.numbers else Kind.SPELL)
        # With no count, only a lasting Duration shows that there are several charges.
        several = kind is Kind.CHARGED and self.numbers.get("Duration", 0) >= Route.EVERYDAY.value
        charges = self.numbers.get("Charges", 1 + several)
        return kind.holding(charges), charges
