"""Healing and rest: treatment, and the HP, PP and Fatigue that come back with time."""

from dataclasses import dataclass, replace
from enum import Enum

from crux_rules.crux.characters.attributes import major_wound_level
from crux_rules.crux.rounding import divide
from crux_rules.errors import RulesError
from crux_rules.reading.dice import parse_dice

TREATMENT = parse_dice("1D4")
SURGERY_HP = 1
NO_KIT_DICE = -2
HEALING_KIT = "Healing Kit"
KIT_USES = 5

DAY_HOURS = 24
CON_AN_HP = 4
# Each whole spell of rest gives back one share of maximum PP.
PP_SPELL_HOURS = 2
PP_SHARES = 4
FULL_REST_HOURS = 8
# Less CON, the hours that clear Fatigued or Exhausted.
FATIGUE_HOURS = 20


class Wound(Enum):
    NONE = "Not Wounded"
    AWAITS_SURGERY = "Wounded, no Surgery yet"
    HAD_SURGERY = "Wounded, after Surgery"


def hp_a_day(con: int) -> int:
    return max(1, divide(con, CON_AN_HP))


def hours_to_clear_fatigue(con: int) -> int:
    return max(1, FATIGUE_HOURS - con)


def pp_regained(maximum: int, hours: int) -> int:
    """`maximum` is POW, less any PP that are committed."""
    if hours >= FULL_REST_HOURS:
        return maximum
    return min(maximum, hours // PP_SPELL_HOURS * divide(maximum, PP_SHARES))


@dataclass(frozen=True)
class Patient:
    """Someone alive and stable. `tired` is Fatigued or Exhausted, which clear in the same time.

    `unhealing` of the lost HP are from hunger, thirst, exposure or a disease that still goes on.
    """

    con: int
    hp: int
    max_hp: int
    wound: Wound = Wound.NONE
    pp: int = 0
    max_pp: int = 0
    tired: bool = False
    unhealing: int = 0
    # A Field Surgeon's Surgery ends Wounded at once, whatever the HP.
    field_surgeon: bool = False

    def __post_init__(self) -> None:
        if not (0 <= self.hp <= self.max_hp and 0 <= self.pp <= self.max_pp):
            raise RulesError("HP and PP run from 0 to their maximum.")

    @property
    def days_to_heal(self) -> int | None:
        """None if rest alone cannot do it."""
        return self._days_to(self.max_hp)

    @property
    def days_wounded(self) -> int | None:
        """How long Wounded will last. None if rest alone cannot end it."""
        if self.wound is Wound.NONE or (self.wound is Wound.HAD_SURGERY and self.field_surgeon):
            return 0
        return self._days_to(major_wound_level(self.max_hp) + 1)

    def after_surgery(self) -> "Patient":
        if self.wound is not Wound.AWAITS_SURGERY:
            raise RulesError("Surgery is for the Wounded who have not had it.")
        return replace(self, wound=Wound.HAD_SURGERY).healed(SURGERY_HP)

    def healed(self, hp: int) -> "Patient":
        """Wounded ends after Surgery, once HP are above the Major Wound Level."""
        hp = min(self.max_hp, self.hp + hp)
        mended = self.wound is Wound.HAD_SURGERY and (
            self.field_surgeon or hp > major_wound_level(self.max_hp)
        )
        return replace(self, hp=hp, wound=Wound.NONE if mended else self.wound)

    def rested(self, hours: int) -> "Patient":
        """After one unbroken rest."""
        return replace(
            self.healed(min(self._healable, hours // DAY_HOURS * hp_a_day(self.con))),
            pp=min(self.max_pp, self.pp + pp_regained(self.max_pp, hours)),
            tired=self.tired and hours < hours_to_clear_fatigue(self.con),
        )

    @property
    def _healable(self) -> int:
        if self.wound is Wound.AWAITS_SURGERY:
            return 0
        return max(0, self.max_hp - self.hp - self.unhealing)

    def _days_to(self, hp: int) -> int | None:
        needed = max(0, hp - self.hp)
        if self.wound is Wound.AWAITS_SURGERY or needed > self._healable:
            return None
        return -(-needed // hp_a_day(self.con))
