"""Steps that were saved before their rules were corrected. They replay as played."""

from dataclasses import dataclass, replace

from crux_rules.crux.combat.aftermath import End
from crux_rules.crux.combat.attacks import Defence, Strike
from crux_rules.crux.combat.exchanges import Attack, Exchange, Reaction, dice_on
from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.combat.rounds import Delay


@dataclass(frozen=True)
class UncorrectedDelay(Delay):
    def goes_back_to(self, fighter: Fighter) -> None:
        """The new place was kept for good."""


@dataclass(frozen=True)
class UncorrectedEnd(End):
    def stood(self, fighter: Fighter) -> Fighter:
        """The prone stayed down."""
        return fighter


@dataclass(frozen=True)
class UncorrectedAttack(Attack):
    def exchange(self, fight: Fight) -> Exchange:
        return _Exchange(fight, self)


class _Strike(Strike):
    @property
    def critical_damage(self) -> int:
        return max(0, self.damage.highest) + max(0, self.modifier.highest)


class _Exchange(Exchange):
    def defence_dice(self, reaction: Reaction) -> dict[str, int]:
        """Lying prone cost a defender nothing."""
        standing = replace(self.defender(reaction), prone=False)
        return dice_on(
            reaction, standing, self.weapon.use, self.attack.defence_dice, self.attack.expert_parry
        )

    def strike(self) -> Strike:
        strike = super().strike()
        return _Strike(**{name: getattr(strike, name) for name in Strike.__dataclass_fields__})

    @property
    def reaction(self) -> Reaction:
        """A Flex weapon was never in the off hand, so a Parry may be with an item now stowed."""
        for item in self.target.attacks:
            for off_hand in (False, True):
                if (parry := Reaction(Defence.PARRY, item, off_hand)).name == self.attack.defence:
                    return parry
        return super().reaction

    def having_attacked(self) -> Fighter:
        return replace(super().having_attacked(), two_hands=False)
