"""The sampler, against the tracker's engine and against duels that are solved exactly."""

from dataclasses import replace
from math import sqrt
from statistics import fmean, pstdev

import pytest

from crux_rules.crux.combat import Fighter, Manner, read_weapons
from crux_rules.crux.combat.minor_npcs import creature_fighter
from crux_rules.crux.creatures.table import CREATURES
from crux_rules.crux.encounters import sample as sampling
from crux_rules.crux.encounters.difficulty import difficulty, least_count
from crux_rules.crux.encounters.sample import Sample, Tally
from crux_rules.crux.encounters.tactics import armed, takes_part
from tests.oracles.encounters import side, solved_duel, tracked_fight

TRACKED_FIGHTS = 250
# Between them: shields, two weapons, a bow, Talents, wounds, Multiattack and Regeneration.
FIGHTS = [
    (
        "Knight 65 (Mace, Medium Shield)\nArcher 70 (Shortbow, HP 7/12, Wounded, Bleeding)",
        "3 Pirates 50 (Shortsword, Dagger, HP 6)",
    ),
    ("2 Raiders 80 (Great Axe, HP 12; Talents: Favoured Weapon (Great Axe))", "Troll"),
    ("3 Raiders 75 (Greatsword, Leather, Fatigued)", "Griffin\nSkeleton"),
]


def tally_of(party, foes):
    sample = Sample(party, foes)
    while not sample.is_complete:
        sample.play()
    return sample.tallies[-1]


def errors_against_the_tracker(party, foes, fights):
    """How far apart the two are on each figure, in standard errors."""
    party, foes = side(party, party=True), side(foes)
    tally = tally_of(party, foes)
    tracked = [tracked_fight(party, foes, seed) for seed in range(fights)]
    totals = vars(tally) | {"hp_left": sum(tally.hp_left)}
    errors = {}
    for name in tracked[0]:
        values = [each[name] for each in tracked]
        error = pstdev(values) * sqrt(1 / fights + 1 / tally.fights)
        errors[name] = (fmean(values) - totals[name] / tally.fights) / error
    return errors


@pytest.mark.parametrize(("party", "foes"), FIGHTS)
def test_it_agrees_with_fights_played_through_the_tracker(party, foes):
    errors = errors_against_the_tracker(party, foes, TRACKED_FIGHTS)
    assert max(map(abs, errors.values())) < 3.5, errors


def duellist(name, weapon, **figures):
    return Fighter(name, weapons=read_weapons(weapon), **figures)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (duellist("A", "Quarterstaff"), duellist("B", "Quarterstaff")),
        (duellist("A", "Great Axe", order=16), duellist("B", "Longspear", close=70, ap=2)),
        (duellist("A", "Polearm", dodge=75, lost=3), duellist("B", "Greatsword", max_hp=15)),
    ],
)
def test_it_agrees_with_a_duel_solved_exactly(first, second):
    wins, rounds = solved_duel(first, second)
    tally = tally_of([first], [second])
    assert tally.wins / tally.fights == pytest.approx(wins, abs=1.5 * tally.margin(tally.wins))
    assert tally.rounds / tally.fights == pytest.approx(rounds, rel=0.05)


def test_every_creature_with_a_body_can_be_sampled():
    party = side("2 Guards 50 (Mace)", party=True)
    fighters = [each for each in map(creature_fighter, CREATURES.values()) if takes_part(each)]
    assert {"Troll", "Dragon", "Elemental"} <= {each.name for each in fighters}
    for fighter in fighters:
        sample = Sample(party, [fighter])
        sample.play()
        assert sample.tally().turns


def test_a_turn_uses_what_the_fighter_holds():
    def turn(fighter):
        return [(each.weapon, each.manner, each.two_hands) for each in armed(fighter, 0)[1]]

    plain = Manner.STANDARD
    assert turn(duellist("A", "Dagger, Greatsword")) == [("Greatsword", plain, False)]
    assert turn(duellist("A", "Sling, Greatsword")) == [("Sling", plain, False)]
    assert turn(duellist("A", "Mace, Small Shield", strength=12)) == [("Mace", plain, False)]
    assert turn(duellist("A", "Mace", strength=12)) == [("Mace", plain, True)]
    assert turn(duellist("A", "Scimitar, Dagger"))[1] == ("Dagger", Manner.OFF_HAND, False)
    assert [name for name, *_ in turn(*side("Wyvern"))] == ["Bite", "Claw", "Sting"]


def test_a_fight_that_cannot_end_is_cut_short(monkeypatch):
    monkeypatch.setattr(sampling, "MOST_TURNS", 2_000)
    warded = Fighter("A", ward=9)
    tally = tally_of([warded], [warded])
    assert (tally.fights, tally.undecided, tally.wins, tally.rounds) == (10, 10, 0, 1_000)
    assert tally.margin(tally.wins) == pytest.approx(0.278, abs=0.001)


@pytest.mark.parametrize(
    ("wins", "drops", "word"),
    [
        *[(100, 14, "Easy"), (100, 15, "Moderate"), (91, 49, "Moderate"), (100, 50, "Hard")],
        *[(90, 10, "Hard"), (76, 99, "Hard"), (75, 25, "Deadly")],
    ],
)
def test_each_word_begins_where_the_ruling_says(wins, drops, word):
    blank = Tally(100, 0, 0, 0, 0, 0, (), (), ())
    assert difficulty(replace(blank, wins=wins, someone_drops=drops)).label == word


def test_the_least_count_is_found_wherever_it_is():
    found = [least_count(range(least, 99).__contains__, 11) for least in range(1, 13)]
    assert found == [*range(1, 12), None]
