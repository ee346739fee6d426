"""The tables of Fantasy Races, Epic Characters and character creation."""

from collections.abc import Callable, Mapping

from crux_rules.crux.characters.armour import ARMOURS
from crux_rules.crux.characters.attributes import DAMAGE_MODIFIERS, DAMAGE_STEP
from crux_rules.crux.characters.epic import Epic
from crux_rules.crux.characters.races import RACES, STARTING_IP, Characteristic, Race, Scores
from crux_rules.crux.characters.skills import MOST_TRADED, POINTS_AN_IP, POOL_POINTS, SKILLS, Skill
from crux_rules.house_rules import HouseRules
from crux_site.tables import Rows

_RACE_HEAD = ["Race", *(each.name for each in Characteristic)]


def race_starts(house: HouseRules) -> Rows:
    return _with_totals(lambda race: race.start)


def race_maxima(house: HouseRules) -> Rows:
    return _with_totals(lambda race: race.maxima)


def _with_totals(scores: Callable[[Race], Scores]) -> Rows:
    rows = {name: scores(race).values() for name, race in RACES.items()}
    return [[*_RACE_HEAD, "Total"], *([name, *row, sum(row)] for name, row in rows.items())]


def race_dice(house: HouseRules) -> Rows:
    return [_RACE_HEAD, *([name, *race.dice.values()] for name, race in RACES.items())]


def race_abilities(house: HouseRules) -> Rows:
    return [
        ["Race", "Innate abilities", "IP left"],
        *([name, _priced_abilities(race), race.ip_left] for name, race in RACES.items()),
    ]


def _priced_abilities(race: Race) -> str:
    return "; ".join(f"{each.name}, {each.ip} IP" for each in race.abilities) or "None"


def epic_options(house: HouseRules) -> Rows:
    both = Epic(), Epic(hp=True, characteristics=True, skills=True, ip=True)
    return [
        ["Option", "Normal", "Epic"],
        ["Hit Points", "(SIZ + CON) / 2", "SIZ + CON"],
        ["Characteristics: points to distribute", *(each.characteristic_points for each in both)],
        ["Characteristics: creation cap", *(each.creation_cap for each in both)],
        ["Skills: most points on one skill", *(each.most_on_a_skill for each in both)],
        ["Improvement Points", *(STARTING_IP + each.extra_ip for each in both)],
    ]


def damage_modifier(house: HouseRules) -> Rows:
    return [
        ["STR + SIZ", "Damage Modifier"],
        *([f"{totals[0]}–{totals[-1]}", dice] for totals, dice in DAMAGE_MODIFIERS.items()),
        [f"Each further {DAMAGE_STEP}", "One more D6"],
    ]


def armour(house: HouseRules) -> Rows:
    return [["Armour", "AP", "ENC"], *([name, each.ap, each.enc] for name, each in ARMOURS.items())]


def skill_pools(house: HouseRules) -> Rows:
    return [
        ["Pool", "Points", "Most that can be traded"],
        *([pool.value, POOL_POINTS[pool], _trade(most)] for pool, most in MOST_TRADED.items()),
    ]


def _trade(points: int) -> str:
    return f"{points}, for {points // POINTS_AN_IP} IP" if points else "None"


def skill_bases(house: HouseRules) -> Rows:
    return [
        ["Skill", "Pool", "Base"],
        *([each.label, each.pool.value, _formula(each)] for each in SKILLS),
    ]


def _formula(skill: Skill) -> str:
    terms = [each.name for each in skill.characteristics]
    return " + ".join([*terms, str(skill.bonus)] if skill.bonus else terms)


TABLES: Mapping[str, Callable[[HouseRules], Rows]] = {
    "race-starts": race_starts,
    "race-dice": race_dice,
    "race-maxima": race_maxima,
    "race-abilities": race_abilities,
    "epic-options": epic_options,
    "damage-modifier": damage_modifier,
    "armour": armour,
    "skill-pools": skill_pools,
    "skill-bases": skill_bases,
}
