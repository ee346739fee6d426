"""Saved characters and NPCs as fighters. A fighter and their card always stand alike."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from calculators.crux.npc.creatures import fighters_on
from calculators.play.characters import SavedCharacter, fighting_name
from calculators.play.items import charges_used
from calculators.play.things import SavedThing, Thing
from crux_rules.crux.combat.aftermath import NewFight
from crux_rules.crux.combat.fight import MOST_FIGHTERS, Event, Fight
from crux_rules.crux.combat.fighters import LONGEST_NAME, Fighter
from crux_rules.crux.combat.lasting import FromCards, in_state, lasting_state, rebuilt
from crux_rules.crux.combat.mending import Mending
from crux_rules.crux.combat.minor_npcs import one_of
from crux_rules.crux.magic.ongoing import ongoing_in
from crux_rules.errors import RulesError
from crux_rules.history import creature_prefix, difference
from crux_rules.house_rules import HouseRules
from crux_rules.roller import Roller

# The changes to each card's numbers, by the card's id.
CardChanges = dict[str, dict[str, int]]


class Cards:
    """The saved cards that could fight. Each is worked out only if it is asked about."""

    def __init__(self, saved: Sequence[SavedThing], house: HouseRules) -> None:
        self.saved = {each["id"]: each for each in saved}
        self._house = house
        self._things: dict[str, Thing] = {}
        self._fighters: dict[str, dict[str, Fighter]] = {}

    def thing(self, card: str) -> Thing:
        if card not in self._things:
            self._things[card] = Thing(self.saved[card], self._house)
        return self._things[card]

    def fighters(self, card: str) -> dict[str, Fighter]:
        """Each creature on the card as it now stands, by its prefix. Raises RulesError."""
        if card not in self._fighters:
            thing = self.thing(card)
            build = short_hash(repr(sorted(thing.inputs.items())))
            self._fighters[card] = {
                prefix: in_state(
                    replace(
                        fighter, card=card, creature=prefix, build=build, card_name=fighter.name
                    ),
                    thing.state.values(prefix),
                )
                for prefix, fighter in _built(thing)
            }
        return self._fighters[card]

    def on_card(self, fighter: Fighter) -> Fighter | None:
        """None if they have no card, or it has been deleted or can no longer be worked out."""
        try:
            has_card = fighter.card in self.saved
            return self.fighters(fighter.card).get(fighter.creature) if has_card else None
        except RulesError:
            return None

    def news(self, fighters: Sequence[Fighter]) -> FromCards | None:
        """The event that brings these fighters level with their cards, if any is behind."""
        changed: list[Fighter] = []
        for fighter in fighters:
            if (on_card := self.on_card(fighter)) is None:
                continue
            is_refitted = _fitting(fighter) != _fitting(on_card)
            state = self.thing(fighter.card).state.values(fighter.creature)
            now = in_state(rebuilt(fighter, on_card) if is_refitted else fighter, state)
            now = _as_named(now, on_card.name, [*fighters, *changed])
            if (
                is_refitted
                or now.name != fighter.name
                or (lasting_state(now), now.effects)
                != (
                    lasting_state(fighter),
                    fighter.effects,
                )
            ):
                changed.append(now)
        return FromCards(tuple(changed)) if changed else None

    def kept(self, fighter: Fighter) -> dict[str, int]:
        """Their lasting state as the card has it, which after a merge may be "1 HP and Dying"."""
        state = lasting_state(fighter)
        if self.on_card(fighter):
            on_card = self.thing(fighter.card).state.values(fighter.creature)
            names = (*state, *(key for each in ongoing_in(on_card) for key in each.state))
            return {name: on_card.get(name, 0) for name in names}
        return state


def _as_named(fighter: Fighter, name: str, others: Sequence[Fighter]) -> Fighter:
    """With their card's new name and their own number, unless someone has that name already."""
    if fighter.card_name in ("", name):
        return fighter
    number = fighter.name.removeprefix(fighter.kind) if fighter.kind else ""
    stem = name[: LONGEST_NAME - len(number)]
    if any(each.name == stem + number for each in others):
        return fighter
    return replace(fighter, name=stem + number, kind=stem if number else "", card_name=name)


