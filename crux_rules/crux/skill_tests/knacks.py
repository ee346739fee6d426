"""The Talents that change the dice of a test, when the situation is the one that they are for."""

from collections.abc import Collection

from crux_rules.crux.characters import talents as book
from crux_rules.crux.characters.talents import Talent

# Each drops one Penalty die, once Bonus and Penalty dice have cancelled and before the cap.
DROP_A_DIE = (
    book.ATHLETICS_EXPERTISE,
    book.CLOSE_QUARTERS_KNACK,
    book.COMMANDING_PRESENCE,
    book.DECEPTION_EXPERTISE,
    book.SILVER_TONGUE,
    book.TERRAIN_EXPERTISE,
    book.TRACKER,
    book.WEAPON_EXPERTISE,
)
KNACKS = (*DROP_A_DIE, book.SILENT_STEP)
CASTING_TALENTS = (book.STEADY_CASTING, book.SHAPING_EXPERTISE)


def is_knack_for(talent: Talent, skill: str) -> bool:
    """Each helps the skill that it is bought with. Weapon Expertise is counted in a swing."""
    return talent in DROP_A_DIE and talent is not book.WEAPON_EXPERTISE and skill in talent.skills


def knack_dice(
    dice: int, own: Collection[Talent], opponents: Collection[Talent] = ()
) -> dict[Talent, int]:
    """What each Talent adds to a total of `dice`. Dropping a Penalty die never gives a Bonus."""
    added = {book.SILENT_STEP: book.SILENT_STEP_DICE} if book.SILENT_STEP in opponents else {}
    for talent in DROP_A_DIE:
        if talent in own:
            added[talent] = int(dice + sum(added.values()) < 0)
    return added


def casting_dice(
    dice: int, overreach: int, talents: Collection[Talent], *, hampered: bool
) -> dict[Talent, int]:
    """The same for a casting roll, whose `dice` include its `overreach` Penalty dice.

    `hampered` is whether any of them comes from being Wounded or in a grapple.
    """
    added = {book.STEADY_CASTING: int(hampered)} if book.STEADY_CASTING in talents else {}
    if book.SHAPING_EXPERTISE in talents:
        added[book.SHAPING_EXPERTISE] = int(dice + sum(added.values()) < overreach)
    return added
