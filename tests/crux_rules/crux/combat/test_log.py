"""Random fights, from fixed seeds."""

import random
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from crux_rules import RulesError, parse_dice
from crux_rules.crux import combat
from crux_rules.crux.combat import Fighter, Log, read_event, read_weapons, replay, write_event
from crux_rules.crux.combat.casts import Cast
from crux_rules.crux.combat.dispelling import Dispel
from crux_rules.crux.combat.exchanges import Exchange
from crux_rules.crux.combat.log import EVENTS
from crux_rules.crux.combat.readying import Aim, Rally
from crux_rules.crux.combat.rolling import RollAgain
from crux_rules.crux.combat.spell_effects import Response, Subject
from crux_rules.crux.combat.sustaining import Concentrate, Dismiss
from crux_rules.crux.magic.ongoing import Ongoing, Role
from crux_rules.crux.magic.spells import Shaper
from crux_rules.reading.spells import read_spells
from crux_rules.reading.talents import read_talents

ARMS = read_weapons("Longsword, Medium shield, Longbow, Dagger, Bite 1D6")
TALENTS = read_talents(
    "Defensive Stance, Protector, Trip, Subdue, Rapid Shot, Killing Angle, Favoured Weapon (Dagger)"
    ", Rally"
)
SEEDS = range(12)
SPELLS = read_spells(
    "Bolt [Unmake·Fire; I3, R1], Hold [Ward·Earth; I1, D1; 2 AP; concentration], "
    "Mend [Alter·Flesh; I1], Drain [Unmake·Spirit; I2]"
)


def any_fighter(rng):
    return Fighter(
        rng.choice(["Ana", "Pirate", "Pirate 2", "Ёж"]),
        rng.randint(1, 20),
        weapons=tuple(rng.sample(ARMS, rng.randint(0, 3))),
        modifier=parse_dice(rng.choice(["0", "-1D6", "1D4"])),
        ap=rng.randint(0, 3),
        hero_points=rng.randint(0, 4),
        body=rng.choice([*[combat.Body.LIVING] * 4, *combat.Body]),
        regeneration=parse_dice(rng.choice(["0", "0", "1D6"])),
        surge=combat.Surge.READY,
        talents=TALENTS,
        max_pp=rng.randint(0, 12),
        shaper=Shaper(60),
        ongoing=(Ongoing("Hold", 1, Role.CONCENTRATION, 2),) * rng.randint(0, 1),
    )


def any_event(rng, fight):
    seed = rng.randrange(1000)
    if not fight.fighters or rng.random() < 0.06:
        return combat.Join((any_fighter(rng),) * rng.randint(1, 3), seed=seed)
    one, other = rng.choice(fight.fighters), rng.choice(fight.fighters)
    if rng.random() < 0.3:
        attack = combat.Attack(one.name, other.name, rng.choice(one.attacks).name, seed=seed)
        declared = rng.choice([(), (), ("Killing Angle",), ("Trip",), ("Subdue",), ("Rapid Shot",)])
        attack = replace(attack, talents=declared, flanking=seed < 500)
        defence = rng.choice(Exchange(fight, attack).reactions).name
        return replace(attack, defence=defence, manner=rng.choice(list(combat.Manner)))
    if one.concentration and rng.random() < 0.2:
        held = one.concentration.name
        return rng.choice([Concentrate(one.name, seed=seed), Dismiss(one.name, held)])
    if rng.random() < 0.1:
        at = (Subject(other.name, rng.choice(list(Response))),)
        spell = Cast(one.name, rng.choice(SPELLS), at, seed=seed)
        return rng.choice([spell, spell, RollAgain(seed=seed), Dispel(one.name, 1, 0, seed=seed)])
    tired = replace(one, fatigue=rng.choice(list(combat.Fatigue)), notes=("on fire",), lost=0)
    return rng.choice(
        [
            *[combat.NextTurn()] * 5,
            combat.Begin({one.name: 12}, seed, together=seed < 500),
            combat.Leave((one.name,)),
            combat.Delay(one.name, other.name),
            combat.SetInitiative((one.name,), rng.randint(5, 20)),
            combat.Damage((one.name, other.name), rng.randint(0, 9), armour=True),
            combat.Heal((one.name,), rng.randint(1, 9), surgery=seed < 500),
            combat.Stabilise(one.name, other.name, seed=seed),
            combat.Reroll(seed=seed),
            combat.ShrugOff(one.name),
            combat.CheatDeath(min(fight.fighters, key=lambda each: (each.dead, each.hp)).name),
            combat.AdrenalineSurge(one.name),
            combat.DefensiveStance(one.name),
            Aim(one.name, other.name),
            Rally(one.name, (other.name,)),
            combat.Overrule(one.name, tired),
            combat.FromCards((replace(one, notes=(f"marked {seed}",)),)),
        ]
    )


