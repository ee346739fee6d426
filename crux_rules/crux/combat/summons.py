"""A being that Conjure makes, as a fighter on its Shaper's side."""

from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.fighters import LONGEST_NAME, Body, Fighter
from crux_rules.crux.combat.initiative import behind_shapers
from crux_rules.crux.combat.rounds import Join, require_room
from crux_rules.crux.combat.weapons import Size, Use, Weapon
from crux_rules.crux.magic.cells import Form, Technique
from crux_rules.crux.magic.conjuring import MOUNT_HP, Summon, summon
from crux_rules.crux.magic.ongoing import Ongoing, Role
from crux_rules.crux.magic.outcomes import Effect
from crux_rules.crux.magic.shaping import Shaping
from crux_rules.crux.rounding import divide
from crux_rules.reading.dice import parse_dice

_TITLE = "'s summon"
# The traits that bear on damage, and are left to the GM.
_REMINDERS: dict[Form | None, tuple[str, ...]] = {
    Form.FIRE: ("Immune to fire", "+1D6 from water"),
    Form.WATER: ("Immune to cold",),
}


def being_from(shaping: Shaping) -> Summon | None:
    """What a plain Conjure makes, if it is used to summon."""
    cell, outcome = shaping.cells[0], shaping.outcomes[0]
    is_plain = outcome.effect is Effect.OTHER and not (shaping.cells[1:] or shaping.area)
    if not (is_plain and shaping.duration and cell.technique is Technique.CONJURE and cell.form):
        return None
    being = summon(cell.form, outcome.intensity)
    if not (being and shaping.reach):
        return being
    hp = divide(being.hp * MOUNT_HP.numerator, MOUNT_HP.denominator)
    return being._replace(hp=hp, size=Size(Size[being.size.upper()] + 1).label)


def has_servant(fight: Fight, shaper: str) -> bool:
    """A summon or a controlled subject, of which a Shaper can have one."""
    own = {each.name for each in fight[shaper].ongoing}
    return any(
        (each.summoner == shaper and not each.dead)
        or any(it.role is Role.CONTROLLED and it.name in own for it in each.ongoing)
        for each in fight.fighters
        if each.name != shaper
    )


def summoned(fight: Fight, by: str, shaping: Shaping, magic: Ongoing) -> Fight:
    """It lasts as long as that `magic` does."""
    shaper, being, form = fight[by], being_from(shaping), shaping.cells[0].form
    if being is None:
        return fight
    require_room(fight, 1)
    blow = Weapon("Strike", parse_dice(being.damage), Size[being.size.upper()], Use.UNARMED)
    fighter = Fighter(
        by[: LONGEST_NAME - len(_TITLE)] + _TITLE,
        being.hp,
        shaper.party,
        unarmed=being.skill,
        dodge=being.skill,
        resilience=being.skill,
        persistence=being.skill,
        weapons=(blow,),
        ap=being.ap,
        body=Body.CONJURED,
        mindless=form is not Form.FLESH,
        soulless=True,
        reminders=_REMINDERS.get(form, ()),
        summoner=by,
        ongoing=(magic,),
        had_turn=shaper.had_turn,
    )
    [fighter] = Join((fighter,)).arrivals(fight)
    fight = fight.ordered(behind_shapers([*fight.fighters, fighter]))
    return fight.telling(f"{fighter.name} joins, to act straight after {by}: {being}.")
