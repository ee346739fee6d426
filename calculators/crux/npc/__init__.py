"""Turns a one-line NPC into a card."""

from contextlib import suppress

from calculators.crux.fighting import attack_facts
from calculators.crux.npc.checks import caution, warnings, working
from calculators.crux.npc.creatures import NUMBERS, creatures_of, renumbered
from calculators.crux.npc.fields import ADJUSTED, LINE
from calculators.crux.npc.individuals import ROLLS, Individuals
from calculators.crux.npc.ladder import adjuster, rungs
from calculators.crux.npc.onward import creature_links, offers, plunder
from calculators.crux.npc.reading import house_differences, reading
from calculators.kit.answer import (
    Actions,
    Answer,
    Block,
    Copyable,
    Figure,
    Line,
    Link,
    Section,
    Tiles,
    Working,
    whole,
)
from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Inputs
from calculators.kit.formats import shortened
from crux_rules.crux.characters.attributes import major_wound_level
from crux_rules.crux.characters.skills import SHAPING
from crux_rules.crux.combat.minor_npcs import npc_fighter
from crux_rules.crux.creatures.profiles import SCORES
from crux_rules.crux.npcs.items import Sort
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.crux.npcs.skills import Ladder, suggest_ladder
from crux_rules.errors import RulesError
from crux_rules.reading.text import single_spaced

GUARD = "Human Guard 50 (Shortsword 1D6+1, Leather 2)"
SCHOLAR = (
    "Elven Scholar 70 (Dagger 1D4+1, 2 GP, Warding Amulet "
    "[Ward·Force/Motion; I1, D4, M5; continuous; 2 AP vs physical harm])"
)
WITCH_DOCTOR = (
    "Goblin Witch Doctor 60 (Dagger 1D4+1; Shaping 50%: Conjure·Fire, Alter·Flesh, Bend·Mind)"
)
RAIDER = "Lizardfolk Raider 60 (Spear 1D8, Medium; Leather 2; Scaled Hide; HP 6/14, Wounded)"

CREW = "Captain 65 (Scimitar 1D8, Leather 2, HP 14)\n6 Pirates 45 (Hatchet 1D6)"

_HEADINGS = {
    "Weapons": [Sort.WEAPON],
    "Protection": [Sort.ARMOUR, Sort.NATURAL_ARMOUR, Sort.WARD],
    "Shield": [Sort.SHIELD],
    "Also": [Sort.STATISTIC, Sort.DAMAGE_MODIFIER],
    "Condition": [Sort.CONDITION],
    "Traits": [Sort.TRAIT],
    "Talents": [Sort.TALENT],
    "Enchantments": [Sort.ENCHANTMENT],
    "Coin": [Sort.COIN],
    "Gear": [Sort.GEAR],
    "Not understood": [Sort.UNREAD],
}
_LONGEST_NAME = 30
_LONGEST_TRAIT = 80


def solve(inputs: Inputs) -> Answer:
    individuals, house = Individuals(inputs), inputs.house
    npcs = individuals.npcs
    npc, *others = npcs
    adjusted, set_aside = ADJUSTED.for_npc(inputs, npc)
    ladder = suggest_ladder(npc, adjusted)
    card: list[Block] = [Tiles(_tiles(npc)), *_gear(npc), *rungs(ladder, adjusted)]
    name = shortened(npc.description, _LONGEST_NAME)
    headline = f"{_title(npc, name)}: HP {_hp(npc)}, Order {npc.combat_order}, {npc.ap} AP"
    if npc.is_incorporeal:
        headline = f"{_title(npc, name)}: PP {_hp(npc)}, Order {npc.combat_order}"
    if others:
        titles = ", ".join(_title(each, each.description) for each in npcs)
        headline = f"{len(npcs)} NPCs: {shortened(titles, 2 * _LONGEST_NAME)}"
    fighter = None
    # The card stands even if a weapon is past what a fight can take.
    with suppress(RulesError):
        fighter = npc_fighter(npc, adjusted, house)
    creatures = creatures_of(inputs)
    is_alone = [(each.line, each.count) for each in creatures] == [(1, 1)]
    return Answer(
        headline=headline,
        blocks=[
            *warnings(npc),
            *house_differences(npc, house),
            *set_aside,
            Section(_title(npc, npc.description), card, "card"),
            *([] if npc.creature else [adjuster(ladder, adjusted)]),
            *creature_links(npcs, "\n".join(map(individuals.line, npcs))),
            *plunder(npc, house),
            *(
                _other_card(place, each, individuals.line(each))
                for place, each in enumerate(others, 2)
            ),
            *individuals.blocks(),
            Section("How it was read", [reading(each, house) for each in npcs]),
            Section(
                "Working", [working(npc), Copyable("The line", individuals.line(npc))], "folded"
            ),
        ],
        name=f"{name} and {len(others)} more" if others else name,
        summary=[
            *_tiles(npc, hp=Line("Full HP", str(npc.hp))),
            Line("Weapons", _items_text(npc, Sort.WEAPON) or "none"),
            *_traits(npc),
            *_casting(ladder),
            *(Line("With", single_spaced(each.line)) for each in others),
        ],
        action=individuals.action,
        trackers=creatures[0].trackers if is_alone else [],
        creatures=[] if is_alone else creatures,
        cautions={LINE.name: caution(npcs)},
        offers=offers(
            ladder, attack_facts(fighter, house) if fighter and not npc.is_incorporeal else {}
        ),
    )


