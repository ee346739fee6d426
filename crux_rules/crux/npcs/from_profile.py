"""An NPC who is one of the bestiary's creatures. Whatever its line gives replaces the profile's."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from crux_rules.crux.characters.races import ADRENALINE_SURGE
from crux_rules.crux.characters.skills import SHAPING
from crux_rules.crux.combat.weapons import Use, Weapon
from crux_rules.crux.creatures import figures
from crux_rules.crux.creatures.abilities import reminders
from crux_rules.crux.creatures.profiles import CHOSEN_SKILL, Creature
from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.errors import RulesError
from crux_rules.house_rules import BOOK, HouseRules
from crux_rules.reading.cells import parse_cells
from crux_rules.reading.weapons import QUALITIES


def creature_npc(creature: Creature, house: HouseRules = BOOK) -> Npc:
    return with_profile(Npc(creature.name, 0), creature, house)


def with_profile(npc: Npc, creature: Creature, house: HouseRules) -> Npc:
    """`npc.creature` becomes this individual, with the line's scores, skills and armour."""
    npc = replace(npc, items=tuple(item for item in npc.items if not item.from_profile))
    creature = _as_armoured(_as_skilled(figures.individual(creature, npc.statistics), npc), npc)
    if creature.is_incorporeal:
        creature = creature._replace(hp=npc.statistics.get("PP", creature.hp))
    usual = {line.name.lower(): line.weapon for line in figures.attack_lines(creature, house)}
    npc = replace(npc, items=tuple(_as_usual(item, usual.get(_name(item))) for item in npc.items))
    given = {(item.sort, _name(item)) for item in npc.items}
    added = [
        replace(item, from_profile=True)
        for item in _items(creature, house)
        if (item.sort, _name(item)) not in given
    ]
    weapons = [item.weapon for item in (*npc.items, *added) if item.weapon]
    chances = [each.chance or figures.rating(creature, each.use.skill) or 0 for each in weapons]
    rating = max([*chances, figures.best_attack(creature, house) or 0])
    return replace(
        npc,
        rating=rating or max(creature.skills.values(), default=0),
        items=(*npc.items, *added),
        is_profile=True,
        creature=creature,
    )


def _name(item: Item) -> str:
    """An NPC has one HP, Combat Order and Damage Modifier, but several of other sorts."""
    is_single = item.sort in (Sort.HP, Sort.ORDER, Sort.DAMAGE_MODIFIER, Sort.ARMOUR)
    return (
        "" if is_single else (item.weapon.name if item.weapon else item.name or item.text).lower()
    )


def _as_usual(item: Item, usual: Weapon | None) -> Item:
    """A Troll's "Claw 2D6" is its own Heavy Claw with other dice, unless the line says more."""
    is_described = set(re.findall(r"\w+", item.text.lower())) & QUALITIES.keys()
    if not (item.weapon and usual) or is_described:
        return item
    return replace(
        item, weapon=replace(usual, damage=item.weapon.damage, chance=item.weapon.chance)
    )


def _as_skilled(creature: Creature, npc: Npc) -> Creature:
    first = next((item.weapon.use for item in npc.items if item.weapon), Use.CLOSE)

    def chosen(numbers: Mapping[str, int]) -> dict[str, int]:
        return {first.skill if name == CHOSEN_SKILL else name: n for name, n in numbers.items()}

    stated = {item.name: item.number for item in reversed(npc.all(Sort.SKILL))}
    return creature._replace(
        skills=chosen(creature.skills) | stated, exceptional=chosen(creature.exceptional)
    )


def _as_armoured(creature: Creature, npc: Npc) -> Creature:
    if any("armo" in item.text.lower() for item in npc.all(Sort.LACK)):
        creature = creature._replace(armour="")
    if npc.all(Sort.NATURAL_ARMOUR):
        creature = creature._replace(ap=0)
    for item in npc.all(Sort.ARMOUR)[:1]:
        if item.armour:
            return creature._replace(armour=item.armour.name)
        return creature._replace(ap=0)
    return creature


def _items(creature: Creature, house: HouseRules) -> Iterator[Item]:
    points, order = figures.body_points(creature), figures.order(creature, house)
    # In a fight, a Spirit's PP take the place of HP.
    yield Item(f"HP {points}", Sort.HP, points, points)
    yield Item(f"Order {order}", Sort.ORDER, order)
    for name, score in (figures.own_scores(creature) | {"PP": creature.pow}).items():
        yield Item(f"{name} {score}", Sort.STATISTIC, score, name=name)
    if modifier := figures.modifier(creature):
        text = f"DM {'+' * (modifier.highest >= 0)}{modifier}"
        yield Item(text, Sort.DAMAGE_MODIFIER, damage=modifier)
    for name, rating in creature.skills.items():
        yield Item(f"{name} {rating}%", Sort.SKILL, rating, name=name)
    for line in figures.attack_lines(creature, house):
        if line.weapon:
            sort = Sort.SHIELD if line.weapon.use is Use.SHIELD else Sort.WEAPON
            text = f"{line.name} {line.weapon.damage}"
            yield Item(text, sort, name=line.name, weapon=line.weapon)
    if armour := figures.worn(creature, house):
        text = f"{armour.name} {armour.ap}"
        yield Item(text, Sort.ARMOUR, armour.ap, name=armour.name, armour=armour)
    if creature.ap:
        text = f"{(creature.hide or 'natural').capitalize()} {creature.ap}"
        yield Item(text, Sort.NATURAL_ARMOUR, creature.ap)
    if SHAPING.name in creature.skills:
        # The profile may describe its cells, and not list them.
        with suppress(RulesError):
            yield Item(creature.shaping, Sort.CELLS, cells=parse_cells(creature.shaping))
    yield from (Item(name, Sort.TRAIT) for name in _traits(creature, house))
    if any(each.name == ADRENALINE_SURGE.name for each in creature.abilities):
        yield Item(ADRENALINE_SURGE.name, Sort.TALENT)
    for skill, rank in creature.exceptional.items():
        yield Item(f"Exceptional Skill ({skill}) {'I' * rank}", Sort.TALENT)


def _traits(creature: Creature, house: HouseRules) -> Iterator[str]:
    if creature.multiattack:
        yield f"Multiattack: {', '.join(creature.multiattack)}"
    if creature.regeneration:
        yield f"Regeneration {creature.regeneration}"
    yield from reminders(creature, house)