def _fitting(fighter: Fighter) -> tuple[object, ...]:
    """Their build, and what other cards give or take."""
    carried = [each for each in fighter.items if each.card]
    made = fighter.shaper.active if fighter.shaper else 0
    return fighter.build, fighter.max_hp, fighter.max_pp, fighter.overloaded, made, carried


def changes_between(
    before: Fight, after: Fight, start: Callable[[Fighter], dict[str, int]]
) -> CardChanges:
    """What a step did to those who have cards, and were in the fight before it."""
    earlier = {(each.card, each.creature): each for each in before.fighters if each.card}
    changes: CardChanges = {}
    for now in (*after.fighters, *after.departed[len(before.departed) :]):
        was = earlier.get((now.card, now.creature))
        if was and was is not now and lasting_state(was) != lasting_state(now):
            add_changes(changes, now, difference(start(was), lasting_state(now)))
        for card, by in charges_used(was, now).items() if was and now.items else ():
            add_to(changes, card, by)
    return changes


def mended_entries(
    cards: Cards,
    play: str,
    events: Sequence[Event],
    fights: Sequence[Fight],
    at: int,
    mending: Mending,
) -> Iterator[tuple[str, str, dict[str, int]]]:
    """A card, the id of one of this fight's entries on it or "" for a new one, and its change.

    Each step's difference goes to the entry that holds that step, so that it keeps its order among
    the card's other changes.
    """

    def changes(event: Event, before: Fight, after: Fight) -> CardChanges:
        is_own = not isinstance(event, FromCards | NewFight)
        return changes_between(before, after, lasting_state) if is_own else {}

    opening = max(n for n in range(at + 1) if not n or isinstance(events[n], NewFight))
    old = {n: changes(events[n], fights[n], fights[n + 1]) for n in range(opening, len(events))}
    befores = [fights[at], *(each.after for each in mending.steps)]
    new = [
        (it.origin, changes(it.event, befores[n], it.after)) for n, it in enumerate(mending.steps)
    ]
    touched = {
        card: None for by_card in (*old.values(), *(by for _, by in new)) for card in by_card
    }
    known = cards.saved | {it["id"]: it for of in cards.saved.values() for it in of.get("held", ())}
    for card in (each for each in touched if each in known):
        own = [each for each in known[card]["history"] if each["id"].startswith(f"{play}-")]
        holder, so_far = {}, Counter[str]()
        for place, by_card in old.items():
            event = events[place]
            is_news = isinstance(event, FromCards) and any(it.card == card for it in event.fighters)
            if own and (is_news or card in by_card) and not difference(so_far, own[0]["by"]):
                own, so_far = own[1:], Counter()
            so_far.update(by_card.get(card, {}))
            holder[place] = own[0]["id"] if own else ""
        totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for place in range(at, len(events)):
            totals[holder[place]].subtract(old[place].get(card, {}))
        for place, by_card in new:
            totals[holder[place]].update(by_card.get(card, {}))
        yield from ((card, entry, by) for entry, it in totals.items() if (by := difference({}, it)))


def add_to(changes: CardChanges, card: str, by: Mapping[str, int]) -> None:
    total = changes.setdefault(card, {})
    for name, amount in by.items():
        total[name] = total.get(name, 0) + amount


def add_changes(changes: CardChanges, fighter: Fighter, by: dict[str, int]) -> None:
    add_to(changes, fighter.card, {fighter.creature + name: amount for name, amount in by.items()})


def short_hash(text: str) -> str:
    return f"{Roller(0, text).die(16**8):x}"


def _built(thing: Thing) -> Iterator[tuple[str, Fighter]]:
    if thing.saved["calculator"] == "character":
        yield "", SavedCharacter(thing).unhurt
        return
    name, inputs = fighting_name(thing), thing.outcome.inputs
    lines = fighters_on(inputs)
    if sum(count for _, count, _ in lines) > MOST_FIGHTERS:
        raise RulesError(f"A fight holds at most {MOST_FIGHTERS} fighters, and {name} has more.")
    for line, count, fighter in lines:
        if name and len(lines) == 1:
            fighter = replace(fighter, name=one_of(name) if count > 1 else name)
        yield from ((creature_prefix(line, number + 1), fighter) for number in range(count))
