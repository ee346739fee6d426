"""The Talents' list and the opening of each one's entry, and the prices of improvement."""

import json
from collections.abc import Callable
from functools import partial

from calculators.crux.character.presets import PRESETS
from calculators.crux.talents import talent_key
from calculators.kit.html.markup import escape, tag
from crux_rules.crux.characters import improvement, talents
from crux_rules.crux.characters.attributes import HERO_POINTS
from crux_rules.crux.characters.buying import prerequisites
from crux_rules.crux.characters.talents import TALENTS, Talent
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL, critical_limit, dice_label
from crux_rules.house_rules import HouseRules
from crux_site.tables import Rows, rows_markdown


def talent_list(house: HouseRules) -> str:
    """The table, under the element that filters it."""
    chooser = tag("crux-talents", data_ready_made=json.dumps(PRESETS))
    return f"{tag('div', chooser, class_='needs-script')}\n\n{rows_markdown(_rows())}"


def _rows() -> Rows:
    yield ["Talent", "IP", "Needs"]
    for name, each in sorted(TALENTS.items()):
        yield [f"[{name}](#{talent_key(each)})", each.ip, _needs(each) or "An initiation"]


def _needs(talent: Talent) -> str:
    """As HTML, with a link to any Talent among them."""
    return ", ".join(
        tag("a", each, href=f"#{talent_key(TALENTS[each])}") if each in TALENTS else escape(each)
        for each in prerequisites(talent)
    )


def _terms(talent: Talent, house: HouseRules) -> str:
    price = f"{talent.ip} IP" + f" for each {talent.choice}" * bool(talent.choice)
    needs = f" · Needs {_needs(talent)}" * bool(_needs(talent))
    return f"{tag('b', price, class_='talent-price')} · {talent.activation.value}{needs}"


def ip_awards(house: HouseRules) -> Rows:
    yield ["The adventure", "IP"]
    yield from ([how, ip] for how, ip in improvement.AWARDS.items())


def ip_prices(house: HouseRules) -> Rows:
    prices = [each.ip for each in TALENTS.values()]
    yield ["To buy", "IP", "You gain"]
    for ratings, gain in improvement.SKILL_GAINS.items():
        yield [f"A skill now at {ratings[0]}–{ratings[-1]}%", improvement.SKILL_IP, f"+{gain}"]
    yield ["A characteristic", improvement.CHARACTERISTIC_IP, "+1"]
    yield ["A [Talent](talents.md)", f"{min(prices)}–{max(prices)}", "That Talent"]
    yield ["A cell in your specialty", improvement.SPECIALTY_CELL_IP, "One cell"]
    yield ["Any other cell", improvement.OTHER_CELL_IP, "One cell"]


def _precision(house: HouseRules) -> str:
    skills = (talents.DEADLY_PRECISION.rating, 90, HIGHEST_SKILL)
    return ", ".join(
        f"01–{talents.PRECISION_TIMES * critical_limit(skill)} at {skill}%" for skill in skills
    )


def _raises(house: HouseRules) -> str:
    ratings = (talents.VETERAN - 1, talents.VETERAN)
    return ", and ".join(f"{each}% becomes {improvement.improved(each)}%" for each in ratings)


def _fixed(value: object) -> Callable[[HouseRules], str]:
    return lambda _: escape(str(value))


PASSAGES = {"talents": talent_list}
TABLES = {"ip-awards": ip_awards, "ip-prices": ip_prices}
VALUES: dict[str, Callable[[HouseRules], str]] = {
    **{f"talent.{talent_key(each)}": partial(_terms, each) for each in TALENTS.values()},
    **{f"does.{talent_key(each)}": _fixed(each.does) for each in TALENTS.values()},
    **{f"ip.{talent_key(each)}": _fixed(each.ip) for each in TALENTS.values()},
    **{
        f"needs.{talent_key(each)}": _fixed(", ".join(prerequisites(each)))
        for each in TALENTS.values()
    },
    **{
        f"choices.{talent_key(each)}": _fixed(", ".join(each.options))
        for each in TALENTS.values()
        if each.options
    },
    "talent_count": _fixed(len(TALENTS)),
    "expert_skill": _fixed(talents.EXPERT),
    "raise_examples": _raises,
    "precision_ranges": _precision,
    "physician_dice": _fixed(dice_label(talents.PHYSICIAN_DICE)),
    "antidote_dice": _fixed(dice_label(talents.ANTIDOTE_DICE)),
    "dose_sp": _fixed(talents.DOSE_SP),
    "counter_metres": _fixed(talents.COUNTER_METRES),
    "training_months": _fixed(improvement.TRAINING_MONTHS),
    "hero_points": _fixed(HERO_POINTS),
}
