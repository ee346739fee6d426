"""Gets the characteristics, by point-buy or by dice, and shows how."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from calculators.crux.character.fields import RACE, ROLLED, SCORES, SEED, SWAP
from calculators.kit.answer import (
    FRESH_SEED,
    Actions,
    Block,
    Button,
    Figure,
    Line,
    Note,
    Section,
    Table,
    Working,
    rule,
    ruling,
    whole,
)
from calculators.kit.calculator import blame
from calculators.kit.fields import InputError, Inputs
from calculators.kit.formats import counted
from crux_rules.crux.characters.attributes import Character
from crux_rules.crux.characters.characteristics import PointBuy, Rolled, roll_characteristics
from crux_rules.crux.characters.epic import Epic
from crux_rules.crux.characters.races import Characteristic, Race, Scores
from crux_rules.dice import DiceRoll
from crux_rules.errors import Breach
from crux_rules.roller import Roller

START_RULE = rule("gm-tools/fantasy-races/#starting-characteristics")
RANDOM_RULE = rule("gm-tools/fantasy-races/#random-characteristics")

_ROLL_TITLE = "The roll"


@dataclass(frozen=True)
class Method:
    """`status` is the method's part of the headline."""

    scores: Scores
    status: str
    section: Section
    breaches: Sequence[Breach] = ()
    action: Button | None = None


def point_buy(inputs: Inputs, race: Race, epic: Epic) -> Method:
    scores = {each: inputs.get(field) or race.start[each] for each, field in SCORES.items()}
    buy = PointBuy(Character(race, scores, epic))
    left = buy.points_left
    rows = [
        [each.name, str(race.start[each]), str(score), "{}–{}".format(*buy.limits(each))]
        for each, score in scores.items()
    ]
    lines = [
        Line(f"{race.name} starting values", str(sum(race.start.values())), START_RULE),
        Line("Points to distribute", f"+{epic.characteristic_points}", START_RULE),
        Line("Less the total of the seven", f"-{sum(scores.values())}", ruling("point-buy")),
        Line("Points left", whole("points_left", left), total=True),
    ]
    start = {field.name: "" for field in SCORES.values()}
    buttons = [
        Button(
            f"Reset to {race.name} starting values",
            start | {RACE.name: race.name.lower()},
            undoable="Characteristics reset",
        ),
        _roll_button("Roll instead"),
    ]
    table = Table(["Characteristic", "Start", "Now", "Limits"], rows)
    status = f"{counted(abs(left), 'point')} {'over' if left < 0 else 'left'}"
    section = Section("Point-buy", [table, Working(lines), Actions(buttons)])
    return Method(scores, status, section, buy.breaches())


def rolled(inputs: Inputs, race: Race) -> Method:
    swap = inputs[SWAP]
    if len(swap) > 2:
        raise InputError(SWAP, "Only one pair can be swapped. Choose two, or none.")
    rolls = {} if inputs.given(ROLLED) else roll_characteristics(race, Roller(inputs[SEED]))
    totals = inputs.get(ROLLED) or {each: roll.total for each, roll in rolls.items()}
    with blame(ROLLED):
        result = Rolled(race, totals, swap if len(swap) == 2 else ())

    again = _roll_button("Roll again", undoable="Rolled afresh")
    cleared = dict.fromkeys([SEED.name, ROLLED.name, SWAP.name], "")
    back = Button("Back to point-buy", cleared, undoable="Dice cleared")
    nothing_to_spend = Figure("points_left", 0, "none")
    blocks: list[Block] = [
        _roll_table(result, rolls),
        *_roll_notes(result, half_a_swap=len(swap) == 1),
        Working([Line("Points to distribute after rolling", nothing_to_spend, RANDOM_RULE)]),
        Actions([back]),
    ]
    status = f"rolled {sum(result.scores.values())} in all"
    return Method(result.scores, status, Section(_ROLL_TITLE, blocks), action=again)


def _roll_button(label: str, undoable: str = "") -> Button:
    sets = {SEED.name: FRESH_SEED, ROLLED.name: "", SWAP.name: ""}
    return Button(label, sets, _ROLL_TITLE, undoable=undoable)


def _roll_table(result: Rolled, rolls: Mapping[Characteristic, DiceRoll]) -> Table:
    rows = [
        [f"{each.name}: {result.race.dice[each]}", str(rolls.get(each, total)), str(final)]
        for (each, total), final in zip(result.totals.items(), result.scores.values(), strict=True)
    ]
    return Table(["Dice", "Rolled", "Final"], rows)


def _roll_notes(result: Rolled, half_a_swap: bool) -> list[Note]:
    if half_a_swap:
        notes = [Note("Choose a second characteristic to make the swap.", RANDOM_RULE, "warning")]
    elif result.swap:
        pair = " and ".join(each.name for each in Characteristic if each in result.swap)
        notes = [Note(f"{pair} are swapped.", RANDOM_RULE)]
    else:
        notes = [Note("You may swap one pair.", RANDOM_RULE)]
    for each, most in result.race.maxima.items():
        if (score := result.swapped[each]) > most:
            text = f"{each.name} {score} drops to the {result.race.name} maximum of {most}."
            notes.append(Note(text, RANDOM_RULE, "warning"))
    return notes
