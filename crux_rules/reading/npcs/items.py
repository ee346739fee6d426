"""Parses one entry in an NPC's brackets. A figure that is not counted gives the entry a doubt."""

import re
from dataclasses import replace
from functools import lru_cache

from crux_rules.crux.characters.skills import SHAPING, SKILLS
from crux_rules.crux.characters.talents import WEAPON, Taken, Talent
from crux_rules.crux.combat.weapons import Use
from crux_rules.crux.magic.cells import Cell
from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.cells import parse_cell
from crux_rules.reading.dice import DICE_MARK, find_dice, mark_dice
from crux_rules.reading.item_shorthand import read_shorthand
from crux_rules.reading.npcs.figures import LABEL, read_figure
from crux_rules.reading.npcs.known import known
from crux_rules.reading.npcs.protection import read_protection
from crux_rules.reading.npcs.quantities import has_figure
from crux_rules.reading.talents import read_talents, split_talent
from crux_rules.reading.text import letters
from crux_rules.reading.weapons import NAMELESS, in_table, read_weapon

_UNCOUNTED = "Its figures are not counted."
_CONDITIONS = {"wounded", "bleeding", "dying", "fatigued", "exhausted", "unconscious"}
_SKILLS = {letters(skill.name): skill.name for skill in SKILLS}

# These are matched against lower case.
_N = r"([0-9]{1,4})"
_WORDS = f"[^0-9{DICE_MARK}]*"
_COIN = rf"(?:{_WORDS} )?(?:(?:{DICE_MARK}|[0-9][0-9,]*) ?[csg]p ?)+(?: in {_WORDS})?"
_SKILL = (
    r"([^\W\d](?:[^\W\d]|[ '-])*?) ?(\([^0-9]*\))?(?: (?:all |both |each )?at)?[ :=|\t]*"
    rf"(?<![^\W\d]-|[ :]-){_N} ?(%?)(?: each| both)?"
)
_SHAPING = rf"(?:shaping|cells?)\b[ :]*(?:{_N} ?%?)?(.*)"
_CONSUMABLE = r"\b(?:potions?|scrolls?|salves?|healing)\b"
_DIALS = r"\b(?:i|intensity) ?[0-9]"
_WEAPON_WORD = r"(?:sword|axe|spear|bow|knife|blade|sabre|saber|cutlass|rapier|bite|claw)s?$"
# What a creature does, or what happens to it, is no weapon even if it has dice.
_TRAIT = (
    r"^(?:recovers|heals|drains|flees|takes|deals|does|loses|gains|ignores|resists"
    rf"|explodes|returns|immune|vulnerable)\b"
    rf"|^(?:poison|venom|disease|potency)[ :(]*[0-9{DICE_MARK}]"
    rf"|\b(?:after|in|within|every|of|by|to) {DICE_MARK}"
    rf"|{DICE_MARK} (?:(?:[hp]p )?(?:a|an|per|each|every) |)(?:round|turn|minute|hour|day)s?\b"
    rf"|{DICE_MARK}(?: ?[hp]p)? ?/ ?(?:round|turn)"
)


@lru_cache(maxsize=256)
def read_item(text: str, house: HouseRules) -> Item:
    brackets = re.finditer(r"\[[^][]*\]|\([^][()]*\)", text)
    enchanted = next((each[0] for each in brackets if _is_shorthand(each[0])), None)
    if enchanted is None or re.match(_SHAPING, text.lower()):
        return _plain_item(text, text, house)
    # A weapon or armour can be the anchor of an enchantment too.
    anchor = text.replace(enchanted, "")
    item = _plain_item(text, anchor, house)
    if item.sort not in (Sort.WEAPON, Sort.ARMOUR):
        doubt = "Its figures outside the brackets are not counted." * has_figure(anchor)
        item = Item(text, Sort.ENCHANTMENT, doubt=doubt)
    try:
        return replace(item, shorthand=read_shorthand(enchanted[1:-1]))
    except RulesError as error:
        return replace(item, doubt=str(error))


def is_skill_name(text: str) -> bool:
    """One of the book's skills, with no rating."""
    return letters(text) in _SKILLS and not re.search("[0-9]", text)


def _is_shorthand(bracket: str) -> bool:
    return bool(re.search(_DIALS, bracket.lower()) or _cells(bracket.split(";")[0]))


