"""Spend IP: what a character can buy now, and why the rest cannot be bought."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from calculators.crux.character import fields
from calculators.crux.character.spending import raising, taking
from calculators.crux.talents import talent_rule
from calculators.kit.fields import Text
from calculators.play.dialog import Control, Option, Remark, named
from calculators.play.sheet.player import Done, Player, SheetDialog
from crux_rules.crux.adventuring.belongings import AWARDED_IP
from crux_rules.crux.characters.buying import Buyer, Offer
from crux_rules.crux.characters.improvement import SPECIALTY_CELL_IP, improved
from crux_rules.crux.characters.races import Characteristic
from crux_rules.crux.characters.skills import Skill
from crux_rules.crux.characters.talents import TALENTS, Taken
from crux_rules.crux.magic.cells import CELLS, TECHNIQUE_USES
from crux_rules.errors import RulesError
from crux_rules.reading.skills import read_raises

_RULE = "basics/improvement/#spending"


class Purchase(NamedTuple):
    """`told` names it in the history, and `inputs` are the build's once it is bought."""

    name: str
    detail: str
    offer: Offer
    told: str
    inputs: Mapping[str, str]
    address: str = _RULE


def spend(dialog: SheetDialog) -> Done | None:
    player = dialog.player
    dialog.title, dialog.confirms = "Spend IP", {"ok": "Buy"}
    dialog.intro.append(Remark(f"You have {max(0, player.training.ip_left)} IP.", _RULE))
    kinds = {_skills: "Skills", _talents: "Talents", _characteristics: "Characteristics"}
    kinds |= {_cells: "Cells"} if player.training.shaper else {}
    kind = dialog.choose("kind", "What to buy", named(kinds), _skills)
    purchases = list(kind(dialog, Buyer(player.training)))
    open_ = {each.told: each for each in purchases if each.offer.is_open}
    # Nothing is chosen to begin with, so that a stray tap buys nothing.
    chosen = open_.get(dialog.value("buy"))
    if open_:
        options = [Option(k, f"{p.name}, {p.offer.ip} IP", p.detail) for k, p in open_.items()]
        value = chosen.told if chosen else ""
        dialog.add(Control("buy", "You can buy now", "list", value, options=options))
    dialog.remarks += _reasons([each for each in purchases if not each.offer.is_open])
    if not chosen:
        if dialog.pressed is not None:
            raise RulesError("Choose what to buy." if open_ else "None of these can be bought now.")
        return None
    dialog.confirms = {"ok": f"Buy for {chosen.offer.ip} IP"}
    left = player.training.ip_left - chosen.offer.ip
    working = [Remark(f"That leaves {left} IP.", chosen.address)]
    source = f"{chosen.told}, for {chosen.offer.ip} IP"
    return Done(source, chosen.told, working, inputs=chosen.inputs, tone="good")


def _reasons(barred: list[Purchase]) -> list[Remark]:
    """A line for each reason. Those that only lack IP come first, the nearest at the top."""
    names = defaultdict(list)
    for each in sorted(barred, key=lambda each: (bool(each.offer.barred), each.offer.short)):
        names[each.offer.why_not].append(each.name)
    return [
        Remark(f"{', '.join(dict.fromkeys(each))}: {reason}.") for reason, each in names.items()
    ]


def _raised_since_the_last_award(player: Player) -> Counter[Skill | Characteristic]:
    raised: Counter[Skill | Characteristic] = Counter()
    latest_first = reversed(player.thing.history)
    for entry in takewhile(lambda each: each["by"].get(AWARDED_IP.name, 0) <= 0, latest_first):
        before, after = entry.get("inputs", {}).get(fields.RAISES.name, ("", ""))
        raised += Counter(read_raises(after)) - Counter(read_raises(before))
    return raised


def _read_subject(text: str) -> Skill:
    match list(read_raises(text)):
        case [Skill() as skill]:
            return skill
    raise RulesError("Name one subject, like Craft (Mason).")


