"""The tables of Fantasy Races, and the section that gathers each race."""

from functools import partial

from crux_rules.crux.characters.epic import STARTING_IP
from crux_rules.crux.characters.house_races import BOOK_ABILITIES, RACE_TABLE
from crux_rules.crux.characters.races import Ability, Characteristic, Race
from crux_rules.crux.creatures.table import CREATURE_TABLE
from crux_rules.house_rules import HouseRules, row_key
from crux_site.tables import Rows, escaped, marked, rows_markdown

_IN_BOOK = set(map(row_key, RACE_TABLE.book))
_HEAD = ["Race", *(each.name for each in Characteristic)]
# The attributes of a Race that give a value for each characteristic.
_PARTS = ("start", "maxima", "dice")


def _value(house: HouseRules, key: str, text: object, column: str) -> str:
    """A race added by a house rule is marked on its name, so its values need no mark."""
    return marked(house, text, f"races.{key}.{column}") if key in _IN_BOOK else escaped(text)


def _cells(house: HouseRules, key: str, part: str) -> list[str]:
    values = getattr(house.rows(RACE_TABLE)[key], part).items()
    return [_value(house, key, at, f"{part}.{each.name.lower()}") for each, at in values]


def _name(house: HouseRules, key: str) -> str:
    return marked(house, house.rows(RACE_TABLE)[key].name, f"races.{key}")


def _with_totals(house: HouseRules, part: str) -> Rows:
    yield *_HEAD, "Total"
    for key, race in house.rows(RACE_TABLE).items():
        yield _name(house, key), *_cells(house, key, part), sum(getattr(race, part).values())


def race_dice(house: HouseRules) -> Rows:
    keys = house.rows(RACE_TABLE)
    return [_HEAD, *([_name(house, key), *_cells(house, key, "dice")] for key in keys)]


def race_abilities(house: HouseRules) -> Rows:
    yield "Race", "Innate abilities", "IP left"
    for key, race in house.rows(RACE_TABLE).items():
        priced = "; ".join(f"{each.name}, {each.ip} IP" for each in race.abilities) or "None"
        yield _name(house, key), _value(house, key, priced, "abilities"), _ip_left(house, key)


def _ip_left(house: HouseRules, key: str, unit: str = "") -> str:
    left = house.number(STARTING_IP) - house.rows(RACE_TABLE)[key].ability_ip
    repriced = [f"races.{key}.abilities"] * (key in _IN_BOOK)
    return marked(house, f"{left}{unit}", *repriced, STARTING_IP.name)


def races(house: HouseRules) -> str:
    return "\n\n".join(_section(house, key, race) for key, race in house.rows(RACE_TABLE).items())


def _section(house: HouseRules, key: str, race: Race) -> str:
    columns = zip(_HEAD[1:], *(_cells(house, key, part) for part in _PARTS), strict=True)
    movement = _value(house, key, f"{race.movement} m", "movement")
    facts = [
        f"**{_name(house, key)}** characters have Movement {movement}, "
        f"and {_ip_left(house, key, ' IP')} left to spend."
    ]
    if key in house.rows(CREATURE_TABLE):
        facts.append(f"As a creature: [Plunder Rating](plunder.md) {{=creatures.{key}.plunder}}.")
    return "\n\n".join(
        [
            f"### {escaped(race.name)} {{#{_anchor(key)}}}",
            " ".join(facts),
            "\n".join(_ability(house, key, each) for each in race.abilities),
            rows_markdown([["Score", "Start", "Maximum", "Dice"], *columns]),
        ]
    )


def _anchor(key: str) -> str:
    """An added race gets a prefix, since its name could clash with another section's anchor."""
    return key if key in _IN_BOOK else f"race-{key}"


def _ability(house: HouseRules, race: str, ability: Ability) -> str:
    price = _value(house, race, f"{ability.ip} IP", "abilities")
    name = escaped(ability.name)
    if row_key(ability.name) in BOOK_ABILITIES:
        name = f"[{name}](#{row_key(ability.name.partition('(')[0])})"
    return f"- **{name}**, {price}. {escaped(ability.summary)}"


TABLES = {
    "race-starts": partial(_with_totals, part="start"),
    "race-dice": race_dice,
    "race-maxima": partial(_with_totals, part="maxima"),
    "race-abilities": race_abilities,
}
PASSAGES = {"races": races}