def _title(npc: Npc, name: str) -> str:
    return (name if npc.creature else f"{name} {npc.rating}") + (
        f" ×{npc.count}" if npc.count > 1 else ""
    )


def _traits(npc: Npc) -> list[Line]:
    if npc.creature and npc.all(Sort.TRAIT):
        return [Line("Abilities", _items_text(npc, Sort.TRAIT))]
    return [Line("Trait", shortened(item.text, _LONGEST_TRAIT)) for item in npc.all(Sort.TRAIT)]


def _hp(npc: Npc) -> str:
    return str(npc.hp) if npc.current_hp == npc.hp else f"{npc.current_hp}/{npc.hp}"


def _tiles(npc: Npc, prefix: str = "", hp: Line | None = None) -> list[Line]:
    """The figures of a second NPC are npc2_rating and so on. `hp` replaces the HP tile."""
    label = "Best attack" if npc.creature else "Specialty"
    rating = Line(label, Figure(f"{prefix}rating", npc.rating, f"{npc.rating}%"))
    order = Line("Combat Order", whole(f"{prefix}combat_order", npc.combat_order))
    count = Line("How many", whole(f"{prefix}count", npc.count))
    if npc.is_incorporeal:
        return [rating, Line("PP", Figure(f"{prefix}pp", npc.hp, _hp(npc))), order, count]
    return [
        rating,
        hp or Line("HP", Figure(f"{prefix}hp", npc.hp, _hp(npc))),
        Line("MWL", whole(f"{prefix}mwl", major_wound_level(npc.hp))),
        order,
        Line("Protection", Figure(f"{prefix}ap", npc.ap, f"{npc.ap} AP")),
        count,
    ]


def _gear(npc: Npc) -> list[Block]:
    """A creature has all its scores, which are too many for one line."""
    scores = [Line(name, str(npc.statistics[name])) for name in SCORES if name in npc.statistics]
    headings = _HEADINGS
    if npc.creature:
        headings = _HEADINGS | {"Also": [Sort.DAMAGE_MODIFIER]}
    lines = [Line(heading, _items_text(npc, *sorts)) for heading, sorts in headings.items()]
    if npc.creature:
        others = sorted(npc.statistics.keys() - set(SCORES))
        lines += [Line(name, str(npc.statistics[name])) for name in others]
    lines.append(Line("Note", "; ".join(filter(None, [_items_text(npc, Sort.LACK), npc.remark]))))
    lines.append(Line("Cells", ", ".join(map(str, npc.cells))))
    gear = Working([line for line in lines if line.value])
    return [gear, Tiles(scores)] if npc.creature else [gear]


def _items_text(npc: Npc, *sorts: Sort) -> str:
    """Each as it was written, with the table's dice if it gave none."""
    return "; ".join(
        f"{item.text} {item.weapon.damage}" if item.weapon and item.from_table else item.text
        for item in npc.all(*sorts)
    )


def _casting(ladder: Ladder) -> list[Line]:
    shaping, cells = ladder.ratings.get(SHAPING.name), ladder.npc.cells
    return [
        *([] if shaping is None else [Line(SHAPING.name, f"{shaping}%")]),
        *([Line("Cells", ", ".join(map(str, cells)))] if cells else []),
    ]


def _other_card(place: int, npc: Npc, line: str) -> Section:
    alone = Link("Open alone, to adjust or save", "npc", {LINE.name: line})
    blocks = [
        *warnings(npc),
        Tiles(_tiles(npc, f"npc{place}_")),
        *_gear(npc),
        *rungs(suggest_ladder(npc), {}),
        Actions([alone]),
    ]
    return Section(f"{place}. {_title(npc, npc.description)}", blocks, "card")


CALCULATOR = Calculator(
    name="npc",
    groups=[Group("The NPC", [LINE, ADJUSTED, ADJUSTED.owner, NUMBERS, *ROLLS.fields])],
    solve=solve,
    refit=renumbered,
    example={"line": GUARD},
    presets={
        "Guard": {"line": GUARD},
        "Scholar": {"line": SCHOLAR},
        "Witch doctor": {"line": WITCH_DOCTOR},
        "Wounded raider": {"line": RAIDER},
        "Troll": {"line": "Troll"},
        "A crew": {"line": CREW},
    },
)