def _skills(dialog: SheetDialog, buyer: Buyer) -> Iterator[Purchase]:
    training, raised = buyer.training, _raised_since_the_last_award(dialog.player)
    skills = sorted(training.usable_skills, key=training.rating, reverse=True)
    with dialog.folded("A new Craft, Culture, Language or Lore"):
        new = dialog.ask(Text("subject", "Add it to the list", _read_subject), hint="Craft (Mason)")
    if new and new not in skills and new.label not in map(training.label, skills):
        skills.append(new)
    for skill in skills:
        name, now, offer = training.label(skill), training.rating(skill), buyer.skill(skill)
        if raised[skill]:
            offer = offer._replace(barred="already raised since your last award of IP")
        to, inputs = f"{improved(now)}%", raising(dialog.player.inputs, skill)
        yield Purchase(name, f"{now}% to {to}", offer, f"{name} raised to {to}", inputs)


def _talents(dialog: SheetDialog, buyer: Buyer) -> Iterator[Purchase]:
    inputs = dialog.player.inputs
    for talent in TALENTS.values():
        choices = buyer.choices(talent, inputs[fields.WEAPONS].weapons)
        offers = {each: buyer.talent(each) for each in choices}
        # Where no choice would help, the Talent is named once.
        if buyer.lacks(bare := Taken(talent.name)):
            offers = {bare: buyer.talent(bare)}
        elif not choices:
            offers = {bare: buyer.talent(bare)._replace(barred="needs a weapon to choose")}
        for taken, offer in offers.items():
            rule = talent_rule(talent).address
            yield Purchase(
                str(taken), talent.does, offer, f"Took {taken}", taking(inputs, taken), rule
            )


def _characteristics(dialog: SheetDialog, buyer: Buyer) -> Iterator[Purchase]:
    player = dialog.player
    text = "No skill changes when a characteristic rises."
    dialog.remarks.append(Remark(text, "basics/improvement/#characteristics"))
    for each, now in player.character.scores.items():
        offer, inputs = buyer.characteristic(each), raising(player.inputs, each)
        follows = (
            _changes(player, player.after(Done("", "", inputs=inputs))) if offer.is_open else []
        )
        detail = ", ".join([f"{now} to {now + 1}", *follows])
        yield Purchase(each.name, detail, offer, f"{each.name} raised to {now + 1}", inputs)


def _changes(before: Player, after: Player) -> list[str]:
    def attributes(player: Player) -> dict[str, object]:
        character = player.character
        return {
            "HP": character.hp,
            "Major Wound Level": character.mwl,
            "PP": character.pp,
            "Damage Modifier": character.damage_modifier,
            "Combat Order": player.training.combat_order,
            "load limit": character.carrying_capacity,
        }

    old = attributes(before)
    return [
        f"{name} {old[name]} to {new}"
        for name, new in attributes(after).items()
        if new != old[name]
    ]


def _cells(dialog: SheetDialog, buyer: Buyer) -> Iterator[Purchase]:
    text = "Each takes fitting experience, and one outside your specialty a master or an ordeal."
    dialog.remarks.append(Remark(text, rule := "basics/shaping/#learning-cells"))
    offers = {cell: buyer.cell(cell) for cell in CELLS}
    for cell in sorted(offers, key=lambda each: offers[each].ip):
        assert cell.technique
        inputs = {fields.CELLS.name: ", ".join(map(str, (*buyer.training.cells, cell)))}
        uses = f"To {TECHNIQUE_USES[cell.technique]}"
        name = str(cell)
        # There are too many to name each that cannot be bought.
        if not (offers[cell].is_open or cell in buyer.training.cells):
            is_special = offers[cell].ip == SPECIALTY_CELL_IP
            name = "Cells in your specialty" if is_special else "Other cells"
        yield Purchase(name, uses, offers[cell], f"Learnt {cell}", inputs, rule)
