"""Writes up the rounds of a fight, with every die."""

from collections.abc import Iterator, Sequence

from calculators.crux.common import damage_text, result_line
from calculators.kit.answer import Line, rule, ruling
from crux_rules.crux.ships.fight_log import Ramming, Round, Turn
from crux_rules.dice import DiceRoll

_ROUND_RULING = ruling("naval-round")
_GUNNERY = ruling("gunnery")
_RAM_RULE = rule("gm-tools/ships-and-sailing/#ram")


def round_lines(number: int, fought: Round, names: Sequence[str]) -> list[Line]:
    lines = [
        result_line(f"{name} sails", roll, _ROUND_RULING)
        for name, roll in zip(names, fought.sailing, strict=False)
    ]
    for turn in fought.turns:
        lines += _turn_lines(turn, names)
    if len(fought.turns) == 1:
        silenced = names[1 - fought.turns[0].ship]
        lines.append(Line(silenced, "sinks before it can act", ruling("naval-order")))
    return [*lines, Line(f"After round {number}", tally(names, fought.structure), total=True)]


def tally(names: Sequence[str], structure: Sequence[int]) -> str:
    return ", ".join(f"{name} on {left}" for name, left in zip(names, structure, strict=True))


def _turn_lines(turn: Turn, names: Sequence[str]) -> Iterator[Line]:
    name = names[turn.ship]
    manoeuvres = rule("gm-tools/ships-and-sailing/#manoeuvres")
    yield Line(f"{name}'s {turn.manoeuvre.value}", turn.verdict.value, manoeuvres)
    if turn.ramming:
        yield from _ramming_lines(turn.ramming, name, names[1 - turn.ship])
    if officer := turn.officer:
        yield result_line(f"{name}'s officer", officer, _GUNNERY)
    for shot in turn.shots:
        yield result_line(f"{name} fires", shot.result, _GUNNERY)
        if shot.rolled:
            yield Line("Damage", _damage(shot.rolled, shot.damage))


def _ramming_lines(ramming: Ramming, rammer: str, target: str) -> Iterator[Line]:
    yield Line(f"Damage to {target}", _damage(ramming.rolled, ramming.damage), _RAM_RULE)
    yield Line(f"Damage to {rammer}", str(ramming.recoil), ruling("naval-opposed"))
    for name, roll in zip((rammer, target), ramming.boarding, strict=False):
        yield result_line(f"{name} sails again", roll)
    outcome = "succeeds" if ramming.boards else "fails"
    yield Line("The free attempt to board", outcome, _RAM_RULE)


def _damage(rolled: DiceRoll, suffered: int) -> str:
    armour = f", or {suffered} after armour" if suffered < rolled.total else ""
    return damage_text(rolled) + armour
