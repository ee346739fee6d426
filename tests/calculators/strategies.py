"""Inputs for any calculator, from the sensible to the absurd."""

from hypothesis import assume
from hypothesis import strategies as st

from calculators.catalogue import load
from calculators.kit.fields import Choice, Choices, Number, Switch

AWKWARD = [
    "",
    " ",
    "0",
    "-1",
    "1,5",
    "1e9",
    "9" * 30,
    "\uff19",
    "²",
    "<b>&\"'",
    "((",
    "\0",
    "\ud800",
]
TYPED = [
    *("47", "00", "25 65", "5 15 25 35", "12 9 14 11 13 10 8", "2D6", "1D4-3", "100D1000", "0"),
    *("Ana 45, Bo 60", "Guard 50 (Axe 1D8; Leather 2)", "dodge:2", "x" * 2001),
]


def readable(field):
    if isinstance(field, Switch):
        return st.sampled_from(["0", "1"])
    if isinstance(field, Choice):
        return st.sampled_from(list(field.options)).map(field.write)
    if isinstance(field, Choices):
        return st.frozensets(st.sampled_from(list(field.each.options))).map(field.write)
    if isinstance(field, Number):
        ends = st.sampled_from([field.low, field.high])
        return (ends | st.integers(field.low, field.high)).map(str)
    return st.sampled_from(TYPED)


def garbled(_field):
    return st.sampled_from(AWKWARD) | st.text(max_size=30)


@st.composite
def inputs_for(draw, name, *spellings):
    """An example or preset, with some of its fields changed."""
    calculator = load(name)
    inputs = dict(draw(st.sampled_from([calculator.example, *calculator.presets.values()])))
    for key in draw(st.lists(st.sampled_from(list(calculator.fields)), max_size=8)):
        field = calculator.fields[key]
        inputs[key] = draw(st.one_of([spelling(field) for spelling in spellings]))
    if "seed" in calculator.fields and draw(st.booleans()):
        inputs["seed"] = draw(readable(calculator.fields["seed"]))
    return inputs


@st.composite
def answered(draw, name, **given):
    """Readable inputs, and their answer. Draws that have none do not count as examples."""
    inputs = given | draw(inputs_for(name, readable))
    answer = load(name).evaluate(inputs).answer
    assume(answer)
    return inputs, answer
