"""How far the maker can go: each dial is turned alone, and the whole build is checked again."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from calculators.crux.enchantment import fields
from calculators.crux.enchantment.fields import CHARGES, ENCHANTER, INTENSITY, KIND, SHAPING
from calculators.crux.enchantment.making import ENCHANTER_RULE, EXPERTISE_RULE
from calculators.kit.answer import (
    Actions,
    Block,
    Button,
    Cell,
    Line,
    Note,
    Section,
    Source,
    Table,
    whole,
)
from calculators.kit.fields import Field, Inputs
from crux_rules.crux.magic.casting import EXPERTISES, expertise, next_expertise
from crux_rules.crux.magic.dials import HIGHEST_RATING
from crux_rules.crux.magic.enchantments import ENCHANTER_SHAPING, MOST_CHARGES, Kind, Route

# Other values for some of the inputs.
Changes = dict[Field[Any], object]

TITLE = "How far the maker can go"

_RATINGS = range(HIGHEST_RATING + 1)
_ROUTES = tuple(each.value for each in Route)
# What a broken rule is called, where it is the one that stops a dial.
_STOPS = {
    "expertise": "Expertise",
    "capacity": "Enchantment Capacity",
    "limit": "POW or INT",
    "cost": "Power Points",
    "charges": "No Enchanter",
}


class Dial(NamedTuple):
    """`ratings` run upwards. `now` is the build's, and `rest` the Magnitude of all else."""

    label: str
    field: Field[Any]
    ratings: Sequence[int]
    now: int
    rest: int

    def at(self, rating: int) -> Changes:
        """The inputs that turn it to this rating."""
        return {self.field: Route(rating) if self.field is fields.ROUTE else rating}

    def highest(self, inputs: Inputs) -> int | None:
        """The highest rating at which the build is legal, all else unchanged."""

        def breaks(rating: int) -> bool:
            return bool(fields.breaches_of(inputs.replacing(self.at(rating))))

        if self.field is CHARGES:
            # One charge is another kind of item. From two up, each only adds to the burden.
            several = 0 if breaks(2) else bisect_left(self.ratings[1:], True, key=breaks)
            return 1 + several if several or not breaks(1) else None
        # Each rating adds to the Magnitude, so those past the ritual maximum need no trying.
        skill = inputs.get(SHAPING)
        able = EXPERTISES[-1] if skill is None else expertise(skill)
        within = bisect_right(self.ratings, able.ritual_maximum - self.rest)
        candidates = self.ratings[: max(1, within)]
        return next((each for each in reversed(candidates) if not breaks(each)), None)


def _dials(inputs: Inputs) -> list[Dial]:
    item = fields.enchantment_from(inputs)
    extras = (each for each in (fields.INTENSITY2, fields.INTENSITY3) if inputs[each])
    shaping = item.shaping
    turned: list[tuple[str, Field[Any], Sequence[int], int]] = [
        ("Intensity", INTENSITY, _RATINGS, inputs[INTENSITY]),
        *((each.label, each, _RATINGS[1:], inputs[each]) for each in extras),
        ("Range", fields.RANGE, _RATINGS, shaping.range),
        ("Duration", fields.ROUTE, _ROUTES, shaping.duration)
        if item.kind.lasting
        else ("Duration", fields.DURATION, _RATINGS, shaping.duration),
        ("Reach", fields.REACH, _RATINGS, shaping.reach),
    ]
    if shaping.wait is not None:
        turned.append(("Wait", fields.WAIT, _RATINGS, shaping.wait))
    dials = [Dial(*each, rest=item.magnitude - each[-1]) for each in turned]
    if inputs[KIND] is Kind.CHARGED:
        counts = range(1, MOST_CHARGES + 1)
        dials.append(Dial("Charges", CHARGES, counts, item.charges, item.magnitude))
    return dials


Room = Mapping[Dial, int | None]


def measure(inputs: Inputs) -> Room:
    """The highest legal rating of each dial. The first Intensity comes first."""
    return {dial: dial.highest(inputs) for dial in _dials(inputs)}


def tile(room: Room) -> Line:
    most = next(iter(room.values()))
    return Line("Top Intensity", "none" if most is None else whole("most_intensity", most))


def section(inputs: Inputs, room: Room) -> Section:
    rows = [_row(inputs, dial, most) for dial, most in room.items()]
    blocks: list[Block] = [Table(["Each dial alone", "Room", "Stopped by"], rows)]
    if next(iter(room.values())) is None:
        blocks.insert(0, Note("No Intensity makes this build legal. Something else has to change."))
    for who, changes, source in _advances(inputs):
        blocks += _gains(inputs, who, changes, source, room)
    if not inputs.given(SHAPING):
        blocks.append(Note("With no Shaping given, this is as far as any maker could go."))
    return Section(TITLE, blocks, "folded")


def _row(inputs: Inputs, dial: Dial, most: int | None) -> list[Cell]:
    label = f"{dial.label} {dial.now}"
    if most is None:
        return [label, "none", "Another part of the build"]
    stop = "Top of the scale"
    if most < dial.ratings[-1]:
        breaches = fields.breaches_of(inputs.replacing(dial.at(most + 1)))
        stop = ", ".join(dict.fromkeys(_STOPS.get(each.code, "The build") for each in breaches))
    if most == dial.now:
        return [label, "no room", stop]
    step = f"{'Up' if most > dial.now else 'Down'} to {most}"
    return [label, _button(step, dial.at(most), f"{dial.label}: {step}"), stop]


def _advances(inputs: Inputs) -> Iterator[tuple[str, Changes, Source]]:
    """The steps that the maker could take next, each with the inputs that take it."""
    skill = inputs.get(SHAPING)
    if skill is not None and (better := next_expertise(skill)):
        least = better.skills[0]
        yield f"{better.name} (Shaping {least}%)", {SHAPING: least}, EXPERTISE_RULE
    if not inputs[ENCHANTER] and fields.enchantment_from(inputs).has_anchor:
        if skill is not None and skill < ENCHANTER_SHAPING:
            who = f"Enchanter (Shaping {ENCHANTER_SHAPING}%)"
            yield who, {ENCHANTER: True, SHAPING: ENCHANTER_SHAPING}, ENCHANTER_RULE
        else:
            yield "Enchanter", {ENCHANTER: True}, ENCHANTER_RULE


def _gains(inputs: Inputs, who: str, changes: Changes, source: Source, before: Room) -> list[Block]:
    advanced = inputs.replacing(changes)
    gains = {
        dial: most
        for dial, was in before.items()
        if was != dial.ratings[-1]
        and (most := dial.highest(advanced)) is not None
        and (was is None or most > was)
    }
    if not gains:
        return [Note(f"{who} would open nothing more in this build.", source)]
    buttons = [
        _button(f"{dial.label} {most}", {**changes, **dial.at(most)}, f"{who}, {dial.label} {most}")
        for dial, most in gains.items()
    ]
    which = "any one of these" if len(gains) > 1 else "this"
    return [Note(f"{who} would open {which}:", source), Actions(buttons)]


def _button(label: str, changes: Changes, spoken: str) -> Button:
    sets = {field.name: field.write(value) for field, value in changes.items()}
    return Button(label, sets, spoken=spoken, undoable=spoken)
