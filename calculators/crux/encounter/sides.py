"""Who fights on each side: first its saved cards, then its lines."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from calculators.crux.encounter.fields import CARDS, FRESH, THE_FOES, THE_PARTY, SideFields
from calculators.kit.calculator import errors_on
from calculators.kit.fields import InputError, Inputs, MissingInputError
from crux_rules.crux.characters.skills import SHAPING
from crux_rules.crux.combat.fight import MOST_FIGHTERS
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.lasting import in_state, lasting_state
from crux_rules.crux.combat.minor_npcs import npc_fighter
from crux_rules.crux.npcs.items import Sort
from crux_rules.crux.npcs.minor_npc import Npc
from crux_rules.errors import RulesError

# Each has its odds worked out against each of the other side's, which takes time and memory.
MOST_BANDS = 16


class Band(NamedTuple):
    """The fighters of one line or one card. `left_out` is what it has that they do not carry."""

    name: str
    fighters: tuple[Fighter, ...]
    left_out: Sequence[str]


def sides(inputs: Inputs) -> tuple[list[Band], list[Band]]:
    party, foes = _side(inputs, THE_PARTY), _side(inputs, THE_FOES)
    if set(inputs[THE_PARTY.cards]) & set(inputs[THE_FOES.cards]):
        raise InputError(THE_FOES.lines, "A saved card can be on only one side.")
    if len(party) + len(foes) > MOST_BANDS:
        larger = THE_PARTY if len(party) > len(foes) else THE_FOES
        raise InputError(larger.lines, f"Use at most {MOST_BANDS} lines and cards in the fight.")
    if (count := len(fighters_of([*party, *foes]))) > MOST_FIGHTERS:
        larger = THE_PARTY if 2 * len(fighters_of(party)) > count else THE_FOES
        message = f"A fight holds at most {MOST_FIGHTERS} fighters, and this has {count:,}."
        raise InputError(larger.lines, message)
    return party, foes


def fighters_of(bands: Sequence[Band]) -> tuple[Fighter, ...]:
    return tuple(fighter for band in bands for fighter in band.fighters)


def _side(inputs: Inputs, side: SideFields) -> list[Band]:
    npcs, is_party = inputs.get(side.lines) or [], side is THE_PARTY
    with errors_on(side.lines):
        bands = list(_cards(inputs, side))
        for npc in npcs:
            fighter = replace(npc_fighter(npc, house=inputs.house), party=is_party)
            fighter.check()
            name = f"{npc.count} {npc.description}" if npc.count > 1 else fighter.name
            bands.append(Band(name, (fighter,) * npc.count, left_out_of(npc)))
    if not bands:
        raise MissingInputError(side.lines)
    return bands


def _cards(inputs: Inputs, side: SideFields) -> Iterator[Band]:
    for card in inputs[side.cards]:
        saved = inputs[CARDS].get(card)
        if not (saved and saved.fighters):
            raise RulesError(" ".join(saved.left_out) if saved else "A saved card is missing.")
        fighters = (replace(each, party=side is THE_PARTY) for each in saved.fighters)
        is_fresh = side is THE_FOES and inputs[FRESH]
        yield Band(
            saved.name, tuple(map(_fresh, fighters) if is_fresh else fighters), saved.left_out
        )


def _fresh(fighter: Fighter) -> Fighter:
    """An unhurt copy, whose wounds will not go on the card."""
    unhurt = Fighter(
        fighter.name, fighter.max_hp, max_pp=fighter.max_pp, hero_points=fighter.hero_points
    )
    return without_card(in_state(fighter, lasting_state(unhurt)))


def without_card(fighter: Fighter) -> Fighter:
    return replace(fighter, card="", card_name="", creature="", build="")


def left_out_of(npc: Npc) -> list[str]:
    """What a line says that could change a fight. A creature's own abilities are its fighter's."""
    items = [
        *(each for each in npc.all(Sort.TRAIT) if not each.from_profile),
        *npc.all(Sort.ENCHANTMENT, Sort.UNREAD),
        *(each for each in npc.all(Sort.WARD) if not each.number),
        *(each for each in npc.all(Sort.GEAR) if not npc.all(Sort.WEAPON)),
    ]
    shapes = npc.cells or any(each.name == SHAPING.name for each in npc.all(Sort.SKILL))
    names = (each.text.partition("[")[0].strip() or each.text for each in items)
    return [*[SHAPING.name] * bool(shapes), *names]
