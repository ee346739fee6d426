"""Two slow ways to the odds of a fight: the tracker's own events, and a duel solved exactly."""

import random
from collections import Counter
from dataclasses import replace
from itertools import product

from crux_rules.crux.combat import Begin, Join, NextTurn, apply, replay
from crux_rules.crux.combat.attacks import Defence, Guard, Strike, attack_odds
from crux_rules.crux.combat.exchanges import Exchange
from crux_rules.crux.combat.minor_npcs import npc_fighter
from crux_rules.crux.encounters.sample import mean_ap
from crux_rules.crux.encounters.tactics import armed
from crux_rules.crux.skill_tests import SkillTest
from crux_rules.reading.npcs.line import read_npcs


def side(lines, *, party=False):
    return tuple(
        replace(npc_fighter(npc), party=party) for npc in read_npcs(lines) for _ in range(npc.count)
    )


def tracked_fight(party, foes, seed):
    """Every die is rolled by the tracker's engine. Only the choices are the sampler's."""
    chance = random.Random(seed)
    plans = [armed(each, mean_ap(foes if each.party else party)) for each in (*party, *foes)]
    fight = replay([Join(tuple(fighter for fighter, _ in plans))])
    attacks = {each.name: plan[1] for each, plan in zip(fight.fighters, plans, strict=True)}
    fight, targets, turns, rounds, dropped = apply(fight, Begin(seed=seed)), {}, 0, 0, False

    def standing(is_party):
        return [each.name for each in fight.fighters if each.party == is_party and each.is_up]

    while standing(True) and standing(False):
        name, turns, rounds = fight.turn, turns + 1, fight.round
        for planned in attacks[name]:
            if not (enemies := standing(not fight[name].party)):
                break
            if targets.get(name) not in enemies:
                targets[name] = chance.choice(enemies)
            attack = replace(planned, by=name, at=targets[name], seed=chance.getrandbits(40))
            if not (exchange := Exchange(fight, attack)).doubt:
                fight = apply(fight, replace(attack, defence=exchange.best_defence.name))
        if standing(True) and standing(False):
            fight = apply(fight, NextTurn())
        dropped |= len(standing(True)) < len(party)
    hp = sum(each.hp for each in fight.fighters if each.party)
    return {
        "wins": bool(standing(True)),
        "someone_drops": dropped,
        "rounds": rounds,
        "hp_left": hp,
        "turns": turns,
    }


def solved_duel(first, second):
    """The chance that `first` wins, and the mean rounds. Each has one two-handed weapon."""
    pair = (first, second)

    def harms(by, wounded, target_wounded):
        attacker, target = pair[by], pair[1 - by]
        weapon = attacker.weapons[0]
        strike = Strike(SkillTest(attacker.close, -wounded), weapon.damage, weapon.size)
        guards = [
            Guard(defence, SkillTest(skill, -target_wounded), target.weapons[0].size, target.ap)
            for defence, skill in ((Defence.DODGE, target.dodge), (Defence.PARRY, target.close))
        ]
        odds = min((attack_odds(strike, guard) for guard in guards), key=lambda each: each.mean)
        return {harm: float(chance) for harm, chance in odds.harm.items()}

    table = {key: harms(*key) for key in product((0, 1), repeat=3)}
    leads = [a + first.order - b - second.order for a, b in product(range(10), repeat=2)]
    goes_first = sum(1 if lead > 0 else 0.5 if lead == 0 else 0 for lead in leads) / 100
    wins = rounds = 0.0
    for order, share in (((0, 1), goes_first), ((1, 0), 1 - goes_first)):
        states = {((first.hp, 0), (second.hp, 0)): share}
        while (going := sum(states.values())) > 1e-6:
            rounds += going
            for by in order:
                after = Counter()
                for state, chance in states.items():
                    (hp, wounded), mine = state[1 - by], state[by]
                    for harm, odds in table[by, mine[1], wounded].items():
                        theirs = hp - harm, int(wounded or harm >= pair[1 - by].mwl)
                        if harm < hp:
                            after[(theirs, mine) if by else (mine, theirs)] += chance * odds
                        elif by == 0:
                            wins += chance * odds
                states = after
            bled = Counter()
            for ((a, a_bleeds), (b, b_bleeds)), chance in states.items():
                if a > a_bleeds and b > b_bleeds:
                    bled[(a - a_bleeds, a_bleeds), (b - b_bleeds, b_bleeds)] += chance
                elif a > a_bleeds:
                    wins += chance
            states = bled
    return wins, rounds
