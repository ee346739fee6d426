"""A fight's log: writing it, replaying it and undoing it."""

from copy import deepcopy
from pathlib import Path

import pytest

from crux_rules import RulesError
from crux_rules.crux import combat
from crux_rules.crux.combat import Log, read_event, replay, write_event
from crux_rules.crux.combat.log import EVENTS
from tests.support.random_fights import played

SEEDS = range(12)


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
