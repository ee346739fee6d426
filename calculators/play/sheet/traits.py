"""The parts of a sheet that seldom change: who the character is, and what they can do."""

from calculators.crux.character.working import ability_source
from calculators.play.dialog import Remark, does, opens
from calculators.play.fight.talents import reminders
from calculators.play.sheet.amounts import adjusts
from calculators.play.sheet.player import Player
from calculators.play.sheet.view import SheetSection, Tile
from crux_rules.crux.adventuring.belongings import AWARDED_IP
from crux_rules.crux.adventuring.load import movement
from crux_rules.crux.characters.buying import Buyer
from crux_rules.crux.combat.initiative import present_order
from crux_rules.crux.magic.benchmarks import quickened
from crux_rules.crux.magic.ongoing import Role

_ATTRIBUTES = "basics/characters/#attributes"
_MODIFIER_RULE = "basics/characters/#damage-modifier"


def kind_of(player: Player) -> str:
    character, is_shaper = player.character, player.training.shaper
    return f"{'Epic ' * character.epic.in_play}{character.race.name}{' Shaper' * is_shaper}"


def warnings(player: Player) -> list[Remark]:
    # Trading skill points for IP is over once play has begun.
    mends = {"too-few-ip": "Take a purchase back, or earn more."}
    breaches = Buyer(player.training).breaches()
    return [Remark(f"{each.problem} {mends.get(each.code, each.mend)}") for each in breaches]


def traits_section(player: Player) -> SheetSection:
    character, fighter = player.character, player.fighter
    speeds = (each.amount for each in fighter.ongoing if each.role is Role.SPEED)
    unhindered = quickened(character.race.movement, speeds)
    metres = movement(unhindered, player.load, [fighter.fatigue.name.lower()])
    scores = [Tile(each.name, str(n), address=_ATTRIBUTES) for each, n in character.scores.items()]
    spend = opens("Spend IP", "spend")
    modifier = does("Damage Modifier", "modifier") if fighter.modifier.pools else None
    grid = [
        *scores,
        Tile("Movement", f"{metres} m", address="basics/load/#limits"),
        Tile("Combat Order", str(present_order(fighter)), action=does("Initiative", "initiative")),
        Tile("Damage Modifier", character.damage_modifier, "", modifier, _MODIFIER_RULE),
        Tile("Major Wound", str(character.mwl), action=opens("Take a hit", "hit")),
        Tile("IP left", str(player.training.ip_left), action=spend),
    ]
    source = ability_source(character)
    abilities = [
        Remark(": ".join(filter(None, (each.name, each.summary))), source.address if source else "")
        for each in character.race.abilities
    ]
    remarks = abilities + reminders(player.training.talents)
    actions = [spend, adjusts("Gain IP", AWARDED_IP.name)]
    return SheetSection("Traits", grid=grid, remarks=remarks, actions=actions)
