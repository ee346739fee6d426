"""A group's attacks in one go. Each is a step of its own in the log, so each can be mended."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from calculators.crux.common import skill_text
from calculators.kit.formats import counted
from calculators.play.dialog import Action, Option, Remark, Width, named, opens
from calculators.play.dice import DicePad, ask_net_dice
from calculators.play.fight.attacking import MISSING_DICE
from calculators.play.fight.dialog import FightDialog
from crux_rules.crux.combat.attacks import Hit
from crux_rules.crux.combat.exchanges import Attack, Manner
from crux_rules.crux.combat.fight import Event, apply
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.groups import ready_group, standing_enemies
from crux_rules.crux.combat.heroics import Reroll
from crux_rules.crux.combat.initiative import names_told
from crux_rules.crux.combat.log import Log
from crux_rules.crux.combat.rounds import NextTurn
from crux_rules.crux.combat.swings import ONCE_A_ROUND
from crux_rules.crux.combat.wounds import changes_told, listed
from crux_rules.crux.skill_tests.d100 import Grade
from crux_rules.errors import RulesError
from crux_rules.roller import Roller

_SEEDS = 2**31
_MOST_TICKS = 8
# A longer name is cut off in a drop-down that has half of a phone's width.
_LONGEST_IN_HALF = 10


def attack(dialog: FightDialog) -> list[Event]:
    fight, group = dialog.fight, ready_group(dialog.fight)
    if not (group and (enemies := standing_enemies(fight, group[0]))):
        raise RulesError("There is no group to attack, or no one for it to attack.")
    dialog.title, dialog.confirms = f"{names_told(group)} attack", {"ok": "Attack"}
    ticked, targets = _ask_targets(dialog, group, enemies)
    first = group[0]
    arms = named({each.name: each.name for each in first.attacks})
    usual = next(
        each
        for each in (first.last_weapon, *first.multiattack, first.main_hand.name)
        if each in arms
    )
    with dialog.folded("Weapon and situation"):
        weapon = dialog.choose("weapon", "Weapon", arms, usual, "menu")
        dice = ask_net_dice(dialog, "dice", "The attackers' situation")
    volley = _Volley(dialog, ticked, dice)
    for name, target in targets.items():
        volley.take_turn(name, target, weapon)
    volley.show()
    return volley.events


def _ask_targets(
    dialog: FightDialog, group: Sequence[Fighter], standing: Sequence[Fighter]
) -> tuple[list[str], dict[str, str]]:
    """Each keeps their last target, and the rest spread out, until the GM ticks other targets."""
    enemies = [each.name for each in standing]
    last = {each.name: each.last_target for each in group if each.last_target in enemies}
    usual = [each for each in enemies if len(last) < len(group) or each in last.values()]
    sets = _in_sets(standing)
    start = [key for key, names in sets.items() if not set(names).isdisjoint(usual)]
    keys = dialog.tick("targets", "Spread over", [Option(it, it) for it in sets], start)
    ticked = usual if keys == start else [name for key in keys for name in sets[key]]
    dialog.controls[-1].all_or_none = True
    if not ticked:
        dialog.controls[-1].error = "Tick at least one target."
        return [], {}
    targets = last if ticked == usual else {}
    for each in group:
        if each.name not in targets:
            targets[each.name] = min(ticked, key=list(targets.values()).count)
    options = named({each: each for each in enemies})
    width: Width = "half" if max(map(len, enemies)) <= _LONGEST_IN_HALF else "full"
    with dialog.folded("Choose each target"):
        return ticked, {
            name: dialog.choose(f"at {name}", name, options, targets[name], "menu", width)
            for name in (each.name for each in group)
        }


def _in_sets(enemies: Sequence[Fighter]) -> dict[str, list[str]]:
    """In a crowd, like creatures share one tick, after those who have names of their own."""
    is_crowd, sets = len(enemies) > _MOST_TICKS, dict[str, list[Fighter]]()
    for each in sorted(enemies, key=lambda each: is_crowd and bool(each.kind)):
        sets.setdefault((is_crowd and each.kind) or each.name, []).append(each)
    return {names_told(alike): [each.name for each in alike] for alike in sets.values()}


class _Volley:
    """Plays the attacks through, to find each one's defence. The party may roll their own."""

    def __init__(self, dialog: FightDialog, ticked: Sequence[str], dice: int) -> None:
        self._dialog, self._ticked, self._dice = dialog, ticked, dice
        self._fight, self._pad, self._has_rolls = dialog.fight, DicePad(dialog), False
        self.events: list[Event] = []

    def _add(self, event: Event) -> None:
        self.events.append(replace(event, chained=bool(self.events)))
        self._fight = apply(self._fight, self.events[-1])

    def _standing(self, target: str) -> str | None:
        """Once their target has dropped, they turn to another who was ticked."""
        return next((each for each in (target, *self._ticked) if self._fight[each].is_up), None)

    def take_turn(self, name: str, target: str, weapon: str) -> None:
        if not self._standing(target):
            return
        while self._fight.turn != name and not self._fight[name].had_turn:
            self._add(NextTurn())
        fighter, manner = self._fight[name], Manner.STANDARD
        arms = [each.name for each in fighter.attacks]
        further: Sequence[str] = [weapon if weapon in arms else fighter.main_hand.name]
        while further and (at := self._standing(target)):
            self._strike(Attack(name, at, further[0], manner=manner, dice=self._dice))
            further, manner = self._fight[name].further, Manner.MULTIATTACK

    def _strike(self, planned: Attack) -> None:
        dialog, fight, key = self._dialog, self._fight, f"d{len(self.events)}"
        attacker = fight[planned.by]
        planned = replace(
            planned,
            two_hands=attacker.has_both_hands_on(attacker.weapon(planned.weapon)),
            talents=tuple(it.name for it in attacker.talents if it.talent in ONCE_A_ROUND),
            expert_parry=True,
            seed=Roller(dialog.seed, key).die(_SEEDS),
        )
        exchange = planned.exchange(fight)
        if exchange.doubt:
            raise RulesError(f"{planned.by} cannot join in: {exchange.doubt}. Take them singly.")
        reaction = exchange.best_defence
        rolled = exchange.rolled(exchange.guard(reaction))
        is_player = exchange.target.party and not exchange.target.kind
        if is_player and rolled.attack and rolled.defence:
            blow = f"{planned.by} hits with {rolled.attack.roll:02}"
            options = {
                each: Option(each.name, f"{each.name} {skill_text(test)}" if test else each.name)
                for each in exchange.reactions
                if not each.barred
                for test in [exchange.guard(each).test]
            }
            with dialog.folded("Choose each defence"):
                label = f"{blow}. {planned.at}'s defence"
                reaction = dialog.choose(f"defence {key}", label, options, reaction, "list")
            if test := exchange.guard(reaction).test:
                self._has_rolls = True
                who = f"{blow}. {exchange.defender(reaction).name}'s {reaction.defence.value}"
                given = self._pad.test(key, who, test)
                planned = replace(planned, defence_roll=given.roll if given else None)
        self._add(replace(planned, defence=reaction.name))

    def show(self) -> None:
        aims = Counter(each.at for each in self.events if isinstance(each, Attack))
        if aims:
            spread = listed([f"{count} at {name}" for name, count in aims.items()])
            self._dialog.remarks.append(Remark(f"{counted(aims.total(), 'attack')}: {spread}."))
        if self._has_rolls:
            self._pad.show()
        self._dialog.remarks.append(MISSING_DICE)


