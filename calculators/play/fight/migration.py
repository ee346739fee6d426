"""Brings a fight saved in format 2 up to date. It kept its wounds to itself until its end."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from calculators.play.fight.cards import CardChanges, Cards, add_changes
from crux_rules.crux.combat.aftermath import NewFight
from crux_rules.crux.combat.fight import Event, Fight
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.lasting import lasting_state
from crux_rules.crux.combat.rounds import Join
from crux_rules.history import creature_prefix, difference

# The only parts of a fighter that format 2 kept on a card.
_WERE_ON_CARDS = ("hp", "wounded", "hero_points")


def is_format_2(event: Event) -> bool:
    arrivals = event.fighters if isinstance(event, Join | NewFight) else ()
    return any(each.card and not each.build for each in arrivals)


def linked(event: Event, cards: Cards) -> Event:
    """Says which of its card's creatures each fighter is. Only its first line named the card."""
    if not isinstance(event, Join | NewFight) or not is_format_2(event):
        return event
    seen: Counter[str] = Counter()

    def link(fighter: Fighter) -> Fighter:
        seen[fighter.card] += 1
        digits = fighter.name.removeprefix(fighter.kind).strip() if fighter.kind else ""
        number = int(digits) if digits.isdecimal() else seen[fighter.card]
        candidates = (replace(fighter, creature=creature_prefix(1, n)) for n in (number, 1))
        on_card = next(filter(None, map(cards.on_card, candidates)), None)
        if on_card is None:
            return replace(fighter, card="")
        return replace(fighter, creature=on_card.creature, build=on_card.build)

    named = dict.fromkeys(each.card for each in event.fighters if cards.on_card(each))
    later = [each for card in named for each in cards.fighters(card).values() if _is_later(each)]

    def link_later(fighter: Fighter) -> Fighter:
        on_card = next((each for each in later if each.name in (fighter.name, fighter.kind)), None)
        if on_card is None:
            return fighter
        later.remove(on_card)
        return replace(fighter, card=on_card.card, creature=on_card.creature, build=on_card.build)

    return replace(
        event, fighters=tuple((link if f.card else link_later)(f) for f in event.fighters)
    )


def _is_later(fighter: Fighter) -> bool:
    """Whether they are on a line after their card's first."""
    return bool(fighter.creature) and not fighter.creature.startswith("1.")


def unrecorded(fights: Sequence[Fight], cards: Cards) -> CardChanges:
    """What the cards have yet to be told. `fights` are the states of the fight since it began."""
    joined: dict[tuple[str, str], Fighter] = {}
    for fight in fights:
        for each in fight.fighters:
            joined.setdefault((each.card, each.creature), each)
    changes: CardChanges = {}
    for fighter in (*fights[-1].departed, *fights[-1].fighters):
        if on_card := cards.on_card(fighter):
            now = lasting_state(fighter)
            # A fight of that format knew nothing of PP or gear.
            by = difference(lasting_state(replace(on_card, max_pp=0, supplies=())), now)
            arrived = lasting_state(joined[fighter.card, fighter.creature])
            # The card may have been changed by hand since, so only the fight's own share counts.
            # An End has sent that already, though of a group it said only who was down.
            for name in by.keys() & _WERE_ON_CARDS:
                is_on_card = not fighter.kind or (name == "hp" and not fighter.is_up)
                is_sent = fights[-1].over and is_on_card and not _is_later(fighter)
                by[name] = 0 if is_sent else now[name] - arrived[name]
            add_changes(changes, fighter, {name: by[name] for name in by if by[name]})
    return changes
