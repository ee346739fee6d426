"""The numbers of character creation, and the Epic options that raise them."""

from dataclasses import dataclass

from crux_rules.house_rules import BOOK, Column, HouseNumber, HouseRules

_POINT_BUY = "gm-tools/fantasy-races/#starting-characteristics"

CREATION_POINTS = HouseNumber(
    "creation_points", 30, Column("Characteristic points at creation", high=200), _POINT_BUY
)
CREATION_CAP = HouseNumber(
    "creation_cap", 18, Column("Highest bought characteristic", low=7, high=90), _POINT_BUY
)
SKILL_CAP = HouseNumber(
    "skill_cap",
    30,
    Column("Most points on one skill at creation", low=1, high=80),
    "basics/characters/#skills",
)
STARTING_IP = HouseNumber(
    "starting_ip",
    10,
    Column("Starting Improvement Points", high=200, unit="IP"),
    "gm-tools/fantasy-races/#racial-abilities",
)

# What the Epic options add, whether or not a house rule has changed the base number.
EPIC_POINTS = 5
EPIC_CAP = 3
EPIC_SKILL_CAP = 20
EPIC_IP = 6


@dataclass(frozen=True)
class Epic:
    """Which Epic options are in play. With none, these are the ordinary rules."""

    hp: bool = False
    characteristics: bool = False
    skills: bool = False
    ip: bool = False
    house: HouseRules = BOOK

    @classmethod
    def all(cls, house: HouseRules = BOOK) -> "Epic":
        return cls(hp=True, characteristics=True, skills=True, ip=True, house=house)

    @property
    def in_play(self) -> bool:
        return self.hp or self.characteristics or self.skills or self.ip

    @property
    def characteristic_points(self) -> int:
        return self.house.number(CREATION_POINTS) + EPIC_POINTS * self.characteristics

    @property
    def creation_cap(self) -> int:
        return self.house.number(CREATION_CAP) + EPIC_CAP * self.characteristics

    @property
    def most_on_a_skill(self) -> int:
        return self.house.number(SKILL_CAP) + EPIC_SKILL_CAP * self.skills

    @property
    def extra_ip(self) -> int:
        return EPIC_IP * self.ip

    @property
    def starting_ip(self) -> int:
        return self.house.number(STARTING_IP) + self.extra_ip
