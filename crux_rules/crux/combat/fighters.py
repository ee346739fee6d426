"""A fighter: what they bring to a fight, and how they stand in it."""

from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import TypeVar

from crux_rules.crux.adventuring.load import OVERLOADED_DICE
from crux_rules.crux.characters.attributes import major_wound_level
from crux_rules.crux.characters.conditions import GRAPPLED_DICE, penalties_of
from crux_rules.crux.characters.talents import STANCE_AP, Talents
from crux_rules.crux.combat.weapons import NO_DICE, UNARMED, Hands, Use, Weapon, require_damage
from crux_rules.crux.magic.ongoing import Ongoing, Role, ward_ap
from crux_rules.crux.magic.spells import HeldItem, Shaper
from crux_rules.crux.npcs.usual import USUAL_COMBAT_ORDER, USUAL_HP
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL
from crux_rules.dice import Dice
from crux_rules.errors import RulesError, require_between

MOST_HP = 9_999
MOST_POINTS = 999
MOST_WEAPONS = 12
MOST_NOTES = 8
LONGEST_NAME = 60
DYING_ROUNDS = 3
ORDER_LOST_TO_FATIGUE = 3
RALLY_DICE = 1

_T = TypeVar("_T")


def copied(original: _T, **changes: object) -> _T:
    """`dataclasses.replace` without its checks, for what a long log does at every step."""
    copy = object.__new__(type(original))
    vars(copy).update(vars(original), **changes)
    return copy


class Body(Enum):
    LIVING = "Living"
    # Undead, Constructs and Elementals can be Wounded, but are never Bleeding or Dying.
    NONLIVING = "Does not bleed"
    CONJURED = "Conjured"
    # Its `max_hp` and `lost` count PP. It is never Wounded, and at 0 it is banished.
    INCORPOREAL = "Incorporeal"

    @property
    def points(self) -> str:
        return "PP" if self is Body.INCORPOREAL else "HP"

    @property
    def death(self) -> str:
        return {Body.LIVING: "Dead", Body.INCORPOREAL: "Banished"}.get(self, "Destroyed")


class Fatigue(IntEnum):
    """Each step is one Penalty die, and 3 off Combat Order."""

    FRESH = 0
    FATIGUED = 1
    EXHAUSTED = 2


class Surge(Enum):
    """Where a fighter stands with Adrenaline Surge, which works once in a combat."""

    NONE = "Does not have it"
    READY = "Ready"
    # Begun in their own turn, it outlasts that turn.
    BEGUN = "Begun this turn"
    RUNNING = "Running"
    SPENT = "Used"


class Effect(Enum):
    """A condition that the rules define, and that a card keeps among those in the GM's words."""

    UNCONSCIOUS = "Unconscious"
    ASLEEP = "Asleep"
    PARALYSED = "Paralysed"
    GRAPPLED = "Grappled"
    BLINDED = "Blinded"
    UNSEEN = "Unseen"
    UNAWARE = "Unaware"


@dataclass(frozen=True)
class Timer:
    """A `condition` ends in this `round`: as the `turn` of that fighter comes, or else with it."""

    condition: str
    round: int
    turn: str | None = None
    # The lesser condition that it took the place of, and gives way to.
    then: str = ""


@dataclass(frozen=True)
class Supply:
    """A number on a card that counts gear, by its name there."""

    key: str
    count: int


