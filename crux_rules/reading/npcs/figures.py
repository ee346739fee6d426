"""An NPC's own numbers, each with its label before or after it: HP 4/12, 11 CO, DM +1D4."""

import re

from crux_rules.crux.characters.races import Characteristic
from crux_rules.crux.combat.weapons import NO_DICE, require_damage
from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.errors import RulesError
from crux_rules.reading.dice import NOTATION, find_dice, parse_dice

WORN = (
    r"leathers?|(?:ring|scale|chain|plate)(?:[ -]?mail)?|mail|armou?r|padded|gambeson|breastplate"
    r"|cuirass|hauberk|brigandine|furs"
)
NATURAL = (
    r"fur|pelt|skin|hide|scales|shell|carapace|chitin|bark|feathers|blubber|natural(?: armou?r)?"
)
_CHARACTERISTICS = {
    **{each.name: each.name.lower() for each in Characteristic},
    "CHA": "cha|app",
}
_LABELS = {
    **_CHARACTERISTICS,
    "HP": "hp|hit points",
    "Order": "combat order|order|co",
    "MWL": "mwl|major wound(?: level)?",
    "PP": "pp|power points|mp|magic points",
    "Hero Points": "hero points?",
    "Move": "movement|move|mov",
    "Plunder Rating": "plunder(?: rating)?",
}
CHARACTERISTIC = rf"\b(?:{'|'.join(_CHARACTERISTICS.values())})(?![^\W\d])"
_LABEL = rf"(?:{'|'.join(_LABELS.values())})"
_MODIFIER_LABEL = "d[mb]|damage (?:modifier|mod|bonus)"
_AP_LABEL = "ap|armou?r(?: points)?"
LABEL = rf"(?:{_LABEL}|{_MODIFIER_LABEL}|{_AP_LABEL})"
GAIT = "(?: (?:ground|land|fly|swim|crawl|climb|burrow))?"

_GAP = r"[ :=|\t]*"
_VALUE = r"(?P<number>-?[0-9]{1,4})(?: ?/ ?(?P<most>[0-9]{1,4}))?"
# A profile may print the dice that a characteristic is rolled on, before or after it.
_LABEL_FIRST = (
    rf"(?P<label>{_LABEL}){_GAP}(?:{NOTATION} ?\((?P<average>[0-9]{{1,3}})\)"
    rf"|{_VALUE}(?: ?m{GAIT}| \({NOTATION}\)| {NOTATION})?)"
)
_LABEL_LAST = rf"{_VALUE} ?(?P<label>{_LABEL})"
_MODIFIER = (
    rf"(?:(?:{_MODIFIER_LABEL}){_GAP}|(?=[+-] ?[0-9]*d))"
    rf"(?P<dice>(?:[+-] ?)?(?:{NOTATION}|[0-9]{{1,2}})|none|[—–-])"
)
_AP = (
    rf"(?:(?:{_AP_LABEL}){_GAP}[0-9]{{1,3}}|[0-9]{{1,3}} ?ap)"
    rf"(?: \(?(?:{WORN}|{NATURAL})\)?(?!{_GAP}\d))?"
)
_ANY = re.compile(
    re.sub(r"\?P<\w+>", "?:", rf"(?:{_LABEL_FIRST}|{_LABEL_LAST}|{_MODIFIER}|{_AP})(?: |$)"),
    re.IGNORECASE,
)


def split_figures(text: str) -> tuple[str, list[str]]:
    """What stands before the run of figures that ends the text, and each of those figures."""
    dice = find_dice(text)
    for start in re.finditer(r"^|(?<=[0-9%)]) ", text):
        if any(each.start() < start.start() < each.end() for each in dice):
            continue
        figures, position = [], start.end()
        while found := _ANY.match(text, position):
            figures.append(found[0].strip())
            position = found.end()
        if position == len(text):
            return text[: start.start()], figures
    return text, []


def read_figure(text: str, words: str) -> Item | None:
    """`words` is the text in lower case. None unless it is one figure, other than AP."""
    if found := re.fullmatch(_MODIFIER, words):
        try:
            is_none = not any(map(str.isdigit, found["dice"]))
            dice = NO_DICE if is_none else require_damage(parse_dice(found["dice"]))
        except RulesError as error:
            return Item(text, Sort.UNREAD, doubt=str(error))
        return Item(text, Sort.DAMAGE_MODIFIER, damage=dice)
    found = re.fullmatch(_LABEL_FIRST, words) or re.fullmatch(_LABEL_LAST, words)
    if not found:
        return None
    name = next(name for name, label in _LABELS.items() if re.fullmatch(label, found["label"]))
    number = int(found["number"] or found["average"])
    if name == "Order" and not found["most"]:
        return Item(text, Sort.ORDER, number)
    if number < 0 or (found["most"] and name != "HP"):
        return None
    if name == "HP":
        return Item(text, Sort.HP, int(found["most"] or number), current_hp=number)
    return Item(text, Sort.STATISTIC, number, name=name)
