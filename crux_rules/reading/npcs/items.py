"""Parses one entry in a minor NPC's brackets. Whatever is not understood is plain gear."""

import re
from dataclasses import replace
from functools import lru_cache

from crux_rules.crux.characters.skills import SHAPING, SKILLS
from crux_rules.crux.combat.weapons import Use
from crux_rules.crux.magic.cells import Cell
from crux_rules.crux.magic.shaping import TALENT_SHAPING
from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.cells import parse_cell
from crux_rules.reading.dice import parse_dice
from crux_rules.reading.item_shorthand import ELEMENTS, read_shorthand
from crux_rules.reading.npcs.known import known
from crux_rules.reading.text import letters
from crux_rules.reading.weapons import in_table

_TALENTS = {
    *(letters(adjustment.value) for adjustment in TALENT_SHAPING),
    *map(letters, ("Close-Quarters Knack", "Enchanter", "Quick Reflexes", "Tactician", "Shaping")),
}
_STATISTICS = {
    *("STR", "CON", "DEX", "SIZ", "INT", "POW", "CHA"),
    *("PP", "Hero Points", "Move"),
}
_STATISTIC_KEYS = {letters(name): name for name in _STATISTICS} | {"heropoint": "Hero Points"}
_CONDITIONS = {"wounded", "bleeding", "dying", "fatigued", "exhausted", "unconscious"}
_SKILLS = {letters(skill.name): skill.name for skill in SKILLS}

# These are matched against lower case.
_N = r"([0-9]{1,4})"
_DICE = r"\b[0-9]{0,3}d[0-9]{1,4}\b"
_DAMAGE = rf"{_DICE}(?: ?[+-] ?(?:{_DICE}|[0-9]+\b))*"
_DAMAGE_MODIFIER = rf"(?:(?:dm|damage (?:modifier|mod|bonus))[ :=]*|(?=[+-]))([+-]? ?{_DICE})"
_HP = rf"(?:(?:hp|hit points)[ :=]*)?{_N}(?: ?/ ?{_N})?(?: ?(?:hp|hit points))?"
_ORDER = r"(?:combat order|order|co)[ :=]*(-?[0-9]{1,3})"
_COIN = r"(?:.* )?[0-9][0-9,d+]* ?[csg]p(?: in .*)?"
_SKILL = rf"([^\W\d](?:[^\W\d]|[ '-])*?) ?(\(.*\))?[ :=]*{_N} ?(%?)"
_SHAPING = rf"(?:shaping|cells?)\b[ :]*(?:{_N} ?%?)?(.*)"
_CONSUMABLE = r"\b(?:potions?|scrolls?|salves?|healing|heals?)\b"
_WARD = rf"\bward {_N}\b|\b{_N} ward ap\b|\bward\b.*?\b{_N} ?ap\b"
_STATED_AP = rf"\b{_N} ?ap\b|\bap[ :]*{_N}\b"
_OTHER_HARM = rf"(?:{ELEMENTS}|spirit)"
_POINTS = rf"[ :(]*{_N}(?:/[0-9]+)?\)?(?: ?[(\[].*)?"
_WORN = (
    r"leathers?|(?:ring|scale|chain|plate)(?:[ -]?mail)?|mail|armou?r|padded|gambeson|breastplate"
    r"|cuirass|hauberk|brigandine|furs"
)
_NATURAL = (
    r"fur|pelt|skin|hide|scales|shell|carapace|chitin|bark|feathers|blubber|natural(?: armou?r)?"
)
_ARMOUR = rf"(?:[a-z-]+ )*(?:{_WORN}|{_NATURAL})(?: (?:shirt|coat|jerkin|vest|jack))?{_POINTS}"
_SHIELD = r"\b(?:shield|buckler)s?\b"
_QUALIFIER = (
    r"light|medium|heavy|huge|small|large|thrown|(?:one|two)[ -]handed|[12]h|[x×] ?[0-9]+"
    r"|(?:range )?[0-9]+ ?(?:m|metres|meters)|[0-9]+ (?:use|charge|dose|shot)s?(?: left)?"
)
_DIALS = r"\b(?:i|intensity) ?[0-9]"


def is_qualifier(text: str) -> bool:
    """Words such as Heavy, 50 m or 4 uses, which only describe the entry before."""
    return bool(re.fullmatch(_QUALIFIER, text.lower().rstrip(".")))


