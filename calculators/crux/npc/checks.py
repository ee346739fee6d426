"""Checks an NPC's line against the rules, and shows how its numbers were reached."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from calculators.crux.attack.fields import signed
from calculators.crux.talents import counted_lines
from calculators.kit.answer import Line, Note, Working, rule, ruling
from crux_rules.crux.characters.attributes import major_wound_level
from crux_rules.crux.characters.races import CON, DEX, INT, SIZ, Characteristic
from crux_rules.crux.characters.talents import QUICK_REFLEXES
from crux_rules.crux.magic.item_shorthand import Shorthand
from crux_rules.crux.npcs.items import Item, Sort
from crux_rules.crux.npcs.minor_npc import Npc, always_on
from crux_rules.reading.spelling import quote

SHORTHAND_RULE = rule("gm-tools/minor-npcs/#shorthand")
MAGNITUDE_RULE = rule("basics/shaping/#magnitude")
WARD_RULE = rule("basics/shaping/#wards")
MAKING_RULE = rule("gm-tools/enchanted-items/#making")
HIDE_RULE = rule("gm-tools/fantasy-races/#scaled-hide")


def caution(npcs: Sequence[Npc]) -> str:
    """A line to stand beside the field. The card's warnings say more about each part."""
    unread = [quote(item.text) for npc in npcs for item in npc.items if item.doubt]
    listed = [f"Not fully understood: {', '.join(unread)}."] * bool(unread)
    return " ".join([*listed, *(doubt for npc in npcs for doubt in npc.doubts)])


def warnings(npc: Npc) -> Iterator[Note]:
    yield from (Note(doubt, SHORTHAND_RULE, "warning") for doubt in npc.doubts)
    for item in npc.items:
        if item.doubt:
            text = f"{quote(item.text)} is kept as written, but was not fully read. {item.doubt}"
            yield Note(text, SHORTHAND_RULE, "warning")
        if item.shorthand:
            yield from _enchantment_warnings(_name(item), item.shorthand)
    stated = Counter(item.name for item in npc.all(Sort.SKILL))
    stated.update(item.name for item in npc.all(Sort.STATISTIC))
    stated["Damage Modifier"] = len(npc.all(Sort.DAMAGE_MODIFIER))
    stated.update({"HP": len(npc.all(Sort.HP)), "Combat Order": len(npc.all(Sort.ORDER))})
    for what, times in stated.items():
        if times > 1:
            yield Note(f"{what} is given more than once. The first is used.", kind="warning")
    if npc.current_hp > npc.hp:
        yield Note(f"HP {npc.current_hp} is over the maximum of {npc.hp}.", kind="warning")
    if npc.statistics.get("MWL", mwl := major_wound_level(npc.hp)) != mwl:
        yield Note(f"The MWL is half the HP, so it counts as {mwl}.", kind="warning")
    if len(npc.all(Sort.ARMOUR)) > 1:
        yield Note("Worn armour cannot be layered, so the best counts.", HIDE_RULE, "warning")
    if npc.all(Sort.GEAR) and not npc.all(Sort.WEAPON, Sort.LACK):
        yield Note("If any of this gear is a weapon, add its damage, like Spear 1D8.")


def _name(item: Item) -> str:
    return re.split(r"[(\[]", item.text)[0].strip() or "The enchantment"


def _enchantment_warnings(name: str, shorthand: Shorthand) -> Iterator[Note]:
    enchantment, stated = shorthand.enchantment, shorthand.stated_magnitude
    if stated not in (None, enchantment.magnitude):
        text = f"{name} says Magnitude {stated}, but its dials add up to {enchantment.magnitude}."
        yield Note(f"{text} Write M{enchantment.magnitude}.", MAGNITUDE_RULE, "broken")
    ap = enchantment.shaping.physical_ap
    said = re.search(r"\b([0-9]+) ?(?:ward )?ap\b", shorthand.description.lower())
    if ap and said and int(said[1]) != ap and len(enchantment.shaping.outcomes) == 1:
        text = f"{name} says {said[1]} AP, but its Intensity gives {ap}, which is what counts."
        yield Note(text, WARD_RULE, "warning")
    for breach in enchantment.breaches():
        yield Note(f"{name}: {breach.problem} {breach.mend}", MAKING_RULE, "broken")