@cache
def played(seed):
    rng, log = random.Random(seed), Log()
    for _ in range(200):
        with suppress(RulesError):
            log.add(any_event(rng, log.fight))
    log.add(combat.End())
    log.add(combat.NewFight(log.fight.fighters[:2]))
    return log


def test_the_random_fights_hold_every_kind_of_event():
    kinds = {type(event) for seed in range(30) for event in played(seed).events}
    assert kinds == set(EVENTS.values())


@pytest.mark.parametrize("seed", SEEDS)
def test_replaying_the_written_log_gives_the_state(seed):
    log = played(seed)
    assert replay(read_event(write_event(event)) for event in log.events) == log.fight


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_undo_restores_the_state(seed):
    log = Log()
    for event in played(seed).events:
        before = deepcopy(log.fight)
        after = log.add(event)
        assert log.undo() == before
        assert log.add(event) == after


@pytest.mark.parametrize("seed", SEEDS)
def test_every_state_makes_sense(seed):
    for fight in played(seed).fights[1:]:
        assert fight.told
        assert len({each.name for each in fight.fighters}) == len(fight.fighters)
        order = [each.initiative or 0 for each in fight.fighters]
        assert order == sorted(order, reverse=True)
        assert fight.turn is None or not fight[fight.turn].had_turn
        for fighter in fight.fighters:
            fighter.check()
            assert not (fighter.hp and (fighter.dying or fighter.dead))
            assert fighter.body is combat.Body.LIVING or not (fighter.bleeding or fighter.dying)


@pytest.mark.parametrize(
    "line",
    [
        "",
        "[]",
        '{"do": "dance"}',
        '{"do": "next", "speed": 1}',
        '{"do": "damage", "who": "Ana", "amount": 1}',
        '{"do": "damage", "who": ["Ana"], "amount": "1"}',
        '{"do": "join", "fighters": [{"name": "Ana", "modifier": 3}]}',
        '{"do": "join", "fighters": [{"name": "Ana", "body": "jelly"}]}',
    ],
)
def test_a_line_that_is_no_event_is_refused(line):
    with pytest.raises(RulesError, match="not a step"):
        read_event(line)


def kept(name):
    log = Log()
    for line in Path(__file__).with_name(name).read_text("utf-8").splitlines():
        log.add(read_event(line))
    return log


def test_a_fight_from_before_the_corrections_keeps_its_hit_points():
    """It was played with the rules as they were, and meets each of them. Never change it."""
    log = kept("uncorrected-fight.jsonl")
    ended = [(each.name, each.hp) for each in log.fight.fighters]
    assert ended == [("Ana", 40), ("Bram", 33), ("Rat", 38), ("Monk", 30), ("Cai", 32)]
    assert replay(read_event(write_event(event)) for event in log.events) == log.fight


def test_a_saved_fight_still_plays_out_as_it_did():
    """The fixture is a log as it was first stored. Never change it."""
    ended = kept("kept-fight.jsonl").fights[-2]
    assert [(each.name, each.hp, each.conditions) for each in ended.fighters] == [
        ("Ana", 1, ["Wounded"]),
        ("Pirate 1", 10, []),
        ("Grak", 7, ["Wounded"]),
        ("Zombie", 6, ["Prone", "on fire"]),
        ("Pirate 2", 4, ["Wounded"]),
    ]
