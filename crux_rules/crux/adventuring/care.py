"""Treatment, rest and Fatigue between fights, and what a character's card keeps of them."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum

from crux_rules.crux.adventuring.recovery import (
    DAY_HOURS,
    FULL_REST_HOURS,
    SURGERY_HP,
    Patient,
    Wound,
)
from crux_rules.crux.combat.fighters import DYING_ROUNDS, Fatigue, Fighter
from crux_rules.crux.combat.harm import require_living
from crux_rules.crux.combat.upkeep import without_magic
from crux_rules.crux.combat.wounds import consistent, healed, stabilised
from crux_rules.crux.magic.ongoing import A_SCENE, A_WEEK, TO_A_FULL_REST, Ongoing
from crux_rules.crux.skill_tests.d100 import Grade
from crux_rules.errors import RulesError
from crux_rules.history import Tracker

# Practised Hands can try again after one failure.
_MOST_TRIES = 2
# The rest after which magic of each Duration has run out.
_HOURS_TO_OUTLAST = {A_SCENE: 0, TO_A_FULL_REST: FULL_REST_HOURS, A_WEEK: 7 * DAY_HOURS}

CARE_TRACKERS = (
    # Tries at ordinary treatment since the last full rest. A success uses them all.
    Tracker("tended", "", 0, 0, _MOST_TRIES),
    Tracker("wakes", "", 0, 0, 1),
    # The round in which they dropped has yet to end, and is not one of the three.
    Tracker("just_dropped", "", 0, 0, 1),
)


class Care(Enum):
    STABILISING = "Stabilising"
    TREATMENT = "Treatment"
    SURGERY = "Surgery"


def in_care(fighter: Fighter, state: Mapping[str, int]) -> Fighter:
    """With what a fight would remember for them, taken from their card instead."""
    dying = fighter.dying + state["just_dropped"] * (fighter.dying == DYING_ROUNDS)
    wakes = bool(state["wakes"]) and not dying
    return consistent(replace(fighter, dying=dying, wakes=wakes))


def state_in_care(fighter: Fighter) -> dict[str, int]:
    return {"wakes": int(fighter.wakes), "just_dropped": int(fighter.dying > DYING_ROUNDS)}


def care_needed(patient: Fighter) -> Care:
    if require_living(patient).bleeding or patient.dying:
        return Care.STABILISING
    if patient.wounded and patient.treated:
        raise RulesError("Surgery has been done. Now only rest or magic will help.")
    if not (patient.wounded or patient.lost):
        raise RulesError(f"{patient.name} is unhurt.")
    return Care.SURGERY if patient.wounded else Care.TREATMENT


def cared_for(patient: Fighter, care: Care, hp: int, *, skilled: bool) -> Fighter:
    """After a Healing success. `skilled` Surgery is a Field Surgeon's, and `hp` are treatment's."""
    if care is Care.STABILISING:
        return stabilised(patient)
    if care is Care.TREATMENT:
        return healed(patient, hp)
    after = healed(patient, SURGERY_HP, surgery=True)
    return replace(after, wounded=False, treated=False) if skilled else after


def require_a_try(state: Mapping[str, int], *, practised: bool) -> None:
    if state["tended"] >= (_MOST_TRIES if practised else 1):
        raise RulesError("Ordinary treatment has been tried since the last full rest.")


def try_used(state: Mapping[str, int], *, works: bool) -> dict[str, int]:
    return {"tended": _MOST_TRIES - state["tended"] if works else 1}


def patient_of(fighter: Fighter, con: int, pp: int, max_pp: int) -> Patient:
    if require_living(fighter).bleeding or fighter.dying:
        raise RulesError("No one can rest while Bleeding or Dying. Be stabilised first.")
    wound = Wound.HAD_SURGERY if fighter.treated else Wound.AWAITS_SURGERY
    wound = wound if fighter.wounded else Wound.NONE
    tired = bool(fighter.fatigue)
    return Patient(con, fighter.hp, fighter.max_hp, wound, min(pp, max_pp), max_pp, tired)


def hours_left(magic: Ongoing) -> int | None:
    """The rest that would end it, unless none would."""
    lasts = _HOURS_TO_OUTLAST.get(max(A_SCENE, magic.duration))
    return None if lasts is None else lasts - magic.hours_rested


def _with_older_magic(fighter: Fighter, hours: int) -> Fighter:
    ongoing = tuple(
        each if hours_left(each) is None else replace(each, hours_rested=each.hours_rested + hours)
        for each in fighter.ongoing
    )
    over = [each.name for each in ongoing if (left := hours_left(each)) is not None and left <= 0]
    return without_magic(replace(fighter, ongoing=ongoing), over)


def after_rest(fighter: Fighter, rested: Patient, hours: int) -> Fighter:
    return consistent(
        replace(
            _with_older_magic(fighter, hours),
            spent_pp=fighter.max_pp - rested.pp,
            magically_healed=fighter.magically_healed and hours < FULL_REST_HOURS,
            lost=fighter.max_hp - rested.hp,
            wounded=rested.wound is not Wound.NONE,
            treated=rested.wound is Wound.HAD_SURGERY,
            fatigue=fighter.fatigue if rested.tired else Fatigue.FRESH,
            prone=False,
        )
    )


def after_fatigue_test(fighter: Fighter, grade: Grade) -> tuple[Fighter, bool]:
    """Also says whether they pass out, to wake Fatigued."""
    if grade.succeeded:
        return fighter, False
    faints = grade is Grade.FUMBLE or fighter.fatigue is Fatigue.EXHAUSTED
    fatigue = Fatigue.FATIGUED if faints else Fatigue(fighter.fatigue + 1)
    return replace(fighter, fatigue=fatigue), faints
