"""A character's derived attributes."""

from dataclasses import dataclass, field

from crux_rules.crux.characters.epic import Epic
from crux_rules.crux.characters.races import (
    CON,
    DEX,
    HIGHEST_SCORE,
    INT,
    POW,
    SIZ,
    STR,
    Characteristic,
    Race,
    Scores,
)
from crux_rules.crux.rounding import half
from crux_rules.errors import require_between
from crux_rules.reading.dice import parse_dice

# By STR + SIZ. Past the last row, each further DAMAGE_STEP adds one more D6.
DAMAGE_MODIFIERS = {
    range(1, 11): "-1D6",
    range(11, 16): "-1D4",
    range(16, 26): "+0",
    range(26, 31): "+1D4",
    range(31, 46): "+1D6",
    range(46, 61): "+2D6",
}
DAMAGE_STEP = 15

HERO_POINTS = 2
STARTING_SP = parse_dice("4D6 × 10")


def damage_modifier(str_plus_siz: int) -> str:
    require_between("STR + SIZ", str_plus_siz, 1, 2 * HIGHEST_SCORE)
    for totals, modifier in DAMAGE_MODIFIERS.items():
        if str_plus_siz in totals:
            return modifier
    return f"+{(str_plus_siz - 1) // DAMAGE_STEP - 1}D6"


def hit_points(scores: Scores) -> int:
    return half(scores[SIZ] + scores[CON])


def combat_order(scores: Scores, armour_enc: int) -> int:
    return half(scores[DEX] + scores[INT]) - armour_enc


def major_wound_level(hp: int) -> int:
    return half(hp)


@dataclass(frozen=True)
class Character:
    """`armour_ap` and `armour_enc` are those of the armour as this character wears it."""

    race: Race
    scores: Scores
    epic: Epic = field(default_factory=Epic)
    armour_ap: int = 0
    armour_enc: int = 0

    def __post_init__(self) -> None:
        for each in Characteristic:
            require_between(each.name, self.scores[each], 1, HIGHEST_SCORE)

    @property
    def hp(self) -> int:
        return self.scores[SIZ] + self.scores[CON] if self.epic.hp else hit_points(self.scores)

    @property
    def mwl(self) -> int:
        return major_wound_level(self.hp)

    @property
    def pp(self) -> int:
        return self.scores[POW]

    @property
    def damage_modifier(self) -> str:
        return damage_modifier(self.scores[STR] + self.scores[SIZ])

    @property
    def combat_order(self) -> int:
        return combat_order(self.scores, self.armour_enc)

    @property
    def carrying_capacity(self) -> int:
        return self.scores[STR] + self.scores[SIZ]

    @property
    def ap(self) -> int:
        return self.armour_ap + self.race.natural_ap

    @property
    def ip(self) -> int:
        """Improvement Points to spend, once the innate abilities are paid for."""
        return self.epic.starting_ip - self.race.ability_ip
