"""Races as house rules change and add them, and the check that each can still be built."""

from dataclasses import replace

from crux_rules.crux.characters.epic import Epic
from crux_rules.crux.characters.races import (
    HIGHEST_SCORE,
    MINIMUMS,
    RACES,
    Ability,
    Characteristic,
    Race,
)
from crux_rules.errors import RulesError
from crux_rules.house_rules import Cells, Column, HouseRules, HouseTable, row_key
from crux_rules.reading.dice import parse_dice

BOOK_ABILITIES = {row_key(each.name): each for race in RACES.values() for each in race.abilities}

_KEYS = {each: each.name.lower() for each in Characteristic}
_ABILITY_COLUMNS = {
    "ip": Column("Price", high=200, unit="IP"),
    "text": Column("What it does", "text", default=""),
    "ap": Column("Natural armour", high=20, unit="AP", default=0),
}


def _cells(race: Race) -> Cells:
    abilities = {
        each.name: {"ip": each.ip}
        if row_key(each.name) in BOOK_ABILITIES
        else {"ip": each.ip, "text": each.reminder, "ap": each.ap}
        for each in race.abilities
    }
    return {
        **{f"start.{key}": race.start[each] for each, key in _KEYS.items()},
        **{f"maxima.{key}": race.maxima[each] for each, key in _KEYS.items()},
        **{f"dice.{key}": race.dice[each].notation for each, key in _KEYS.items()},
        "movement": race.movement,
        "abilities": abilities,
    }


def _race(name: str, cells: Cells) -> Race:
    return Race(
        name,
        start={each: cells[f"start.{key}"] for each, key in _KEYS.items()},
        maxima={each: cells[f"maxima.{key}"] for each, key in _KEYS.items()},
        dice={each: parse_dice(cells[f"dice.{key}"]) for each, key in _KEYS.items()},
        abilities=tuple(_ability(*entry) for entry in cells["abilities"].items()),
        movement=cells["movement"],
    )


def _ability(name: str, cells: Cells) -> Ability:
    text, ap = cells.get("text", ""), cells.get("ap", 0)
    known = BOOK_ABILITIES.get(row_key(name))
    if known is None:
        return Ability(name, cells["ip"], text, ap)
    if text or ap:
        raise RulesError(
            f"{known.name} is in the book, so only its price can change. Give yours a new name."
        )
    return replace(known, ip=cells["ip"])


def _check(race: Race, house: HouseRules) -> None:
    """There must be a legal character of this race, by points and by any roll of its dice."""
    rules, faults = Epic(house=house), []
    if race.ability_ip > rules.starting_ip:
        faults.append(
            f"Its abilities cost {race.ability_ip} IP, and a character starts with "
            f"{rules.starting_ip}. Lower their prices, or raise starting_ip."
        )
    budget, least = sum(race.start.values()) + rules.characteristic_points, sum(MINIMUMS.values())
    if budget < least:
        faults.append(f"It has {budget} points, and the minimums need {least}. Raise its start.")
    for each, dice in race.dice.items():
        most, floor = race.maxima[each], max(MINIMUMS[each], race.start[each])
        if most < floor:
            what = "minimum" if floor == MINIMUMS[each] else "starting value"
            faults.append(
                f"Its {each.name} maximum, {most}, is under the {what}. Make it {floor} or more."
            )
        if dice.lowest < 1 or dice.highest > HIGHEST_SCORE:
            faults.append(f"{dice} is no roll for {each.name}. Keep it from 1 to {HIGHEST_SCORE}.")
    if faults:
        raise RulesError(f"No {race.name} can be built. {' '.join(faults)}")


def _columns() -> dict[str, Column]:
    """A new race is a Human in whatever it leaves out."""
    human = _cells(RACES["Human"])
    score = Column("", low=1, high=HIGHEST_SCORE)
    columns = {
        **{f"start.{k}": replace(score, label=f"Starting {c.name}") for c, k in _KEYS.items()},
        **{f"maxima.{k}": replace(score, label=f"Maximum {c.name}") for c, k in _KEYS.items()},
        **{f"dice.{k}": Column(f"{c.name} dice", "dice") for c, k in _KEYS.items()},
        "movement": Column("Movement", high=200, unit="m"),
        "abilities": Column("Innate abilities", "entries", columns=_ABILITY_COLUMNS),
    }
    return {name: replace(column, default=human[name]) for name, column in columns.items()}


RACE_TABLE = HouseTable(
    "races", "race", "gm-tools/fantasy-races/#races", _columns(), RACES, _cells, _race, check=_check
)
