"""The steps that choose a race, and set the characteristics."""

from itertools import combinations

from calculators.crux.character import fields
from calculators.kit.fields import Number
from calculators.kit.formats import counted
from calculators.play.dialog import Dialog, Option, Remark, named
from calculators.play.making import suggestions
from calculators.play.making.concepts import Concept
from calculators.play.making.plan import Plan, ask_numbers, suggest
from crux_rules.crux.characters.attributes import Character
from crux_rules.crux.characters.characteristics import PointBuy, Rolled
from crux_rules.crux.characters.epic import Epic
from crux_rules.crux.characters.house_races import RACE_TABLE
from crux_rules.crux.characters.races import Characteristic
from crux_rules.crux.characters.talents import SHAPING_TALENT
from crux_rules.house_rules import HouseRules
from crux_rules.roller import Roller

# Starts the name of a box that holds a die.
ROLLED = "rolled-"
_RACES = "gm-tools/fantasy-races/"


def open_races(concept: Concept, house: HouseRules) -> dict[str, Character]:
    """Each race that can afford the concept, as it starts."""
    races = house.rows(RACE_TABLE)
    every = {key: Character(race, race.start, Epic(house=house)) for key, race in races.items()}
    return {key: each for key, each in every.items() if suggestions.trades(concept, each)}


def race(dialog: Dialog, plan: Plan) -> None:
    races = open_races(plan.concept, plan.house)
    options = {
        key: Option(
            key,
            each.race.name,
            ", ".join([*(a.name for a in each.race.abilities), f"{each.ip} IP to spend"]),
        )
        for key, each in races.items()
    }
    start = plan.concept.race or next(iter(races))
    plan.set({fields.RACE: dialog.choose("race", "Your people", options, start, "list")})
    text = "A race's abilities are paid for from your Improvement Points (IP)."
    if barred := [r.name for key, r in plan.house.rows(RACE_TABLE).items() if key not in races]:
        text += f" That leaves too few for Shaping, at {SHAPING_TALENT.ip}: {', '.join(barred)}."
    dialog.remarks.append(Remark(text, f"{_RACES}#racial-abilities"))


def characteristics(dialog: Dialog, plan: Plan) -> None:
    start = plan.training.start
    ways = named({_buy: "Spend points", _roll: "Roll dice"})
    dialog.choose("method", "How to set them", ways, _buy)(dialog, plan, start)
    now = plan.training.character
    text = f"{now.hp} Hit Points, {now.pp} Power Points, Damage Modifier {now.damage_modifier}."
    dialog.remarks.append(Remark(text, "basics/characters/#attributes"))


def _buy(dialog: Dialog, plan: Plan, start: Character) -> None:
    buy = PointBuy(start)
    numbers = {c: Number(c.name.lower(), c.value, *buy.limits(c)) for c in Characteristic}
    typed, boxes = ask_numbers(dialog, numbers, "third")
    scores = suggestions.scores(plan.concept, buy, typed)
    for each, box in boxes.items():
        suggest(box, scores[each])
    plan.set({fields.SCORES[each]: score for each, score in scores.items()})
    left = buy.budget - sum(scores.values())
    if left < 0:
        dialog.problem = f"That is {counted(-left, 'point')} too many."
    text = f"They add up to {buy.budget}. Change any, and the others make room."
    text += f" You have {counted(left, 'point')} left." * (left > 0)
    dialog.remarks.append(Remark(text, f"{_RACES}#starting-characteristics"))


def _roll(dialog: Dialog, plan: Plan, start: Character) -> None:
    race, roller = start.race, Roller(dialog.seed, "characteristics")
    numbers = {
        each: Number(f"{ROLLED}{race.name}-{each.name}", f"{each.name}: {d}", d.lowest, d.highest)
        for each, d in race.dice.items()
    }
    typed, boxes = ask_numbers(dialog, numbers, "half")
    totals = {each: dice.roll(roller).total for each, dice in race.dice.items()} | typed
    for each, box in boxes.items():
        suggest(box, totals[each])

    leanings = suggestions.leanings(plan.concept)
    swaps: dict[tuple[Characteristic, ...], str] = {(): "None"}
    swaps |= {pair: f"{pair[0].name} and {pair[1].name}" for pair in combinations(totals, 2)}
    best = max(
        swaps,
        key=lambda pair: sum(leanings[c] * n for c, n in Rolled(race, totals, pair).scores.items()),
    )
    swap = dialog.choose("swap", "Swap one pair", named(swaps), best, "menu", "half")
    rolled = " ".join(map(str, totals.values()))
    plan.set({fields.ROLLED: rolled, fields.SWAP: fields.SWAP.write(frozenset(swap))})
    final = ", ".join(f"{c.name} {n}" for c, n in plan.training.start.scores.items())
    text = f"We rolled for you. Type over any with your own dice. You have {final}."
    dialog.remarks.append(Remark(text, f"{_RACES}#random-characteristics"))
