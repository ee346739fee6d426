"""The buttons above a group of fields that fill it from a saved thing, or save it as one."""

import json
from collections.abc import Sequence

from calculators.kit.calculator import Group
from calculators.kit.html.markup import Markup, button, join, tag
from calculators.kit.saved import CONDITIONS, Slot


def slots_html(group: Group, slots: Sequence[Slot]) -> Markup:
    names = {each.name for each in group.fields}
    return join(_slot(slot) for slot in slots if slot.fields[0].name in names)


def _slot(slot: Slot) -> Markup:
    # A slot for one number takes no room until the browser has a card that could fill it.
    is_small = len(slot.facts.keys() - {CONDITIONS}) == 1
    only = slot.role or (slot.fields[0].label if is_small else None)
    return tag(
        "crux-slot",
        button(f"{only} from a card…" if only else "Use a saved…", "quiet", aria_haspopup="dialog"),
        button("Save", "quiet", aria_haspopup="dialog") if slot.home else "",
        class_="needs-script",
        data_slot=json.dumps(slot.as_json()),
        data_only=only,
        hidden=bool(only),
    )
