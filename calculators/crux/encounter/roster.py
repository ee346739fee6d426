"""The rows under each side's lines, which change it at a tap."""

from collections.abc import Iterator, Mapping, Sequence

from calculators.crux.encounter.fields import CARDS, FOES, THE_FOES, THE_PARTY, VARY, SideFields
from calculators.crux.encounter.recounting import counted_name, recounted
from calculators.crux.encounter.snapshots import Snapshot
from calculators.kit.answer import Block, Button, Cell, Table
from calculators.kit.fields import Inputs
from crux_rules.crux.combat.fight import MOST_FIGHTERS


def rosters(inputs: Inputs) -> Mapping[str, Sequence[Block]]:
    rows = {
        THE_PARTY.title: [*_cards(inputs, THE_PARTY)],
        THE_FOES.title: [*_cards(inputs, THE_FOES), *_lines(inputs)],
    }
    return {title: [Table([], each)] if each else [] for title, each in rows.items()}


def with_count(
    inputs: Inputs, place: int, count: int, label: str, spoken: str = ""
) -> Button | None:
    text = recounted(inputs.text(FOES), inputs[FOES], place, count, inputs.house)
    return None if text is None else Button(label, {FOES.name: text}, spoken=spoken)


def _removes(name: str, sets: Mapping[str, str]) -> Button:
    return Button("×", sets, spoken=f"Take out {name}", undoable=f"Took out {name}")


def _lines(inputs: Inputs) -> Iterator[Sequence[Cell]]:
    npcs = inputs.get(FOES) or []
    has_room = (
        sum(each.count for each in (*npcs, *(inputs.get(THE_PARTY.lines) or []))) < MOST_FIGHTERS
    )
    for place, npc in enumerate(npcs):
        name, one = counted_name(npc, npc.count), counted_name(npc, 1)
        fewer = npc.count > 1 and with_count(inputs, place, npc.count - 1, "−", f"One fewer {one}")
        more = has_room and with_count(inputs, place, npc.count + 1, "+", f"One more {one}")
        rest = recounted(inputs.text(FOES), npcs, place, 0, inputs.house) or ""
        yield (
            name,
            fewer or "",
            more or "",
            _removes(name, {FOES.name: rest} | inputs.cleared([VARY])),
        )


def _cards(inputs: Inputs, side: SideFields) -> Iterator[Sequence[Cell]]:
    for card in inputs[side.cards]:
        saved = inputs[CARDS].get(card, Snapshot("A missing card", ()))
        others = ",".join(each for each in inputs[side.cards] if each != card)
        label = ": ".join(filter(None, [saved.name, _standing(saved)]))
        yield label, "", "", _removes(saved.name, {side.cards.name: others})


def _standing(saved: Snapshot) -> str:
    fighters = saved.fighters
    if len(fighters) == 1:
        return ", ".join([f"{fighters[0].hp} of {fighters[0].max_hp} HP", *fighters[0].conditions])
    return f"{sum(each.is_up for each in fighters)} of {len(fighters)} standing" * bool(fighters)
