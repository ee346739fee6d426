"""Taps the buttons and links of an answer, as the page does."""

from calculators.catalogue import load
from calculators.kit.answer import (
    FRESH_SEED,
    TYPED_ROLL,
    Actions,
    Button,
    Chart,
    Link,
    Pad,
    Section,
    Table,
)
from crux_rules.house_rules import BOOK


def answer(name, inputs, house=BOOK):
    outcome = load(name, house).evaluate(inputs)
    assert not outcome.problems
    return outcome.answer


def actions(blocks):
    for block in blocks:
        if isinstance(block, Section):
            yield from actions(block.blocks)
        elif isinstance(block, Actions):
            yield from block.actions
        elif isinstance(block, Table):
            yield from (
                cell for row in block.rows for cell in row if isinstance(cell, Button | Link)
            )
        elif isinstance(block, Pad):
            yield from filter(None, [block.roll, block.undo, block.clear])
            yield from (line.value for line in [*block.made, *filter(None, [block.set_aside])])


def pads(blocks):
    for block in blocks:
        if isinstance(block, Section):
            yield from pads(block.blocks)
        elif isinstance(block, Pad):
            yield block


def pad(name, inputs, house=BOOK):
    [only] = pads(answer(name, inputs, house).blocks)
    return only


def enter(name, inputs, *rolls, house=BOOK):
    """The inputs after each of these rolls is typed on the pad in turn."""
    for roll in rolls:
        sets = pad(name, inputs, house).enter.sets
        typed = str(roll).replace(" ", "_")
        after = {**inputs, **{key: text.replace(TYPED_ROLL, typed) for key, text in sets.items()}}
        inputs = {key: text.replace(FRESH_SEED, "1") for key, text in after.items() if text}
    return inputs


def tap(name, inputs, label, nth=-1, house=BOOK):
    """The inputs after a tap on the last action with this label. A fresh seed is always 1."""
    shown = answer(name, inputs, house)
    offered = [*actions(shown.blocks), *filter(None, [shown.action])]
    action = [each for each in offered if each.label == label][nth]
    if isinstance(action, Link):
        return dict(action.inputs)
    after = {**inputs, **action.sets}
    return {key: text.replace(FRESH_SEED, "1") for key, text in after.items() if text}


def chart_of(name, inputs):
    blocks = answer(name, inputs).blocks
    inner = (each for block in blocks if isinstance(block, Section) for each in block.blocks)
    [chart] = (each for each in (*blocks, *inner) if isinstance(each, Chart))
    return chart
