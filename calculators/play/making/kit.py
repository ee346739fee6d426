"""The step that picks the free kit, and spends the starting silver."""

from collections import Counter
from collections.abc import Iterable

from calculators.crux.character import fields
from calculators.kit.fields import Number
from calculators.play.dialog import Dialog, Option, Remark
from calculators.play.making.body import ROLLED
from calculators.play.making.concepts import listed
from calculators.play.making.plan import Plan, suggest
from crux_rules.crux.adventuring import prices
from crux_rules.crux.adventuring.belongings import COINS, gaining
from crux_rules.crux.adventuring.carrying import load_enc
from crux_rules.crux.adventuring.load import load_of
from crux_rules.crux.adventuring.prices import SP, price_text
from crux_rules.crux.characters.attributes import STARTING_SP
from crux_rules.crux.characters.fighting import character_fighter
from crux_rules.crux.combat.weapons import WEAPON_TABLE, Hands, Use, Weapon, ammunition_for
from crux_rules.roller import Roller

_SILVER = Number(
    f"{ROLLED}silver",
    f"Your silver: {STARTING_SP} SP",
    0,
    100_000,
    help="We rolled for you. Type over it with your own dice.",
)
_GOODS = {each.name: each for each in (*prices.AMMUNITION, *prices.GEAR) if each not in prices.KIT}
_IN_A_QUIVER = ("Arrows", "Crossbow bolts")
_PIECES = {each.name: 2 * each.pieces for each in prices.AMMUNITION} | {"Torch": 3, "Candle": 3}
# For someone too weak for the concept's own.
_LIGHT_ARMS = "Shortsword; Shortspear; Small Shield; Light Crossbow; Sling; Rock"


def kit(dialog: Dialog, plan: Plan) -> None:
    text = "Leather armour, a dagger, travelling gear, food and these weapons are free."
    dialog.intro.append(Remark(text, "basics/prices/#starting-kit"))
    table = plan.house.rows(WEAPON_TABLE)
    arms = [each for each in table.values() if each.use is not Use.UNARMED]
    close = _ask_weapon(dialog, plan, "Close weapon", [w for w in arms if w.use is Use.CLOSE])
    ranged = _ask_weapon(dialog, plan, "Ranged weapon", [w for w in arms if w.use.is_ranged])
    weapons = [close, ranged, table["dagger"]]
    if close.hands is not Hands.TWO:
        shields = [each for each in arms if each.use is Use.SHIELD]
        weapons.insert(1, _ask_weapon(dialog, plan, "Shield", shields))
    if close.hands is Hands.FLEX:
        dialog.remarks.append(Remark(f"Ask the GM if a {close.name} may come with a shield."))
    picked = list(weapons)
    # The weapon that they are best with comes first, and so is the one in hand.
    skills = listed(plan.concept.skills)
    if Use.MISSILE.skill in skills[: skills.index(Use.CLOSE.skill)]:
        weapons.insert(0, ranged)

    silver = dialog.ask(_SILVER)
    if silver is None:
        silver = STARTING_SP.roll(Roller(dialog.seed, "silver")).total
    suggest(dialog.controls[-1], silver)
    shot = ammunition_for(ranged)
    wanted = [shot] * (shot in _GOODS) + ["Quiver"] * (shot in _IN_A_QUIVER)
    wanted += listed(plan.concept.gear)
    with dialog.folded("Buy something else"):
        bought = dialog.tick("more-gear", "Gear", _priced(n for n in _GOODS if n not in wanted))
        others = {
            w.name: Option(w.name, f"{w.name}, {w.cost:,} SP") for w in arms if w not in weapons
        }
        name = dialog.choose(
            "spare", "Another weapon", {"": Option("", "None")} | others, "", "menu"
        )
    spare = [each for each in arms if each.name == name]
    coins = (silver - sum(each.cost for each in spare)) * SP
    affordable: list[str] = []
    for each in wanted:
        if _cost([*bought, *affordable, each]) <= coins:
            affordable.append(each)
    bought += dialog.tick("gear", "Buy with it", _priced(wanted), affordable)
    coins -= _cost(bought)

    names = dict.fromkeys(each.name for each in weapons + spare)
    plan.set({fields.ARMOUR: "leather", fields.WEAPONS: ", ".join(names)})
    pieces = prices.KIT_PIECES | {n: _PIECES.get(n, 1) for n in bought}
    # The build has each kind of weapon once, so a second dagger is a spare among the gear.
    kinds = Counter(each.name.removeprefix("Thrown ") for each in picked + spare)
    pieces |= {name: count - 1 for name, count in kinds.items() if count > 1}
    plan.by = {COINS.name: coins}
    for name, count in pieces.items():
        plan.by |= gaining(name, count)
    if coins < 0:
        dialog.problem = f"That costs {price_text(-coins)} more than you have."
    character = plan.training.character
    enc, most = load_enc(character, weapons + spare, pieces), character.carrying_capacity
    load = f": {load_of(enc, most).value}" * (enc > most)
    text = f"You keep {price_text(max(0, coins))}. Load {enc} of {most} ENC{load}."
    dialog.remarks.append(Remark(text, "basics/load/#limits"))


def _ask_weapon(dialog: Dialog, plan: Plan, label: str, weapons: list[Weapon]) -> Weapon:
    fighter = character_fighter("", plan.training, ())
    options = {
        each: Option(
            each.name,
            f"{each.name}: {each.damage}, {each.hands.value}"
            + " (your STR or DEX is too low)" * fighter.is_too_weak_for(each),
        )
        for each in weapons
    }
    wanted = listed(plan.concept.weapons) + listed(_LIGHT_ARMS)
    ranked = [each for name in wanted for each in weapons if each.name == name] + weapons
    return dialog.choose(label, label, options, min(ranked, key=fighter.is_too_weak_for), "menu")


def _cost(names: Iterable[str]) -> int:
    return sum(_GOODS[n].cost * _PIECES.get(n, 1) // _GOODS[n].pieces for n in names)


def _priced(names: Iterable[str]) -> list[Option]:
    return [
        Option(
            name, name + f" × {_PIECES.get(name)}" * (name in _PIECES), price_text(_cost([name]))
        )
        for name in names
    ]