def is_not_always_on(text: str) -> bool:
    """Words such as Activated or 3 charges, which keep a Ward from counting until it is used."""
    return bool(re.search(r"\b(?:activated|charge[ds]?|one[ -]use|[0-9]+ uses?)\b", text.lower()))


def is_points(text: str) -> bool:
    """Words such as 25 HP or 3 AP, which could be the NPC's own or those of the entry before."""
    return bool(re.fullmatch(rf"{_N} ?[ah]p\b.*", text.lower()))


@lru_cache(maxsize=256)
def read_item(text: str, house: HouseRules) -> Item:
    brackets = re.finditer(r"\[[^][]*\]|\([^][()]*\)", text)
    enchanted = next((each[0] for each in brackets if _is_shorthand(each[0])), None)
    if enchanted is None or re.match(_SHAPING, text.lower()):
        return _plain_item(text, text, house)
    # A weapon or armour can be the anchor of an enchantment too.
    item = _plain_item(text, text.replace(enchanted, ""), house)
    if item.sort not in (Sort.WEAPON, Sort.ARMOUR):
        item = Item(text, Sort.ENCHANTMENT)
    try:
        return replace(item, shorthand=read_shorthand(enchanted[1:-1]))
    except RulesError as error:
        return replace(item, doubt=str(error))


def _is_shorthand(bracket: str) -> bool:
    return bool(re.search(_DIALS, bracket.lower()) or _cells(bracket.split(";")[0]))


def _plain_item(text: str, plain: str, house: HouseRules) -> Item:
    words = plain.lower().replace("−", "-").strip(" .")
    if item := _statistic(text, words) or _ability(text, words, house) or _own_skill(text, words):
        return item
    if re.fullmatch(_COIN, words) and not re.search(r"\b(?:worth|costs?)\b", words):
        return Item(text, Sort.COIN)
    if re.match(r"(?:no|none|nothing|unarmed|unarmou?red)\b(?!.*[0-9])", words):
        return Item(text, Sort.LACK)
    if re.search(_CONSUMABLE, words):
        return Item(text)
    if re.search(_DICE, words):
        return _weapon(text, plain)
    if protection := _protection(text, words, house):
        return protection
    if weapon := in_table(re.split(r"[(\[]", words)[0], house):
        if weapon.use is Use.SHIELD:
            return Item(text, Sort.SHIELD)
        return Item(text, Sort.WEAPON, name=weapon.name, damage=weapon.damage, from_table=True)
    return _gear(text, words)


def _weapon(text: str, plain: str) -> Item:
    dice = re.search(_DAMAGE, plain.replace("−", "-"), re.IGNORECASE)
    if not dice:
        return Item(text)
    name = plain[: dice.start()].strip(" :([-–—") or plain[dice.end() :].strip(" :)].")
    try:
        damage = parse_dice(dice[0])
    except RulesError as error:
        return Item(text, doubt=str(error))
    doubt = "Give a skill an entry of its own, like Close Combat 60%." if "%" in plain else ""
    return Item(text, Sort.WEAPON, name=name or "Weapon", damage=damage, doubt=doubt)


def _gear(text: str, words: str) -> Item:
    """A bare number after a name that is not a plural could be meant as armour or a skill."""
    found = re.fullmatch(rf"[^0-9]*[^\W\ds][ :]+{_N}", words)
    found = found or re.search(rf"\b(?:{_WORN}|{_NATURAL})\b[^0-9]*{_N}(?! ?hp)", words)
    if not found or re.match(r"aged?\b|level\b", words):
        return Item(text)
    return Item(text, doubt=f"For armour write {found[1]} AP, and for a skill {found[1]}%.")


