"""The rows of the plunder table."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from crux_rules.crux.magic.enchantments import ItemGrade
from crux_rules.dice import Dice
from crux_rules.reading.dice import parse_dice


class Coin(Enum):
    """Each is worth this many SP."""

    CP = Fraction(1, 10)
    SP = Fraction(1)
    GP = Fraction(10)


@dataclass(frozen=True)
class Purse:
    """Coin, or `goods` that are worth as much."""

    dice: Dice
    coin: Coin
    goods: bool = False

    def __str__(self) -> str:
        return self.holding(str(self.dice))

    def holding(self, amount: str) -> str:
        return f"{'goods worth ' * self.goods}{amount} {self.coin.name}"


@dataclass(frozen=True)
class Find:
    """Enchantments that may be there. The chance is `percent`, plus POW × `pow_times`."""

    grade: ItemGrade
    count: Dice
    percent: int = 100
    pow_times: int = 0
    supernatural_only: bool = False

    def __str__(self) -> str:
        items = f"{self.count} {self.grade.value}"
        chances = [f"{self.percent}%"] if self.percent or not self.pow_times else []
        if self.pow_times:
            chances.append(f"POW×{self.pow_times}%" if self.pow_times > 1 else "POW%")
        chance = f"{' + '.join(chances)}: " if self.percent < 100 else ""
        return chance + items + ", if supernatural" * self.supernatural_only


@dataclass(frozen=True)
class Hoard:
    name: str
    purses: tuple[Purse, ...] = ()
    finds: tuple[Find, ...] = ()
    unique_item: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.purses or self.finds or self.unique_item)

    @property
    def has_goods(self) -> bool:
        return any(purse.goods for purse in self.purses)

    @property
    def depends_on_pow(self) -> bool:
        return any(find.pow_times for find in self.finds)

    @property
    def depends_on_supernatural(self) -> bool:
        return any(find.supernatural_only for find in self.finds)


def _purses(**dice: str) -> tuple[Purse, ...]:
    return tuple(Purse(parse_dice(each), Coin[coin]) for coin, each in dice.items())


_MINOR, _MAJOR = ItemGrade.MINOR, ItemGrade.MAJOR
_D4, _D6 = parse_dice("1D4"), parse_dice("1D6")

HOARDS = {
    0: Hoard("Nothing"),
    1: Hoard("Picked up by chance", _purses(CP="1D6"), (Find(_MINOR, parse_dice("1"), percent=5),)),
    2: Hoard(
        "A rainy-day fund",
        _purses(SP="5D20", GP="1D10"),
        (Find(_MINOR, _D4, 0, pow_times=1, supernatural_only=True),),
    ),
    3: Hoard(
        "Deliberate savings",
        _purses(SP="5D100", GP="3D20"),
        (Find(_MINOR, _D4, 0, pow_times=2, supernatural_only=True),),
    ),
    4: Hoard(
        "A true hoard",
        _purses(SP="10D100", GP="1D100"),
        (Find(_MINOR, _D6, 0, pow_times=3), Find(_MAJOR, _D4, 0, pow_times=1)),
    ),
    5: Hoard(
        "A minor lord's wealth",
        (Purse(parse_dice("1D6 × 1,000"), Coin.SP, goods=True),),
        (Find(_MINOR, _D6), Find(_MAJOR, _D6, 0, pow_times=3)),
    ),
    6: Hoard(
        "A king's wealth",
        _purses(SP="1D4 × 1,000,000"),
        (Find(_MINOR, parse_dice("2D10")), Find(_MAJOR, parse_dice("1D8"))),
        unique_item=True,
    ),
}
