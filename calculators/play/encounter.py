"""Brings an encounter's saved cards up to date."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from calculators.crux.encounter.fields import CARDS, FOE_CARDS, PARTY_CARDS
from calculators.crux.encounter.sides import left_out_of
from calculators.crux.encounter.snapshots import Snapshot
from calculators.crux.npc.fields import LINE
from calculators.play.fight.cards import Cards
from calculators.play.things import SavedThing
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules


def with_cards(
    inputs: Mapping[str, str], saved: Sequence[SavedThing], house: HouseRules
) -> dict[str, str]:
    """A card that is not on this device stands as the link had it."""
    cards, earlier = Cards(saved, house), dict[str, Snapshot]()
    with suppress(RulesError):
        earlier |= CARDS.read(inputs.get(CARDS.name, ""))
    ids = [
        card for each in (PARTY_CARDS, FOE_CARDS) for card in each.read(inputs.get(each.name, ""))
    ]
    now = earlier | {card: _snapshot(cards, card) for card in ids if card in cards.saved}
    texts = {**inputs, CARDS.name: CARDS.write({card: now[card] for card in ids if card in now})}
    return {name: text for name, text in texts.items() if text} or texts


def _snapshot(cards: Cards, card: str) -> Snapshot:
    name = cards.saved[card]["name"]
    try:
        fighters = tuple(cards.fighters(card).values())
    except RulesError as error:
        return Snapshot(name, (), (str(error),))
    npcs = cards.thing(card).outcome.inputs.get(LINE) or []
    return Snapshot(name, fighters, tuple(each for npc in npcs for each in left_out_of(npc)))