@dataclass(frozen=True)
class Fighter:
    """The defaults are a minor NPC's. Weapons' minimums count only for scores that are known."""

    name: str
    max_hp: int = USUAL_HP
    party: bool = False
    order: int = USUAL_COMBAT_ORDER
    dex: int = 10
    strength: int | None = None
    # Which of "STR" and "DEX" an NPC's line gives. A character has a `strength`, and knows both.
    stated: tuple[str, ...] = ()
    close: int = 50
    ranged: int = 50
    unarmed: int = 50
    dodge: int = 30
    healing: int = 20
    modifier: Dice = NO_DICE
    weapons: tuple[Weapon, ...] = ()
    ap: int = 0
    ward: int = 0
    body: Body = Body.LIVING
    # No other weapon harms them, though fire and magic do.
    needs_silver: bool = False
    mindless: bool = False
    soulless: bool = False
    # `order` already counts Quick Reflexes.
    talents: Talents = ()
    # What numbered creatures have in common: the Pirate of Pirate 3.
    kind: str = ""
    # For whoever keeps the cards: this fighter's card, their prefix among its creatures, and a
    # hash of the build that their figures came from.
    card: str = ""
    creature: str = ""
    build: str = ""
    # The name that the card gave them, by which to tell that it has changed.
    card_name: str = ""
    # For one from the bestiary: its name there, and the abilities that are left to the GM.
    profile: str = ""
    reminders: tuple[str, ...] = ()
    # The names of its weapons, in the order that it attacks with them.
    multiattack: tuple[str, ...] = ()
    # Each skill is here once for each rank of Exceptional Skill in it.
    exceptional: tuple[str, ...] = ()
    regeneration: Dice = NO_DICE
    overloaded: bool = False
    # One of a ship's crew, who is with the party for one boarding.
    is_crew: bool = False
    # The Shaper who made it, and whose turn its own follows.
    summoner: str = ""
    resilience: int = 30
    persistence: int = 30
    # With 0, their PP are not counted.
    max_pp: int = 0
    shaper: Shaper | None = None
    items: tuple[HeldItem, ...] = ()

    supplies: tuple[Supply, ...] = ()
    spent_pp: int = 0
    # The magic that they sustain, and any that is upon them.
    ongoing: tuple[Ongoing, ...] = ()
    # Damaged while concentrating, they have yet to test Persistence.
    shaken: bool = False
    # Since their last full rest.
    magically_healed: bool = False

    lost: int = 0
    reserve: int = 0
    hero_points: int = 0
    wounded: bool = False
    # Surgery has been done, so Wounded ends once HP are above the Major Wound Level.
    treated: bool = False
    bleeding: bool = False
    # How many more times a round must end for them to die.
    dying: int = 0
    dead: bool = False
    wakes: bool = False
    fatigue: Fatigue = Fatigue.FRESH
    prone: bool = False
    # Subdued. It lasts for this fight, or until they take damage.
    knocked_out: bool = False
    # In Defensive Stance, until their next turn begins.
    braced: bool = False
    surge: Surge = Surge.NONE
    surge_has_bled: bool = False
    # Fire has damaged them since their last turn began, which stops Regeneration.
    burnt: bool = False
    notes: tuple[str, ...] = ()
    # What the rules make of those notes. Change both through `conditions.py`.
    effects: tuple[Effect, ...] = ()
    timers: tuple[Timer, ...] = ()
    # The name of the weapon in hand. With none, it is the first.
    wielding: str = ""
    # Both hands are on it, if it is a Flex weapon.
    two_hands: bool = False
    last_target: str = ""
    last_weapon: str = ""
    aims_at: str = ""
    # The round that it takes to reload the Heavy Crossbow that they have shot.
    reloads_in: int = 0
    # Until their next test, or the end of their next turn.
    rallied: bool = False

    initiative: int | None = None
    # While they Delay, the initiative that they go back to.
    usual_initiative: int | None = None
    roll_off: tuple[int, ...] = ()
    # How much of their initiative Fatigue has taken so far.
    slowed: int = 0
    had_turn: bool = False
    # Their Combat Action is spent, and with `swung` it went on a weapon.
    attacked: bool = False
    swung: bool = False
    reacted: bool = False
    used_off_hand: bool = False
    # The names of the Talents that they have used this round, and of standing up.
    used: tuple[str, ...] = ()
    regenerated: bool = False
    # What is left of a Multiattack that they have begun.
    further: tuple[str, ...] = ()
    # The weapon of a standard close attack just made, which the other hand may follow.
    led_with: str = ""

    def check(self) -> None:
        """Raise RulesError unless this could be a fighter."""
        for words in (self.name, *self.notes):
            if not 0 < len(words.strip()) <= len(words) <= LONGEST_NAME:
                raise RulesError(f"A name or a condition has 1 to {LONGEST_NAME} characters.")
        require_between("Maximum HP", self.max_hp, 1, MOST_HP)
        require_between("HP", self.hp, 0, self.max_hp)
        for skill in (self.close, self.ranged, self.unarmed, self.dodge, self.healing):
            require_between("A skill", skill, 0, HIGHEST_SKILL)
        for points in (self.ap, self.ward, self.reserve, self.hero_points, self.dex):
            require_between("AP, a reserve, Hero Points and DEX", points, 0, MOST_POINTS)
        require_between("Combat Order", self.order, -MOST_POINTS, MOST_POINTS)
        require_between("The number of weapons", len(self.weapons), 0, MOST_WEAPONS)
        require_between("The number of conditions", len(self.notes), 0, MOST_NOTES)
        for skill in (self.resilience, self.persistence, self.shaper.skill if self.shaper else 0):
            require_between("A skill", skill, 0, HIGHEST_SKILL)
        require_between("PP", self.max_pp - self.spent_pp, 0, MOST_POINTS)
        require_damage(self.modifier)
        require_damage(self.regeneration)

    @property
    def hp(self) -> int:
        return self.max_hp - self.lost

    @property
    def mwl(self) -> int:
        return major_wound_level(self.max_hp)

    @property
    def is_up(self) -> bool:
        """Anyone who is not is helpless, and loses their turn."""
        if self.effects and not {Effect.UNCONSCIOUS, Effect.ASLEEP}.isdisjoint(self.effects):
            return False
        return self.lost < self.max_hp and not (self.dead or self.knocked_out or self.is_drained)

    @property
    def pp(self) -> int:
        return self.hp if self.body is Body.INCORPOREAL else self.max_pp - self.spent_pp

    @property
    def most_pp(self) -> int:
        """Their maximum, less what their ongoing magic commits."""
        most = self.max_hp if self.body is Body.INCORPOREAL else self.max_pp
        return max(0, most - sum(each.committed for each in self.ongoing))

    @property
    def is_drained(self) -> bool:
        """The living are unconscious on 0 PP."""
        return 0 < self.max_pp <= self.spent_pp and self.body is Body.LIVING

    @property
    def active_total(self) -> int:
        return sum(each.active for each in self.ongoing) + (
            self.shaper.active if self.shaper else 0
        )

    @property
    def concentration(self) -> Ongoing | None:
        return next((each for each in self.ongoing if each.role is Role.CONCENTRATION), None)

    @property
    def present_ward(self) -> int:
        """Against physical harm."""
        return max(self.ward, ward_ap(self.ongoing, Role.PHYSICAL_WARD))

    @property
    def elemental_ward(self) -> int:
        return ward_ap(self.ongoing, Role.ELEMENTAL_WARD)

    @property
    def can_act(self) -> bool:
        return self.is_up and Effect.PARALYSED not in self.effects

    @property
    def can_react(self) -> bool:
        return self.can_act and Effect.UNAWARE not in self.effects

    @property
    def present_ap(self) -> int:
        return self.ap + STANCE_AP * self.braced

    @property
    def regenerates(self) -> bool:
        return self.regeneration != NO_DICE and not self.dead

    @property
    def is_surging(self) -> bool:
        return self.surge in (Surge.BEGUN, Surge.RUNNING)

    @property
    def felt_fatigue(self) -> Fatigue:
        """Adrenaline Surge sets Fatigued aside, but not Exhausted."""
        ignored = self.is_surging and self.fatigue is Fatigue.FATIGUED
        return Fatigue.FRESH if ignored else self.fatigue

    @property
    def penalties(self) -> dict[str, int]:
        """The dice on their next test, whatever it is, by cause. Only Rally gives a Bonus."""
        felt = [self.felt_fatigue.name.lower(), "wounded" * (self.wounded and not self.is_surging)]
        held = {Effect.GRAPPLED.value: GRAPPLED_DICE} if Effect.GRAPPLED in self.effects else {}
        held |= {"Rallied": RALLY_DICE} if self.rallied else {}
        return {key.title(): dice for key, dice in penalties_of(felt).items()} | held

    @property
    def physical_penalties(self) -> dict[str, int]:
        """The same, for attacks, Reactions and other tests of STR or DEX."""
        return self.penalties | ({"Overloaded": OVERLOADED_DICE} if self.overloaded else {})

    @property
    def uses_weapons(self) -> bool:
        """A Spirit or an Elemental does not fight with its fists."""
        return self.body is not Body.INCORPOREAL and bool(self.weapons or not self.profile)

    @property
    def attacks(self) -> tuple[Weapon, ...]:
        """Anyone can fight unarmed."""
        has_own = any(weapon.use is Use.UNARMED for weapon in self.weapons)
        return self.weapons if has_own else (*self.weapons, UNARMED)

    @property
    def main_hand(self) -> Weapon:
        held = [each for each in self.attacks if each.name == self.wielding]
        return (held or [each for each in self.attacks if each.use is not Use.SHIELD])[0]

    def has_both_hands_on(self, weapon: Weapon) -> bool:
        return self.two_hands and weapon.hands is Hands.FLEX and weapon == self.main_hand

    @property
    def off_hand(self) -> Weapon | None:
        """A shield, or else a second one-handed weapon, or else a bare hand."""
        main = self.main_hand
        if main.hands is Hands.TWO or self.has_both_hands_on(main):
            return None
        others = [each for each in self.weapons if each is not main]
        shields = [each for each in others if each.use is Use.SHIELD]
        blades = [each for each in others if each.use is Use.CLOSE and each.hands is not Hands.TWO]
        return (shields or (blades if main.use is Use.CLOSE else []) or [UNARMED])[0]

    @property
    def shield(self) -> Weapon | None:
        """The one that they have ready."""
        held = filter(None, (self.main_hand, self.off_hand))
        return next((each for each in held if each.use is Use.SHIELD), None)

    def weapon(self, name: str) -> Weapon:
        for each in self.attacks:
            if each.name == name:
                return each
        raise RulesError(f"{self.name} has no {name}.")

    @property
    def is_character(self) -> bool:
        return self.strength is not None and not self.stated

    @property
    def known_dex(self) -> int | None:
        return self.dex if self.is_character or "DEX" in self.stated else None

    def is_too_weak_for(self, weapon: Weapon, *, two_hands: bool = False) -> bool:
        """Below its STR or its DEX, which is one Penalty die."""
        return weapon.is_beyond(self.strength, self.known_dex, two_hands=two_hands)

    def skill_with(self, weapon: Weapon) -> int:
        if weapon.chance is not None:
            return weapon.chance
        if weapon.use is Use.UNARMED:
            return self.unarmed
        return self.ranged if weapon.use.is_ranged else self.close

    @property
    def conditions(self) -> list[str]:
        """All that a GM needs to see beside the name, the gravest first."""
        if self.dead:
            return [self.body.death, *self.notes]
        left = min(self.dying, DYING_ROUNDS)
        held = {
            f"Dying ({left} round{'s' * (left > 1)})": self.dying,
            "Stable": not (self.hp or self.dying),
            "Knocked out": self.knocked_out,
            "Unconscious on 0 PP": self.is_drained,
            "Bleeding": self.bleeding and not self.dying,
            "Wounded": self.wounded,
            self.fatigue.name.title(): self.fatigue,
            "Surging": self.is_surging,
            "Prone": self.prone,
            "Overloaded": self.overloaded,
            "Defensive Stance": self.braced,
            f"Aiming at {self.aims_at}": self.aims_at,
            "Rallied": self.rallied,
            "Burnt": self.burnt,
            "Concentrating": self.concentration,
            **{each.spell: True for each in self.ongoing if each.is_shown},
        }
        names = [*(name for name, holds in held.items() if holds), *self.notes]
        ends = {each.condition: f" (to round {each.round})" for each in self.timers}
        return [name + ends.get(name, "") for name in names]