def working(npc: Npc) -> Working:
    if npc.is_incorporeal:
        tags = rule("bestiary/using-creatures/#tags")
        order = Line("Combat Order, its INT", str(npc.combat_order), ruling("spirit-order"))
        return Working([Line("HP, MWL and AP, as it is Incorporeal", "none", tags), order])
    lines = [
        _stated_or_usual(npc, Sort.HP, "HP", npc.hp, (SIZ, CON)),
        _stated_or_usual(
            npc, Sort.ORDER, "Combat Order", npc.combat_order - npc.order_bonus, (DEX, INT)
        ),
    ]
    if npc.order_bonus:
        lines += counted_lines({QUICK_REFLEXES: f"+{npc.order_bonus} Combat Order"})
    if npc.damage_modifier and not npc.all(Sort.DAMAGE_MODIFIER):
        label = "Damage Modifier, from STR and SIZ"
        lines.append(Line(label, signed(npc.damage_modifier), ruling("npc-stat-blocks")))
    for item in npc.items:
        if item.shorthand:
            lines += _enchantment_lines(_name(item), item.shorthand)
        elif item.sort is Sort.WARD and not item.number:
            lines.append(Line(_name(item), "not counted", ruling("npc-protection")))
    lines.append(Line("Worn armour", f"{npc.worn_ap} AP", SHORTHAND_RULE))
    if npc.natural_ap:
        lines.append(Line("Natural armour, on top", f"+{npc.natural_ap} AP", HIDE_RULE))
    if npc.ward_ap:
        lines.append(Line("Ward against physical harm", f"{npc.ward_ap} AP", WARD_RULE))
    total = "Ward or armour, whichever is higher" if npc.ward_ap else "Protection"
    return Working([*lines, Line(total, f"{npc.ap} AP", total=True)])


def _stated_or_usual(
    npc: Npc, sort: Sort, label: str, value: int, scores: Sequence[Characteristic]
) -> Line:
    if npc.creature and all(item.from_profile for item in npc.all(sort)):
        source = rule("bestiary/using-creatures/#profiles")
        return Line(f"{label}, from the {npc.creature.name}'s scores", str(value), source)
    if npc.all(sort):
        return Line(f"{label}, from the line", str(value), SHORTHAND_RULE)
    if set(scores) <= npc.scores.keys():
        names = " and ".join(each.name for each in scores)
        return Line(f"{label}, from {names}", str(value), ruling("npc-stat-blocks"))
    source = ruling("npc-gear") if sort is Sort.ORDER else SHORTHAND_RULE
    return Line(f"{label}, as for any minor NPC", str(value), source)


def _enchantment_lines(name: str, shorthand: Shorthand) -> Iterator[Line]:
    enchantment = shorthand.enchantment
    agrees = ", as stated" * (shorthand.stated_magnitude == enchantment.magnitude)
    yield Line(
        f"{name}: Magnitude by its dials", f"{enchantment.magnitude}{agrees}", MAGNITUDE_RULE
    )
    if enchantment.bearer_pp:
        cost = "commits" if always_on(enchantment) else "pays for each use"
        using = rule("gm-tools/enchanted-items/#kinds")
        yield Line(f"{name}: the bearer {cost}", f"{enchantment.bearer_pp} PP", using)
    if enchantment.shaping.physical_ap and not always_on(enchantment):
        ap = f"{enchantment.shaping.physical_ap} AP"
        yield Line(f"{name}: not counted until it is used", ap, ruling("npc-protection"))
