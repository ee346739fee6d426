"""Magic that lasts, as a family of numbers in the history of its caster and of its subjects."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum

from crux_rules.crux.magic.dials import INDEFINITE
from crux_rules.crux.magic.outcomes import Effect
from crux_rules.crux.magic.spells import HeldItem
from crux_rules.history import Tracker, members

MAGIC = Tracker("magic:", "Ongoing magic", 0, 0, 99, optional=True)
# On the card of an item that has no charges to lose.
DISPELLED = Tracker("dispelled", "Dispelled", 0, 0, 1, condition=True, optional=True)
# Hours rested since each casting, which count towards its Duration.
RESTED = Tracker("rested:", "", 0, 0, 999)
# The card of the item that each casting came from, so that the item can be renamed.
FROM_ITEM = Tracker("item:", "", 0, 0, 1)
# Durations.
A_SCENE, TO_A_FULL_REST, A_WEEK = 1, 2, 3


class Role(Enum):
    """What the magic is to someone, and so what its number counts."""

    SUSTAINED = "Magnitude"
    CONCENTRATION = "Magnitude, concentrating"
    WORN = "PP committed"
    EFFECT = "in effect"
    SUMMONED = "summoned"
    SPEED = "Intensity of speed"
    RESERVE = Effect.RESERVE.value
    PHYSICAL_WARD = Effect.PHYSICAL_WARD.value
    ELEMENTAL_WARD = Effect.ELEMENTAL_WARD.value
    DOUBLE_WARD = Effect.DOUBLE_WARD.value
    SPIRITUAL_WARD = Effect.SPIRITUAL_WARD.value
    ASLEEP = "Asleep"
    PARALYSED = "Paralysed"
    BLINDED = "Blinded"
    UNSEEN = "Unseen"
    CONTROLLED = "Controlled"


# A subject also has the condition of this name, until the magic ends.
CONDITIONS = (Role.ASLEEP, Role.PARALYSED, Role.BLINDED, Role.UNSEEN, Role.CONTROLLED)
_SUSTAINING = (Role.SUSTAINED, Role.CONCENTRATION)
# This starts the brackets in the name of a Trigger that has yet to fire.
WAITING = "waiting"
_KEY = re.compile(rf"(.+) \[D([0-5]), ({'|'.join(each.value for each in Role)})\]", re.DOTALL)
# The names of a spell and of its subjects may have brackets of their own.
_SPELL = re.compile(rf"(.+) \((?:{WAITING}|on |rolled \d)")


@dataclass(frozen=True)
class Ongoing:
    """One casting has the same `name` wherever it is kept: Stone Skin (on Ana, rolled 34)."""

    name: str
    duration: int
    role: Role
    amount: int
    hours_rested: int = 0
    item: str = ""

    @property
    def key(self) -> str:
        return f"{MAGIC.name}{self.name} [D{self.duration}, {self.role.value}]"

    @property
    def state(self) -> dict[str, int]:
        """What a card keeps of it."""
        rested = {RESTED.name + self.name: self.hours_rested} if self.hours_rested else {}
        item = {f"{FROM_ITEM.name}{self.item}: {self.name}": 1} if self.item else {}
        return {self.key: self.amount} | rested | item

    @property
    def spell(self) -> str:
        return spell_in(self.name)

    def comes_from(self, item: HeldItem) -> bool:
        """An NPC's item has no card, and is known by its name."""
        return self.item == item.card if self.item else self.spell == item.spell.name

    @property
    def is_waiting(self) -> bool:
        return self.name.startswith(f"{self.spell} ({WAITING}")

    @property
    def waits_on(self) -> str:
        """Whom a Trigger was armed on, such as "Ana and Bo". It is empty for a spot or a crowd."""
        found = re.search(rf"\({WAITING}, on (.+?)(, rolled \d+)?(, number \d+)?\)$", self.name)
        return found[1] if found and not found[1].isdecimal() else ""

    def is_armed_on(self, who: str) -> bool:
        one, every = (f", {each}, ".replace(" and ", ", ") for each in (who, self.waits_on))
        return one in every

    @property
    def roll(self) -> int | None:
        """The stored casting roll."""
        found = re.search(r"rolled ([0-9]+)[^(]*$", self.name)
        return int(found[1]) if found else None

    @property
    def is_shown(self) -> bool:
        """Whether the spell's name is among its subject's conditions, which are passing things."""
        return self.role not in (*_SUSTAINING, *CONDITIONS) and self.duration < INDEFINITE

    @property
    def has_size(self) -> bool:
        return self.role not in (Role.EFFECT, Role.SPEED, *CONDITIONS)

    @property
    def active(self) -> int:
        """Its share of the active total."""
        return self.amount * (self.role in _SUSTAINING)

    @property
    def committed(self) -> int:
        """What it takes off maximum PP."""
        if self.role is Role.WORN:
            return self.amount
        return self.active * (self.duration >= INDEFINITE)


def spell_in(name: str) -> str:
    """A casting's name, less its subjects and its roll."""
    found = _SPELL.match(name)
    return found[1] if found else name.rpartition(" (")[0] or name


def ongoing_in(values: Mapping[str, int]) -> tuple[Ongoing, ...]:
    found = ((_KEY.fullmatch(key), amount) for key, amount in members(MAGIC.name, values).items())
    rested, sources = members(RESTED.name, values), members(FROM_ITEM.name, values)
    items = {name: card for card, _, name in (each.partition(": ") for each in sources)}
    return tuple(
        Ongoing(
            key[1], int(key[2]), Role(key[3]), amount, rested.get(key[1], 0), items.get(key[1], "")
        )
        for key, amount in found
        if key
    )


def ward_ap(ongoing: Iterable[Ongoing], against: Role) -> int:
    """The strongest Ward against one class of harm."""
    roles = (against,) if against is Role.SPIRITUAL_WARD else (against, Role.DOUBLE_WARD)
    return max((each.amount for each in ongoing if each.role in roles), default=0)
