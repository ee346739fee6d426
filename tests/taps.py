"""Taps the buttons and links of an answer, as the page does."""

from calculators.catalogue import load
from calculators.kit.answer import FRESH_SEED, Actions, Link, Section


def answer(name, inputs):
    outcome = load(name).evaluate(inputs)
    assert not outcome.problems
    return outcome.answer


def actions(blocks):
    for block in blocks:
        if isinstance(block, Section):
            yield from actions(block.blocks)
        elif isinstance(block, Actions):
            yield from block.actions


def tap(name, inputs, label, nth=-1):
    """The inputs after a tap on the last action with this label. A fresh seed is always 1."""
    shown = answer(name, inputs)
    offered = [*actions(shown.blocks), *filter(None, [shown.action])]
    action = [each for each in offered if each.label == label][nth]
    if isinstance(action, Link):
        return dict(action.inputs)
    after = {**inputs, **action.sets}
    return {key: "1" if text == FRESH_SEED else text for key, text in after.items() if text}
