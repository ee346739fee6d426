"""Gets the characteristics, by point-buy or by dice, and shows how."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from calculators.crux.character.fields import RACE, ROLLED, ROLLS, SCORES, SWAP
from calculators.kit.answer import (
    Actions,
    Block,
    Button,
    Figure,
    Line,
    Note,
    Pad,
    Section,
    Table,
    Working,
    rule,
    whole,
)
from calculators.kit.answer.house_rules import house_notes, house_source, number_source
from calculators.kit.calculator import errors_on
from calculators.kit.fields import InputError, Inputs
from calculators.kit.formats import counted
from calculators.kit.rolls.rolling import Rolling
from crux_rules.crux.characters.attributes import Character
from crux_rules.crux.characters.characteristics import PointBuy, Rolled
from crux_rules.crux.characters.epic import CREATION_CAP, CREATION_POINTS, Epic
from crux_rules.crux.characters.races import Characteristic, Race, Scores
from crux_rules.dice import DiceRoll
from crux_rules.errors import Breach

START_RULE = rule("gm-tools/fantasy-races/#starting-characteristics")
RANDOM_RULE = rule("gm-tools/fantasy-races/#random-characteristics")

_ROLL_TITLE = "The roll"


@dataclass(frozen=True)
class Method:
    """`status` is the method's part of the headline. There are no `scores` until all are rolled."""

    scores: Scores | None
    status: str
    blocks: Sequence[Block]
    action: Button
    breaches: Sequence[Breach] = ()


def point_buy(inputs: Inputs, race: Race, epic: Epic) -> Method:
    scores = {each: inputs.get(field) or race.start[each] for each, field in SCORES.items()}
    buy = PointBuy(Character(race, scores, epic))
    left = buy.points_left
    rows = [
        [each.name, str(race.start[each]), str(score), "{}–{}".format(*buy.limits(each))]
        for each, score in scores.items()
    ]
    house, row = inputs.house, f"races.{inputs[RACE]}"
    starts = house_source(house, f"{row}.start", otherwise=START_RULE)
    points = number_source(house, CREATION_POINTS)
    lines = [
        Line(f"{race.name} starting values", str(sum(race.start.values())), starts),
        Line("Points to distribute", f"+{epic.characteristic_points}", points),
        Line("Less the total of the seven", f"-{sum(scores.values())}", START_RULE),
        Line("Points left", whole("points_left", left), total=True),
    ]
    start = {field.name: "" for field in SCORES.values()} | {RACE.name: inputs[RACE]}
    reset = Button(f"Reset to {race.name} starting values", start, undoable="Characteristics reset")
    working: list[Block] = [
        Table(["Characteristic", "Start", "Now", "Limits"], rows),
        *house_notes(house, "These limits are not the book's.", f"{row}.maxima", CREATION_CAP.name),
        Working(lines),
    ]
    rolling = Rolling(ROLLS, inputs, _ROLL_TITLE)
    _ask(rolling, race)
    blocks: list[Block] = [
        Actions([reset]),
        Section("Roll your own dice instead", [_pad(rolling)], "folded"),
        Section("Point-buy", working, "folded"),
    ]
    status = f"{counted(abs(left), 'point')} {'over' if left < 0 else 'left'}"
    return Method(
        scores, status, blocks, _clearing_swap(rolling.action("Roll instead")), buy.breaches()
    )


def rolled(inputs: Inputs, race: Race) -> Method:
    swap = inputs[SWAP]
    if len(swap) > 2:
        raise InputError(SWAP, "Only one pair can be swapped. Choose two, or none.")
    cleared = ROLLS.cleared(inputs) | inputs.cleared([ROLLED, SWAP])
    nothing_to_spend = Figure("points_left", 0, "none")
    closing: list[Block] = [
        *house_notes(
            inputs.house, f"{race.name} is not as the book has it.", f"races.{inputs[RACE]}"
        ),
        Working([Line("Points to distribute after rolling", nothing_to_spend, RANDOM_RULE)]),
        Actions([Button("Back to point-buy", cleared, undoable="Dice cleared")]),
    ]
    rolls: Mapping[Characteristic, DiceRoll] = {}
    if inputs.given(ROLLED):
        totals, opening, action = inputs[ROLLED], [], Button("See the rolls", {}, _ROLL_TITLE)
    else:
        rolling = Rolling(ROLLS, inputs, _ROLL_TITLE)
        rolls = _ask(rolling, race)
        totals = {each: roll.total for each, roll in rolls.items()}
        opening, action = [_pad(rolling)], _clearing_swap(rolling.action("Roll all seven"))
    if missing := len(Characteristic) - len(totals):
        status = f"{counted(missing, 'characteristic')} to roll"
        return Method(None, status, [Section(_ROLL_TITLE, [*opening, *closing])], action)

    with errors_on(ROLLED):
        result = Rolled(race, totals, swap if len(swap) == 2 else ())
    dice = Section("The dice", [_roll_table(result, rolls)], "folded")
    notes = _roll_notes(result, half_a_swap=len(swap) == 1)
    status = f"rolled {sum(result.scores.values())} in all"
    section = Section(_ROLL_TITLE, [*opening, *notes, dice, *closing])
    return Method(result.scores, status, [section], action)


def _ask(rolling: Rolling, race: Race) -> dict[Characteristic, DiceRoll]:
    """A seed rolls all seven from its unnamed stream, in order."""
    asked = {
        each: rolling.total(each.name.lower(), f"{race.name} {each.name}", dice, stream="")
        for each, dice in race.dice.items()
    }
    return {each: roll for each, roll in asked.items() if roll}


def _pad(rolling: Rolling) -> Pad:
    pad = rolling.pad(afresh="")
    enter, roll, undo = (each and _clearing_swap(each) for each in (pad.enter, pad.roll, pad.undo))
    return replace(pad, enter=enter, roll=roll, undo=undo)


def _clearing_swap(button: Button) -> Button:
    """A swap was chosen for the totals as they stood, so whatever changes one drops it."""
    return button._replace(sets={**button.sets, SWAP.name: ""}) if button.sets else button


def _roll_table(result: Rolled, rolls: Mapping[Characteristic, DiceRoll]) -> Table:
    rows = []
    for each, total in result.totals.items():
        faces = rolls[each] if each in rolls and rolls[each].faces else total
        rows.append(
            [f"{each.name}: {result.race.dice[each]}", str(faces), str(result.scores[each])]
        )
    return Table(["Dice", "Rolled", "Final"], rows)


def _roll_notes(result: Rolled, half_a_swap: bool) -> Iterator[Note]:
    if half_a_swap:
        yield Note("Choose a second characteristic to make the swap.", RANDOM_RULE, "warning")
    elif result.swap:
        pair = " and ".join(each.name for each in Characteristic if each in result.swap)
        yield Note(f"{pair} are swapped.", RANDOM_RULE)
    else:
        yield Note("You may swap one pair.", RANDOM_RULE)
    for each, most in result.race.maxima.items():
        if (score := result.swapped[each]) > most:
            text = f"{each.name} {score} drops to the {result.race.name} maximum of {most}."
            yield Note(text, RANDOM_RULE, "warning")
