"""The numbers of character creation that the Epic options change."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Epic:
    """Which Epic options are in play. With none, these are the ordinary rules."""

    hp: bool = False
    characteristics: bool = False
    skills: bool = False
    ip: bool = False

    @property
    def characteristic_points(self) -> int:
        return 35 if self.characteristics else 30

    @property
    def creation_cap(self) -> int:
        return 21 if self.characteristics else 18

    @property
    def most_on_a_skill(self) -> int:
        return 50 if self.skills else 30

    @property
    def extra_ip(self) -> int:
        return 6 if self.ip else 0
