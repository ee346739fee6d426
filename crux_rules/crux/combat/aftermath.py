"""The end of a fight, and who goes on to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from crux_rules.crux.combat.conditions import risen, run_out
from crux_rules.crux.combat.fight import Event, Fight
from crux_rules.crux.combat.fighters import Fighter, Surge
from crux_rules.crux.combat.rounds import Join, refreshed
from crux_rules.crux.combat.upkeep import outlasting
from crux_rules.crux.combat.wounds import healed
from crux_rules.crux.magic.ongoing import A_SCENE


@dataclass(frozen=True)
class End(Event):
    """The scene is over, so timed conditions and Prone end, and those whom a Hero Point saved wake.

    `spared` has the changes that take this fight back off any card that is to be left alone.
    `returned` has those that follow for other cards, such as a potion that is no longer drunk.
    """

    spared: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    returned: Mapping[str, Mapping[str, int]] | None = None

    def stood(self, fighter: Fighter) -> Fighter:
        return risen(fighter)

    def happen(self, fight: Fight) -> Fight:
        fight = run_out(fight.telling("The fight ends."), lambda _: True)
        fight = fight.ordered(outlasting(each, A_SCENE) for each in fight.fighters)
        woken = [healed(each, 1) for each in fight.fighters if each.wakes]
        told = [f"{each.name} wakes on 1 HP." for each in woken]
        fight = replace(fight.having(*woken), over=True, turn=None, newly_wounded=())
        return fight.ordered(map(self.stood, fight.fighters)).telling(*told)


@dataclass(frozen=True)
class NewFight(Event):
    """Clears the field for these fighters. It needs nothing that went before."""

    follows_the_end = True
    fighters: tuple[Fighter, ...] = ()
    # Tells this fight from any other that begins with the same fighters.
    seed: int = 0

    def happen(self, fight: Fight) -> Fight:
        if not self.fighters:
            return Fight(told=("The field is cleared.",))
        return Join(tuple(map(rested, self.fighters))).happen(Fight(told=("A new fight.",)))


def rested(fighter: Fighter) -> Fighter:
    """With their wounds, and whatever else a card keeps, but nothing more of the last fight."""
    return replace(
        refreshed(fighter),
        initiative=None,
        usual_initiative=None,
        two_hands=False,
        timers=(),
        last_target="",
        aims_at="",
        reloads_in=0,
        rallied=False,
        roll_off=(),
        slowed=0,
        knocked_out=False,
        braced=False,
        prone=fighter.prone and bool(fighter.card),
        surge=Surge.NONE if fighter.surge is Surge.NONE else Surge.READY,
        surge_has_bled=False,
        burnt=False,
    )


def survivors(fight: Fight) -> tuple[Fighter, ...]:
    party = (each for each in fight.fighters if each.party and not each.is_crew)
    return tuple(rested(each) for each in party if not each.dead)


def fallen_foes(fight: Fight) -> list[Fighter]:
    """A summon leaves nothing to plunder."""
    everyone = (*fight.fighters, *fight.departed)
    return [each for each in everyone if not (each.party or each.is_up or each.summoner)]