def summary(log: Log, first: int) -> list[str]:
    """The steps from `first` on, in a few words. The log has each in full."""
    before, after = log.fights[first], log.fight
    hits, attackers, setbacks = Counter[Hit](), {}, []
    for at in range(first, len(log.events)):
        fight, event = log.fights[at], log.events[at]
        if any(isinstance(each, Reroll) for each in log.events[at + 1 : at + 2]):
            continue
        if isinstance(event, Reroll):
            fight, event = event.again(fight)
        if isinstance(event, Attack):
            exchange = event.exchange(fight)
            rolled = exchange.rolled(exchange.guard(exchange.reaction))
            hits[rolled.hit] += 1
            attackers[event.by] = exchange.attacker
            results = {event.by: rolled.attack, event.at: rolled.defence}
            setbacks += [who for who, it in results.items() if it and it.grade is Grade.FUMBLE]
    outcomes = {
        "missed": hits[Hit.MISS],
        "dodged or parried": hits[Hit.STOPPED] + hits[Hit.PARRIED],
        "hit": hits[Hit.ORDINARY],
        "hit with a Critical": hits[Hit.CRITICAL],
    }
    counts = ", ".join(f"{count} {what}" for what, count in outcomes.items() if count)
    told = [f"{names_told([*attackers.values()])} attacked: {counts}."] if attackers else []
    # These come first, as a long summary is cut short and the rows show the wounds anyway.
    if fumblers := list(dict.fromkeys(setbacks)):
        told.append(f"The GM picks a setback for each Fumble: {listed(fumblers)}.")
    for was in before.fighters:
        now = after[was.name]
        told += [changes_told(was, now)] * ((was.hp, was.conditions) != (now.hp, now.conditions))
    return told


def rerolls(log: Log, first: int) -> list[Action]:
    """For each fighter with a Hero Point, the failed test among these steps that cost them most."""
    worst: dict[str, tuple[int, int]] = {}
    for at in range(first, len(log.events)):
        before, after = log.fights[at : at + 2]
        is_rerolled = any(isinstance(each, Reroll) for each in log.events[at + 1 : at + 2])
        if (
            after.failed_test
            and not is_rerolled
            and log.fight[who := after.failed_test.who].hero_points
        ):
            worst[who] = max(worst.get(who, (0, 0)), (before[who].hp - after[who].hp, at))
    return [
        opens(f"{who}'s Hero Point: reroll", "reroll", step=str(at))
        for who, (_, at) in worst.items()
    ]
