"""What each side's Talents do to a test, and those on a saved card that might."""

from calculators.crux.skill_test.fields import DEFENDER, KIND, TESTER, Kind, Person
from calculators.crux.talents import counted_lines, dropped, reminders
from calculators.kit.answer import Actions, Block, Button, Section, Working
from calculators.kit.fields import Inputs
from crux_rules.crux.characters.talents import FAMILIES, Family, Taken
from crux_rules.crux.skill_tests.knacks import KNACKS


def talent_blocks(inputs: Inputs) -> list[Block]:
    people = [TESTER] * (inputs[KIND] is Kind.SINGLE) + [DEFENDER] * DEFENDER.is_given(inputs)
    blocks = [block for person in people for block in _blocks(inputs, person)]
    return [Section("Talents", blocks)] if blocks else []


def _blocks(inputs: Inputs, person: Person) -> list[Block]:
    counted = dropped(person.talent_dice(inputs, inputs[person.dice]))
    lines = counted_lines(counted, "On the defender's roll: " * (person is DEFENDER))
    # Only the table knows whether a Talent fits the moment, so a card's are offered, and no more.
    held = [each for each in inputs[person.talents] if _bears(inputs, person, each)]
    ticked = inputs[person.knacks]
    buttons = [
        Button(f"Count {name}", {person.knacks.name: person.knacks.write(ticked | {name})})
        for name in dict.fromkeys(each.name for each in held if each.talent in KNACKS)
        if name not in ticked
    ]
    blocks: list[Block] = [*reminders(held), *([Actions(buttons)] if buttons else [])]
    return [Working(lines), *blocks] if lines else blocks


def _bears(inputs: Inputs, person: Person, taken: Taken) -> bool:
    talent = taken.talent
    is_for_tests = talent in KNACKS or talent not in FAMILIES[Family.COMBAT]
    return is_for_tests and person.is_from_card(inputs) and person.could_use(inputs, talent)
