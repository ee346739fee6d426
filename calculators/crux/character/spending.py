"""What a character's IP could buy next, with a button for each purchase that is open."""

from collections.abc import Iterator

from calculators.crux.character import fields
from calculators.crux.character.working import IMPROVEMENT_RULE
from calculators.crux.talents import talent_rule
from calculators.kit.answer import Block, Button, Cell, Line, Note, Section, Working
from calculators.kit.fields import Inputs
from crux_rules.crux.characters.buying import Buyer, Offer
from crux_rules.crux.characters.improvement import CHARACTERISTIC_IP, SKILL_IP, improved
from crux_rules.crux.characters.races import Characteristic
from crux_rules.crux.characters.skills import Skill
from crux_rules.crux.characters.talents import TALENTS, Taken, Talent
from crux_rules.reading.skills import write_raises
from crux_rules.reading.talents import write_talents


def spending(inputs: Inputs, buyer: Buyer) -> Section:
    """A row stays where it is once it is bought, so a second tap buys nothing else."""
    held = {each.talent for each in buyer.training.all_talents}
    open_rows: list[Line] = []
    barred = []
    for name, talent in TALENTS.items():
        if (needs := buyer.lacks(Taken(name))) and talent not in held:
            barred.append(Line(_priced(talent), " and ".join(needs), talent_rule(talent)))
        else:
            open_rows += _talent_rows(inputs, buyer, talent)
    blocks = [
        Section("Talents you qualify for", [Working(open_rows)]),
        Section("Talents that need more", [Working(barred)], "folded"),
        Section(f"Raise a skill, {SKILL_IP} IP", _skills(inputs, buyer), "folded"),
        Section(
            f"Raise a characteristic, {CHARACTERISTIC_IP} IP", _scores(inputs, buyer), "folded"
        ),
    ]
    left = Note(f"You have {max(0, buyer.training.ip_left)} IP to spend.", IMPROVEMENT_RULE)
    return Section("Spend IP", [left, *blocks], "folded", is_menu=True)


def _priced(talent: Talent) -> str:
    return f"{talent.name}, {talent.ip} IP"


def _talent_rows(inputs: Inputs, buyer: Buyer, talent: Talent) -> Iterator[Line]:
    choices = buyer.choices(talent, inputs[fields.WEAPONS].weapons)
    if not choices:
        yield Line(_priced(talent), "List a weapon first", talent_rule(talent))
    for taken in choices:
        if buyer.lacks(taken) and taken not in buyer.training.all_talents:
            continue
        sets = taking(inputs, taken)
        buy = Button("Buy", sets, spoken=f"Buy {taken}", undoable=f"{taken} bought")
        yield Line(f"{taken}, {talent.ip} IP", _cell(buyer.talent(taken), buy), talent_rule(talent))


def _cell(offer: Offer, button: Button) -> Cell:
    return button if offer.is_open else offer.why_not[0].upper() + offer.why_not[1:]


def taking(inputs: Inputs, taken: Taken) -> dict[str, str]:
    """The inputs that buy a Talent."""
    if switch := fields.SWITCHES.get(taken.talent):
        return {switch.name: "1"}
    return {fields.TALENTS.name: write_talents((*inputs[fields.TALENTS], taken))}


def raising(inputs: Inputs, raised: Skill | Characteristic) -> dict[str, str]:
    """The inputs that buy one more raise."""
    raises = inputs[fields.RAISES]
    return {fields.RAISES.name: write_raises({**raises, raised: raises.get(raised, 0) + 1})}


def _raise(inputs: Inputs, raised: Skill | Characteristic, name: str, to: str) -> Button:
    sets = raising(inputs, raised)
    return Button(f"To {to}", sets, spoken=f"Raise {name} to {to}", undoable=f"{name} is now {to}")


def _skills(inputs: Inputs, buyer: Buyer) -> list[Block]:
    training, lines = buyer.training, []
    for skill in training.usable_skills:
        name, rating = training.label(skill), training.rating(skill)
        button = _raise(inputs, skill, name, f"{improved(rating)}%")
        lines.append(Line(f"{name} {rating}%", _cell(buyer.skill(skill), button)))
    return [Working(lines)]


def _scores(inputs: Inputs, buyer: Buyer) -> list[Block]:
    lines = [
        Line(
            f"{each.name} {score}",
            _cell(buyer.characteristic(each), _raise(inputs, each, each.name, str(score + 1))),
        )
        for each, score in buyer.training.character.scores.items()
    ]
    note = Note("HP and the other attributes follow. Skills do not.", IMPROVEMENT_RULE)
    return [Working(lines), note]
