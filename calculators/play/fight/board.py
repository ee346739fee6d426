"""What the tracker shows of a fight, and the buttons that it offers."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import TypedDict

from calculators.kit.formats import counted
from calculators.play.dialog import Action, does, opens
from calculators.play.fight.dialog import FightDialog
from calculators.play.fight.magic_buttons import concentration_tests, magic_actions, pp_text
from crux_rules.crux.characters.talents import RALLY, STEADY_AIM, has
from crux_rules.crux.combat.abilities import opens_multiattack
from crux_rules.crux.combat.aftermath import fallen_foes
from crux_rules.crux.combat.exchanges import RAPID_SHOTS, can_brace, has_second_shot
from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.fighters import DYING_ROUNDS, Fighter
from crux_rules.crux.combat.groups import ready_group, standing_enemies
from crux_rules.crux.combat.heroics import can_surge
from crux_rules.crux.combat.readying import StandUp
from crux_rules.crux.combat.weapons import UNARMED
from crux_rules.house_rules import HouseRules, row_key
from crux_rules.reading.npcs.known import known

_FEWEST_STOWED = 2


class Row(TypedDict):
    name: str
    hp: int
    most: int
    # What those two count: HP, or a spirit's PP.
    points: str
    conditions: list[str]
    reminders: list[str]
    party: bool
    up: bool
    dead: bool
    reacted: bool


class Group(TypedDict):
    """Like creatures who go one after another, or one fighter with no `kind`."""

    kind: str
    initiative: int | None
    rows: list[Row]


class Board(TypedDict):
    title: str
    over: bool
    turn: str | None
    groups: list[Group]
    told: str
    offers: list[Action]
    actions: list[Action]
    # A label and the plunder calculator's inputs.
    plunder: list[tuple[str, dict[str, str]]]
    delay: Action | None
    next: Action


def board(fight: Fight, house: HouseRules) -> Board:
    acting = fight[fight.turn] if fight.turn else None
    return {
        "title": _title(fight),
        "over": fight.over,
        "turn": fight.turn,
        "groups": _groups(fight),
        "told": " ".join(fight.told),
        "offers": []
        if fight.over
        else offers(fight, _in_peril(fight)) + concentration_tests(fight),
        "actions": _actions(fight, acting),
        "plunder": _plunder(fight, house) if fight.over else [],
        "delay": opens("Delay", "delay", who=acting.name) if acting and acting.is_up else None,
        "next": _next(fight),
    }


def _title(fight: Fight) -> str:
    if fight.over:
        return "Fight over"
    return f"Round {fight.round}" if fight.round else counted(len(fight.fighters), "fighter")


def _groups(fight: Fight) -> list[Group]:
    runs = groupby(
        fight.fighters, lambda each: (each.kind, each.kind or each.name, each.initiative)
    )
    return [
        Group(kind=kind, initiative=initiative, rows=list(map(_row, run)))
        for (kind, _, initiative), run in runs
    ]


def _row(fighter: Fighter) -> Row:
    return {
        "name": fighter.name,
        "hp": fighter.hp,
        "most": fighter.max_hp,
        "points": fighter.body.points,
        "conditions": fighter.conditions,
        "reminders": [*pp_text(fighter), *fighter.reminders] if fighter.is_up else [],
        "party": fighter.party,
        "up": fighter.is_up,
        "dead": fighter.dead,
        "reacted": fighter.reacted,
    }


def _next(fight: Fight) -> Action:
    if fight.over:
        return does("Next fight", "next-fight")
    if not fight.fighters:
        return opens("Add fighters", "add")
    return does("Next turn", "next") if fight.round else opens("Roll initiative", "begin")


def _actions(fight: Fight, acting: Fighter | None) -> list[Action]:
    if fight.over:
        return [does("Put it away", "clear")]
    if acting is None or not acting.is_up:
        return [opens("Add fighters", "add")] if fight.fighters and not fight.round else []
    actions = _at_hand(acting) if acting.can_act else []
    if actions:
        actions = [*_together(fight, acting), *actions, *_again(fight, acting)]
    magic = magic_actions(acting)
    actions = [*magic, *actions] if acting.shaper else [*actions, *magic]
    if acting.prone and acting.can_act:
        actions.insert(0, stand_up(fight, acting))
    if can_brace(acting):
        actions.append(does("Defensive Stance", "stance", who=acting.name))
    if acting.can_act and not (acting.attacked or acting.braced):
        if acting.main_hand.use.is_ranged or has(acting.talents, STEADY_AIM):
            actions.append(opens("Aim", "aim", by=acting.name))
        if has(acting.talents, RALLY):
            actions.append(opens("Rally", "rally", by=acting.name))
    if not acting.weapons and (acting.close or not acting.profile):
        actions.append(opens("Give a weapon", "edit", who=acting.name))
    if acting.reminders:
        actions.append(opens("Abilities", "abilities", who=acting.name))
    friends = [
        each for each in fight.fighters if each.party and acting.party and each is not acting
    ]
    # A crew's would fill the screen. Tapping one of them offers it.
    failing = [each.name for each in friends if (each.dying or each.bleeding) and not each.kind]
    return [*actions, *(opens(f"Stabilise {name}", "stabilise", who=name) for name in failing)]


def stand_up(fight: Fight, fighter: Fighter) -> Action:
    """One tap, unless it needs Overrule."""
    button = opens if StandUp(fighter.name).objection(fight) else does
    return button("Stand up", "stand", who=fighter.name)


def _at_hand(fighter: Fighter) -> list[Action]:
    """A button for every weapon would fill a phone, so those that are stowed share one."""
    actions = weapon_actions(fighter)
    held = {each.name for each in (fighter.main_hand, fighter.off_hand) if each and each != UNARMED}
    held |= {fighter.main_hand.name, fighter.last_weapon}
    shown = [each for each in actions if each["values"]["weapon"] in held]
    if fighter.profile or len(actions) - len(shown) < _FEWEST_STOWED:
        return actions
    return [*shown, opens("More", "weapons", who=fighter.name)]


def weapons(dialog: FightDialog) -> None:
    fighter = dialog.fight[dialog.value("who")]
    dialog.title, dialog.actions = f"{fighter.name} attacks with", weapon_actions(fighter)


def _together(fight: Fight, acting: Fighter) -> list[Action]:
    group = ready_group(fight)
    is_open = group[1:] and standing_enemies(fight, acting)
    return [opens(f"All {len(group)} attack", "together")] if is_open else []


def _again(fight: Fight, acting: Fighter) -> list[Action]:
    """One tap for their last target, while that is standing and they have an attack left."""
    is_same = not acting.attacked or has_second_shot(acting)
    name = acting.last_weapon if is_same else next(iter(acting.further), "")
    is_standing = any(each.name == acting.last_target and each.is_up for each in fight.fighters)
    if not (is_standing and any(each.name == name for each in acting.attacks)):
        return []
    values = {"by": acting.name, "weapon": name, "at": acting.last_target}
    return [opens(f"{acting.last_target} again", "attack", **values)]


def weapon_actions(fighter: Fighter) -> list[Action]:
    """Each needs a target, `at`, before its dialog opens."""
    return [
        opens(_attack_label(fighter, each.name), "attack", by=fighter.name, weapon=each.name)
        for each in (fighter.attacks if fighter.uses_weapons else ())
    ]


def _attack_label(fighter: Fighter, weapon: str) -> str:
    """With its place in a Multiattack or a Rapid Shot, such as "Claw, 2 of 3"."""
    if has_second_shot(fighter) and weapon == fighter.last_weapon:
        return f"{weapon}, {RAPID_SHOTS} of {RAPID_SHOTS}"
    left = fighter.multiattack if opens_multiattack(fighter, weapon) else fighter.further
    if left[:1] != (weapon,):
        return weapon
    return f"{weapon}, {len(fighter.multiattack) - len(left) + 1} of {len(fighter.multiattack)}"


def _in_peril(fight: Fight) -> list[Fighter]:
    """Those whose moment for a Hero Point or a Surge is now."""
    names = {each.name for each in fight.newly_wounded}
    names |= {each.who for each in fight.failed_tests}
    # The Dying are reminded in the round that they drop, and in their last.
    names |= {each.name for each in fight.fighters if each.dying in (DYING_ROUNDS + 1, 1)}
    return [each for each in fight.fighters if each.name in names]


def offers(fight: Fight, fighters: Iterable[Fighter]) -> list[Action]:
    """What a Hero Point or Adrenaline Surge could do for these fighters."""
    actions = []
    for fighter in fighters:
        name = fighter.name
        if fighter.hero_points and not fighter.dead:
            point = f"{name}'s Hero Point:"
            if any(each.who == name for each in fight.failed_tests):
                actions.append(opens(f"{point} reroll", "reroll", who=name))
            if not (fighter.hp or fighter.wakes):
                actions.append(does(f"{point} survive", "cheat-death", who=name))
            if any(each.name == name for each in fight.newly_wounded):
                actions.append(does(f"{point} no Major Wound", "shrug-off", who=name))
        if can_surge(fighter):
            actions.append(does(f"{name}'s Adrenaline Surge", "surge", who=name))
    return actions


def _plunder(fight: Fight, house: HouseRules) -> list[tuple[str, dict[str, str]]]:
    """A label and the plunder calculator's inputs, for each kind of fallen foe."""
    links = []
    fallen = Counter(each.profile or each.kind or each.name for each in fallen_foes(fight))
    for kind, count in fallen.items():
        label, inputs = f"Plunder {kind}{f' ×{count}' * (count > 1)}", {"group": str(count)}
        if creature := known(house).creature(kind):
            links.append((label, inputs | {"creature": row_key(creature.name)}))
        else:
            # People have no rating of their own, so the label owns up to this one.
            links.append((f"{label}, at rating 1", inputs | {"rating": "1"}))
    return links
