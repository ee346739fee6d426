"""A minor NPC's line, as a fighter."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from crux_rules.crux.characters.races import ADRENALINE_SURGE
from crux_rules.crux.combat.conditions import with_notes
from crux_rules.crux.combat.fighters import (
    DYING_ROUNDS,
    LONGEST_NAME,
    Body,
    Effect,
    Fatigue,
    Fighter,
    Surge,
)
from crux_rules.crux.combat.npc_magic import with_magic
from crux_rules.crux.combat.weapons import NO_DICE, Weapon
from crux_rules.crux.creatures.abilities import reminders
from crux_rules.crux.creatures.profiles import Creature
from crux_rules.crux.creatures.table import CREATURES
from crux_rules.crux.npcs.from_profile import creature_npc
from crux_rules.crux.npcs.items import Sort
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.crux.npcs.skills import CLOSE, RANGED, UNARMED, Ladder, role_of, suggest_ladder
from crux_rules.house_rules import BOOK, HouseRules
from crux_rules.reading.dice import parse_dice
from crux_rules.reading.text import singulars
from crux_rules.reading.weapon_lists import with_throws

_NONLIVING = (
    r"\b(?:skeleton|zombie|ghoul|mummy|mummies|vampire|undead|golem|construct|elemental)s?\b"
)
_IMMUNITY = "Wolf Immunity"
_CREATURE_WORDS = {name.lower().split()[-1] for name in CREATURES}


def npc_fighter(
    npc: Npc, adjusted: Mapping[str, int] | None = None, house: HouseRules = BOOK
) -> Fighter:
    """One of them, however many the line counts. `adjusted` is as for `suggest_ladder`."""
    ladder = suggest_ladder(npc, adjusted)
    said = " ".join(item.text.lower() for item in npc.all(Sort.CONDITION, Sort.TALENT))
    gear = " ".join(item.text for item in npc.all(Sort.GEAR, Sort.TRAIT) if " " not in item.text)
    body = body_of(f"{npc.description} {gear}")
    hp, weapons = min(npc.current_hp, npc.hp), list(_weapons(ladder))
    # A stat block's attacks stand as it prints them, though a Troll's DEX is low for its Club.
    is_pasted = npc.is_profile and not npc.creature
    own = {item.name for item in npc.all(Sort.STATISTIC) if not (item.from_profile or is_pasted)}
    fighter = Fighter(
        name=(one_of(npc.description) if npc.count > 1 else npc.description)[:LONGEST_NAME],
        max_hp=npc.hp,
        order=npc.combat_order,
        dex=npc.statistics.get("DEX", Fighter.dex),
        strength=npc.statistics["STR"] if "STR" in own else None,
        stated=tuple(name for name in ("STR", "DEX") if name in own),
        close=ladder.rating(CLOSE),
        ranged=ladder.rating(RANGED),
        unarmed=ladder.rating(UNARMED),
        dodge=ladder.rating("Dodge"),
        healing=ladder.rating("Healing"),
        modifier=npc.damage_modifier or NO_DICE,
        # A profile lists its own thrown attacks.
        weapons=tuple(weapons) if npc.creature else with_throws(weapons, house),
        ap=npc.worn_ap + npc.natural_ap,
        ward=npc.ward_ap,
        body=body,
        talents=npc.talents,
        lost=npc.hp - hp,
        hero_points=npc.statistics.get("Hero Points", 0),
        wounded="wounded" in said,
        bleeding="bleeding" in said,
        dying=DYING_ROUNDS * ("dying" in said),
        fatigue=next((each for each in Fatigue if each.name.lower() in said), Fatigue.FRESH),
        surge=Surge.READY if ADRENALINE_SURGE.name.lower() in said else Surge.NONE,
    )
    fighter = with_notes(fighter, [Effect.UNCONSCIOUS.value] * (hp > 0 and "unconscious" in said))
    fighter = _as_creature(fighter, npc.creature, house) if npc.creature else fighter
    return with_magic(fighter, ladder)


def creature_fighter(creature: Creature, house: HouseRules = BOOK) -> Fighter:
    return npc_fighter(creature_npc(creature, house), house=house)


def _as_creature(fighter: Fighter, creature: Creature, house: HouseRules) -> Fighter:
    """Its tags decide its body, unless its line says that it is conjured."""
    body = Body.LIVING if "living" in creature.tags else Body.NONLIVING
    body = Body.CONJURED if fighter.body is Body.CONJURED else body
    abilities = reminders(creature, house)
    weapons = {each.name.lower(): each.name for each in fighter.weapons}
    return replace(
        fighter,
        name=creature.name,
        body=Body.INCORPOREAL if creature.is_incorporeal else body,
        mindless="mindless" in creature.tags,
        soulless="soulless" in creature.tags,
        profile=creature.name,
        needs_silver=_IMMUNITY in abilities,
        reminders=tuple(each for each in abilities if each != _IMMUNITY),
        multiattack=tuple(weapons[name.lower()] for name in creature.multiattack),
        exceptional=tuple(Counter(creature.exceptional).elements()),
        regeneration=parse_dice(creature.regeneration) if creature.regeneration else NO_DICE,
    )


def _weapons(ladder: Ladder) -> Iterator[Weapon]:
    for weapon in filter(None, (item.weapon for item in ladder.npc.items)):
        is_usual = weapon.chance == ladder.rating(weapon.use.skill)
        yield replace(weapon, chance=None) if is_usual else weapon


def body_of(description: str) -> Body:
    """From the words for the Undead, Constructs, Elementals and the conjured."""
    if re.search(r"\bconjured\b", description.lower()):
        return Body.CONJURED
    return Body.NONLIVING if re.search(_NONLIVING, description.lower()) else Body.LIVING


def one_of(several: str) -> str:
    """A Pirate from Pirates, and a Dire Wolf from Dire Wolves."""
    start, space, last = several.rpartition(" ")
    word = last.lower()
    known = (each for each in singulars(word) if each in _CREATURE_WORDS or role_of(each) == each)
    plain = re.sub(r"(?<=ss|ch|sh)es$|(?<![sui])s$", "", re.sub("men$", "man", word))
    return start + space + last[0] + next(known, plain)[1:]
