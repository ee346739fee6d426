"""Random fights, from fixed seeds."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import cache

from crux_rules import RulesError, parse_dice
from crux_rules.crux import combat
from crux_rules.crux.combat import Fighter, Log, read_weapons
from crux_rules.crux.combat.casts import Cast
from crux_rules.crux.combat.dispelling import Dispel
from crux_rules.crux.combat.exchanges import Exchange
from crux_rules.crux.combat.readying import Aim, Rally, StandUp
from crux_rules.crux.combat.rolling import RollAgain
from crux_rules.crux.combat.spell_effects import Subject, responses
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
        known = rng.choice(SPELLS)
        response = rng.choice(responses(known.enchantment.shaping, other))
        spell = Cast(one.name, known, (Subject(other.name, response),), seed=seed)
        return rng.choice([spell, spell, RollAgain(seed=seed), Dispel(one.name, 1, 0, seed=seed)])
    tired = replace(one, fatigue=rng.choice(list(combat.Fatigue)), notes=("on fire",), lost=0)
    tired = replace(tired, prone=seed < 500)
    return rng.choice(
        [
            *[combat.NextTurn()] * 5,
            combat.Begin({} if one.kind else {one.name: 12}, seed, together=seed < 500),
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
            StandUp(max(fight.fighters, key=lambda each: each.prone).name),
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