def _plain_item(text: str, plain: str, house: HouseRules) -> Item:
    words = plain.lower().replace("−", "-").strip(" .")
    skill = re.fullmatch(_SKILL, re.sub(r"^([0-9]+ ?%) (.*)", r"\2 \1", words))
    if skill and letters(skill[1]) in _SKILLS:
        return _skill(text, skill)
    if item := read_figure(text, words) or _ability(text, words, house):
        return item
    marked = mark_dice(words)
    if words in _CONDITIONS:
        return Item(text, Sort.CONDITION)
    if re.fullmatch(_COIN, marked) and not re.search(r"\b(?:worth|costs?)\b", words):
        return Item(text, Sort.COIN)
    if re.match(r"(?:no|none|nothing|unarmed|unarmou?red)\b(?!.*[0-9])", words):
        return Item(text, Sort.LACK)
    if re.search(_CONSUMABLE, words):
        return _gear(text, words)
    if re.match("regen", words) or (has_figure(words) and re.search(_TRAIT, marked)):
        return Item(text, Sort.TRAIT)
    if re.match(rf"{LABEL}\b(?! [a-z])", words) and DICE_MARK in marked:
        return _gear(text, words)
    item = None if DICE_MARK in marked else read_protection(text, words, house)
    item = item or _weapon(text, plain, house)
    if not item and skill and skill[4] and not re.fullmatch(LABEL, skill[1]):
        return _skill(text, skill)
    return item or _gear(text, words)


def _weapon(text: str, plain: str, house: HouseRules) -> Item | None:
    try:
        weapon, from_table, doubt = read_weapon(plain, house)
    except RulesError as error:
        return Item(text, Sort.UNREAD, doubt=str(error)) if find_dice(plain) else None
    if doubt and weapon.name == NAMELESS:
        return Item(text, Sort.UNREAD, doubt="For a weapon, write its name and then its damage.")
    row = in_table(weapon.name, house)
    name = row.name if row and from_table else weapon.name
    sort = Sort.SHIELD if from_table and weapon.use is Use.SHIELD else Sort.WEAPON
    return Item(text, sort, name=name, weapon=weapon, doubt=doubt, from_table=from_table)


def _gear(text: str, words: str) -> Item:
    if not has_figure(words):
        return Item(text)
    if found := re.fullmatch(rf"[^0-9]+[ :]{_N}", words):
        doubt = f"For armour write {found[1]} AP, and for a skill {found[1]}%."
    else:
        doubt = "Its figures are not counted."
    return Item(text, Sort.UNREAD, doubt=doubt)


def _skill(text: str, found: re.Match[str]) -> Item:
    """Any name with a percentage is a skill, whether or not the book has it."""
    name = _SKILLS.get(letters(found[1]), found[1].title())
    item = _rated(text, f"{name} {(found[2] or '').title()}".strip(), int(found[3]))
    if re.search(_WEAPON_WORD, found[1]):
        return replace(item, doubt="If this is a weapon, give its damage too, like Spear 60% 1D8.")
    return item


def _rated(text: str, skill: str, rating: int) -> Item:
    if rating > HIGHEST_SKILL:
        return Item(text, Sort.UNREAD, doubt=f"A skill cannot be over {HIGHEST_SKILL}%.")
    return Item(text, Sort.SKILL, rating, name=skill)


def _ability(text: str, words: str, house: HouseRules) -> Item | None:
    if cells := _cells(words):
        return Item(text, Sort.CELLS, cells=cells)
    if (found := re.fullmatch(_SHAPING, words)) and (found[1] or _cells(found[2])):
        item = _rated(text, SHAPING.name, int(found[1])) if found[1] else Item(text, Sort.CELLS)
        cells = _cells(found[2])
        if found[2].strip(": ") and not cells:
            return replace(item, doubt="A cell is a Technique and a Form, like Alter·Flesh.")
        return replace(item, cells=cells)
    talent, choice = split_talent(text)
    # A note in brackets may follow a Talent, but a "Trip wire" is gear.
    if talent and (talent.choice or not choice or re.search(rf"[(\[] ?{re.escape(choice)}", text)):
        return _talent(text, talent, house)
    # An ability that gives AP is read as protection.
    is_known = known(house).abilities.get(letters(words).removesuffix("talent")) == 0
    if is_known or re.match(r"talents? ?:", words):
        return Item(text, Sort.TALENT, doubt=_UNCOUNTED * has_figure(words))
    return None


def _talent(text: str, talent: Talent, house: HouseRules) -> Item:
    try:
        talents = read_talents(text, house) if talent.choice else (Taken(talent.name),)
    except RulesError as error:
        # Only a choice of weapon changes any figure.
        return Item(text, Sort.TALENT, doubt=str(error) * (talent.choice == WEAPON))
    return Item(text, Sort.TALENT, doubt=_UNCOUNTED * has_figure(text.lower()), talents=talents)


def _cells(text: str) -> tuple[Cell, ...]:
    """A list of whole cells, or nothing if any of it is something else."""
    try:
        cells = tuple(map(parse_cell, re.split(r"[,;&+]| and ", text)))
    except RulesError:
        return ()
    return cells if all(cell.complete for cell in cells) else ()
