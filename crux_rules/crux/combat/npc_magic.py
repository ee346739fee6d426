"""The magic in an NPC's line or a creature's profile, as a fighter has it."""

from dataclasses import replace

from crux_rules.crux.characters.skills import SHAPING
from crux_rules.crux.combat.fighters import LONGEST_NAME, MOST_POINTS, Body, Fighter
from crux_rules.crux.magic.enchantments import Kind
from crux_rules.crux.magic.makers import typical_shaping
from crux_rules.crux.magic.spells import HeldItem, Shaper, Spell
from crux_rules.crux.npcs.minor_npc import always_on
from crux_rules.crux.npcs.skills import Ladder
from crux_rules.crux.npcs.usual import USUAL_PP


def with_magic(fighter: Fighter, ladder: Ladder) -> Fighter:
    """A Spirit's PP are its `max_hp` already. Those of the Soulless count only if they cast."""
    npc, spells, items = ladder.npc, [], []
    for entry in npc.items:
        if entry.shorthand and not always_on(magic := entry.shorthand.enchantment):
            name = entry.text.partition("[")[0].partition("(")[0].strip(" :")[:LONGEST_NAME]
            spell = Spell(name or magic.kind.value, entry.shorthand.text)
            if magic.kind is Kind.SPELL:
                spells.append(spell)
            else:
                items.append(HeldItem(spell, typical_shaping(magic), charges=magic.charges))
    shaper = None
    if spells or SHAPING.name in ladder.ratings:
        skill = ladder.ratings.get(SHAPING.name, npc.rating)
        shaper = Shaper(skill, tuple(npc.cells), npc.statistics.get("INT"), tuple(spells))
    pays = shaper or any(each.spell.enchantment.bearer_pp for each in items)
    is_soulless = fighter.soulless if npc.creature else fighter.body is not Body.LIVING
    pp = npc.statistics.get("PP") or npc.statistics.get("POW") or USUAL_PP * bool(pays)
    is_counted = fighter.body is not Body.INCORPOREAL and (pays or not is_soulless)
    return replace(
        fighter,
        resilience=ladder.rating("Resilience"),
        persistence=ladder.rating("Persistence"),
        max_pp=min(pp, MOST_POINTS) if is_counted else 0,
        shaper=shaper,
        items=tuple(items),
    )