def _statistic(text: str, words: str) -> Item | None:
    if (found := re.fullmatch(_HP, words)) and "h" in words:
        return Item(text, Sort.HP, int(found[2] or found[1]), current_hp=int(found[1]))
    if found := re.fullmatch(_ORDER, words):
        return Item(text, Sort.ORDER, int(found[1]))
    if found := re.fullmatch(_DAMAGE_MODIFIER, words):
        modifier = _weapon(text, found[1])
        if dice := modifier.damage:
            signed = parse_dice(f"-{dice}") if "-" in found[1] else dice
            return Item(text, Sort.DAMAGE_MODIFIER, damage=signed)
        return modifier
    if (found := re.fullmatch(_SKILL, words)) and (name := _SKILLS.get(letters(found[1]))):
        return _skill(text, f"{name} {(found[2] or '').title()}".strip(), int(found[3]))
    number = re.fullmatch(rf"[a-z ]+[ :=]*{_N}(?: ?m)?|{_N} ?[a-z ]+", words)
    if number and (name := _STATISTIC_KEYS.get(letters(words.removesuffix("m")))):
        return Item(text, Sort.STATISTIC, _first_number(number), name=name)
    return Item(text, Sort.CONDITION) if words in _CONDITIONS else None


def _own_skill(text: str, words: str) -> Item | None:
    """Any name with a percentage is a skill, whether or not the book has it."""
    found = re.fullmatch(_SKILL, re.sub(r"^([0-9]+ ?%) (.*)", r"\2 \1", words))
    if not (found and found[4]):
        return None
    name = _SKILLS.get(letters(found[1]), found[1].title())
    return _skill(text, f"{name} {(found[2] or '').title()}".strip(), int(found[3]))


def _skill(text: str, name: str, rating: int) -> Item:
    if rating > HIGHEST_SKILL:
        return Item(text, doubt=f"A skill cannot be over {HIGHEST_SKILL}%.")
    return Item(text, Sort.SKILL, rating, name=name)


def _ability(text: str, words: str, house: HouseRules) -> Item | None:
    abilities = known(house).abilities
    if ap := abilities.get(letters(words).removesuffix("ap")):
        stated = re.search(_N, words)
        return Item(text, Sort.NATURAL_ARMOUR, int(stated[1]) if stated else ap)
    if cells := _cells(words):
        return Item(text, Sort.CELLS, cells=cells)
    if (found := re.fullmatch(_SHAPING, words)) and (found[1] or _cells(found[2])):
        item = _skill(text, SHAPING.name, int(found[1])) if found[1] else Item(text, Sort.CELLS)
        cells = _cells(found[2])
        if found[2].strip(": ") and not cells:
            return replace(item, doubt="A cell is a Technique and a Form, like Alter·Flesh.")
        return replace(item, cells=cells)
    name = letters(words).removesuffix("talent")
    if name in _TALENTS or name in abilities or re.match(r"talents? ?:", words):
        return Item(text, Sort.TALENT)
    return None


def _cells(text: str) -> tuple[Cell, ...]:
    """A list of whole cells, or nothing if any of it is something else."""
    try:
        cells = tuple(map(parse_cell, re.split(r"[,;&+]| and ", text)))
    except RulesError:
        return ()
    return cells if all(cell.complete for cell in cells) else ()


def _protection(text: str, words: str, house: HouseRules) -> Item | None:
    if re.search(rf"\b{_N} ?hp\b|\bhp[ :]*{_N}", words):
        # Something with Hit Points of its own, such as a mount, has AP of its own too.
        return None
    physical = "physical" in words
    if found := re.search(_WARD, words):
        other_harm = re.search(_OTHER_HARM, words) and not physical
        counts = not (other_harm or is_not_always_on(words))
        return Item(text, Sort.WARD, _first_number(found) if counts else 0)
    if re.search(_SHIELD, words):
        return Item(text, Sort.SHIELD)
    if armour := known(house).armour.get(letters(re.sub(r"\bap\b", "", words))):
        stated = re.search(_STATED_AP, words) or re.fullmatch(rf"[^0-9]+?{_POINTS}", words)
        ap = _first_number(stated) if stated else armour.ap
        return Item(text, Sort.ARMOUR, ap, name=armour.name, from_table=not stated)
    if found := re.search(_STATED_AP, words) or re.fullmatch(_ARMOUR, words):
        if re.search(rf"\b(?:vs|versus|against)\b.*{_OTHER_HARM}", words) and not physical:
            return Item(text, Sort.WARD)
        natural = re.search(rf"\b(?:{_NATURAL})(?: ap)?[ :(]*[0-9]|ap (?:{_NATURAL})$", words)
        return Item(text, Sort.NATURAL_ARMOUR if natural else Sort.ARMOUR, _first_number(found))
    return None


def _first_number(found: re.Match[str]) -> int:
    return int(next(filter(None, found.groups())))
