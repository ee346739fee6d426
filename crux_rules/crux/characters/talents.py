"""The Talents: what each costs, needs and does, and those that someone has taken.

Any calculator may read this table, so it imports no other rules.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum

from crux_rules.errors import RulesError

VETERAN, EXPERT = 51, 76

FAVOURED_DAMAGE, SIGNATURE_DAMAGE = 1, 2
PRECISION_TIMES = 2
QUICK_REFLEXES_ORDER = 2
SHIELD_COVER_DICE = -1
STANCE_AP = 2
DISARM_METRES = "1D6"
RUSH_METRES, RUSH_DICE = 2, -1
IRON_FIST_DAMAGE, BRAWLER_DAMAGE = "1D4", "1D6"
RAPID_SHOT_DICE = -1
ANGLE_DAMAGE, ASSASSIN_DAMAGE = "1D4", "2D4"
SILENT_STEP_DICE = -1
CRAFTED_ENC = 1
PRACTISED_HANDS_HP = 2
PHYSICIAN_DICE, ANTIDOTE_DICE = 2, 2
DOSE_SP = 50
COUNTER_METRES = 15


class Family(Enum):
    COMBAT = "Combat"
    SHAPING = "Shaping"
    OTHER = "Other"


class Activation(Enum):
    PASSIVE = "Passive"
    ACTION = "Combat Action"
    REACTION = "Reaction"
    ONCE_A_ROUND = "Once a round"


class Talent:
    """A row of the table.

    It needs `rating` in any one of `skills`, characteristics of at `least` and at `most` these,
    and the Talents that it comes `after`. One with a `choice`, such as a weapon, is bought once
    for each. A choice is one of `options`, unless it is a weapon or a terrain.
    """

    def __init__(
        self,
        name: str,
        ip: int,
        skills: str,
        rating: int,
        does: str,
        activation: Activation = Activation.PASSIVE,
        *,
        after: Iterable["Talent"] = (),
        least: Mapping[str, int] | None = None,
        most: Mapping[str, int] | None = None,
        choice: str = "",
        options: str = "",
    ) -> None:
        self.name, self.ip, self.rating = name, ip, rating
        self.skills = tuple(skills.split(", ")) if skills else ()
        self.does, self.activation, self.after = does, activation, tuple(after)
        self.least, self.most = least or {}, most or {}
        self.choice, self.options = choice, tuple(options.split(", ")) if options else ()

    def __repr__(self) -> str:
        return f"Talent({self.name!r})"


WEAPON, USE, TERRAIN = "weapon", "use", "terrain"
_ACTION, _REACTION = Activation.ACTION, Activation.REACTION
_CLOSE, _RANGED, _UNARMED = "Close Combat", "Ranged Combat", "Unarmed Combat"
_ARMED, _HAND_TO_HAND = f"{_CLOSE}, {_RANGED}", f"{_CLOSE}, {_UNARMED}"

# Name, IP, the skills of which one is needed, its least rating, and what the Talent does.
# fmt: off
_COMBAT = (
    FAVOURED_WEAPON := Talent("Favoured Weapon", 3, _ARMED, VETERAN,
        f"One type of weapon does +{FAVOURED_DAMAGE} damage in your hands.", choice=WEAPON),
    SIGNATURE_WEAPON := Talent("Signature Weapon", 4, _ARMED, EXPERT,
        f"Your Favoured Weapon's bonus rises to +{SIGNATURE_DAMAGE} damage.",
        after=[FAVOURED_WEAPON], choice=WEAPON),
    WEAPON_EXPERTISE := Talent("Weapon Expertise", 4, _ARMED, EXPERT,
        "Once a round, drop a Penalty die from an attack or a Parry with one type of weapon.",
        choice=WEAPON),
    DEADLY_PRECISION := Talent("Deadly Precision", 5, _ARMED, EXPERT,
        "Once a round, an attack with one type of weapon has double the Critical range.",
        Activation.ONCE_A_ROUND, after=[FAVOURED_WEAPON, SIGNATURE_WEAPON, WEAPON_EXPERTISE],
        choice=WEAPON),
    BATTLE_AWARENESS := Talent("Battle Awareness", 3, "Perception", VETERAN,
        "Once you know of any enemy, no one gets a Bonus die for being at your flank or back."),
    QUICK_REFLEXES := Talent("Quick Reflexes", 3, "Dodge", VETERAN,
        f"Your Combat Order is {QUICK_REFLEXES_ORDER} higher.", least={"DEX": 13}),
    OFF_HAND_MASTERY := Talent("Off-Hand Mastery", 5, _HAND_TO_HAND, EXPERT,
        "Your extra attack or Reaction with the off hand no longer has its Penalty die."),
    SHIELD_COVER := Talent("Shield Cover", 3, _CLOSE, VETERAN,
        f"Behind a medium or large shield, you put {SHIELD_COVER_DICE}P on shots aimed at you."),
    MISSILE_GUARD := Talent("Missile Guard", 2, _CLOSE, VETERAN,
        "Your shield parries missiles and projected spells without the usual Penalty die."),
    PROTECTOR := Talent("Protector", 2, _CLOSE, VETERAN,
        "With a shield ready, you can Parry for an ally who stands next to you.", _REACTION),
    DEFENSIVE_STANCE := Talent("Defensive Stance", 2, _CLOSE, VETERAN,
        f"Brace behind a shield for +{STANCE_AP} AP until your next turn begins.", _ACTION),
    DISARM := Talent("Disarm", 2, _CLOSE, VETERAN,
        f"A weapon attack does no damage, but sends a held item {DISARM_METRES} m away.", _ACTION),
    TRIP := Talent("Trip", 3, _HAND_TO_HAND, VETERAN,
        "A close or unarmed attack does no damage, but leaves the target prone.", _ACTION),
    SHIELD_RUSH := Talent("Shield Rush", 3, _CLOSE, VETERAN,
        f"A shield attack does no damage, but drives the target back {RUSH_METRES} m. They fall "
        f"prone unless they pass Athletics at {RUSH_DICE}P.", _ACTION),
    IRON_FIST := Talent("Iron Fist", 3, _UNARMED, VETERAN,
        f"Your unarmed blows are Medium, and do {IRON_FIST_DAMAGE}."),
    MASTER_BRAWLER := Talent("Master Brawler", 4, _UNARMED, EXPERT,
        f"Your unarmed blows are Heavy, and do {BRAWLER_DAMAGE}.", after=[IRON_FIST]),
    WRESTLER := Talent("Wrestler", 2, _UNARMED, VETERAN,
        "In a grapple, win an opposed Unarmed Combat test to hurt, strip or throw your foe.",
        _ACTION),
    SUBDUE := Talent("Subdue", 3, _HAND_TO_HAND, VETERAN,
        "A blunt attack that would have been a Major Wound knocks the target out, unhurt.",
        _ACTION),
    STEADY_AIM := Talent("Steady Aim", 2, _RANGED, VETERAN,
        "Using a Reaction does not cost you the Bonus die from Aim."),
    POINT_BLANK_SHOT := Talent("Point-Blank Shot", 3, _RANGED, VETERAN,
        "When you shoot, one of the enemies in close combat with you gives no Penalty dice."),
    MIGHTY_SHOT := Talent("Mighty Shot", 5, _RANGED, EXPERT,
        "Once a round, a shot from a bow or a sling adds your Damage Modifier, if it is positive."),
    RAPID_SHOT := Talent("Rapid Shot", 4, _RANGED, EXPERT,
        f"Shoot a bow or a sling twice, at {RAPID_SHOT_DICE}P each time, and give up this "
        "round's Reactions.", _ACTION),
    KILLING_ANGLE := Talent("Killing Angle", 4, "Deception", VETERAN,
        f"Once a round, a close or unarmed attack does +{ANGLE_DAMAGE} damage if you flank the "
        "target, strike from behind or catch them unaware."),
    MASTER_ASSASSIN := Talent("Master Assassin", 5, "Deception", EXPERT,
        f"Killing Angle's bonus rises to +{ASSASSIN_DAMAGE} damage.", after=[KILLING_ANGLE]),
    AMBUSHER := Talent("Ambusher", 4, "Deception", EXPERT,
        "If your first attack of a scene comes from hiding, at someone wholly unaware, any hit "
        "is a Critical.", _ACTION),
    RALLY := Talent("Rally", 4, "Influence", VETERAN,
        "Two allies who can hear and understand you each have +1B on their next test.", _ACTION),
    COMMANDING_PRESENCE := Talent("Commanding Presence", 2, "Influence", VETERAN,
        "Drop a Penalty die from Influence when you give an order or make a threat."),
)
_SHAPING = (
    SHAPING_TALENT := Talent("Shaping", 20, "", 0,
        "You are a Shaper, with the Shaping skill, two cells, Sense Magic and Dispel."),
    COUNTER := Talent("Counter", 4, "Shaping", VETERAN,
        "Pay a spell's Magnitude in PP, and beat its caster's roll with Shaping to cancel it.",
        _REACTION),
    STEADY_CASTING := Talent("Steady Casting", 3, "Shaping", EXPERT,
        "When you cast, ignore one Penalty die for being Wounded or in a grapple."),
    SHAPING_EXPERTISE := Talent("Shaping Expertise", 5, "Shaping", EXPERT,
        "Once a round, drop a Penalty die from a casting roll, unless it is for overreach."),
    SELECTIVE := Talent("Selective", 3, "Shaping", VETERAN,
        "An area spell can leave out anyone you name."),
    INDIRECT := Talent("Indirect", 3, "Shaping", VETERAN,
        "A spell can pass through barriers, where its Form allows."),
    VEILED := Talent("Veiled", 3, "Shaping", VETERAN,
        "You can hide a spell's Tell."),
    CONFLUENCE := Talent("Confluence", 5, "Shaping", EXPERT,
        "One spell can join two of the cells that you know."),
    TRIGGER := Talent("Trigger", 4, "Shaping", EXPERT,
        "A spell can wait for an event that you name, and then go off once."),
    ENCHANTER := Talent("Enchanter", 10, "Shaping", VETERAN,
        "Your enchantments fill an Enchantment Capacity equal to your POW, and tie up no PP."),
)
_OTHER = (
    SILENT_STEP := Talent("Silent Step", 3, "Deception", VETERAN,
        f"While you keep to half Movement, Perception to notice you is at {SILENT_STEP_DICE}P."),
    DECEPTION_EXPERTISE := Talent("Deception Expertise", 2, "Deception", VETERAN,
        "Drop a Penalty die from one use of Deception.", choice=USE,
        options="disguise, hiding objects, picking pockets, stealth, misdirection"),
    Talent("Cutpurse", 2, "Deception", VETERAN,
        "Steal or plant something small in one Combat Action, where others need a minute.",
        _ACTION),
    Talent("Lockbreaker", 2, "Mechanisms", VETERAN,
        "Try a lock or a trap in one Combat Action, where others need a minute or more.", _ACTION),
    CLOSE_QUARTERS_KNACK := Talent("Close-Quarters Knack", 2, "Athletics, Mechanisms", 0,
        "Drop a Penalty die that a tight space puts on Athletics or Mechanisms.",
        least={"DEX": 13}, most={"SIZ": 9}),
    SILVER_TONGUE := Talent("Silver Tongue", 2, "Influence", VETERAN,
        "Drop a Penalty die from Influence when you persuade or bargain with a willing listener."),
    Talent("Merchant's Eye", 3, "Trade", VETERAN,
        "You know just what ordinary goods are worth, and find more of them for sale."),
    TACTICIAN := Talent("Tactician", 4, "Lore (Military Tactics)", VETERAN,
        "Your army takes half casualties, and can fight on after any rout test that it passes."),
    PRACTISED_HANDS := Talent("Practised Hands", 4, "Healing", VETERAN,
        f"Your treatment after an encounter heals {PRACTISED_HANDS_HP} more HP, and you can retry "
        "one failure."),
    FIELD_SURGEON := Talent("Field Surgeon", 3, "Healing", EXPERT,
        "You can do Surgery anywhere out of combat, and a success ends Wounded at once."),
    PHYSICIAN := Talent("Physician", 3, "Healing", EXPERT,
        f"Your care gives +{PHYSICIAN_DICE}B against poison or disease, and a second test against "
        "a poison."),
    MASTER_CRAFTSMAN := Talent("Master Craftsman", 4, "Craft", EXPERT,
        f"What you make takes half the usual materials, and is {CRAFTED_ENC} ENC lighter."),
    Talent("Weak Point", 3, "Mechanisms", VETERAN,
        "Study a structure and pass Mechanisms, to find a spot where its AP do not count."),
    ATHLETICS_EXPERTISE := Talent("Athletics Expertise", 2, "Athletics", VETERAN,
        "Drop a Penalty die from one use of Athletics.", choice=USE,
        options="acrobatics, brute force, climbing, jumping, running, swimming"),
    TERRAIN_EXPERTISE := Talent("Terrain Expertise", 2, "Natural Lore", VETERAN,
        "Drop a Penalty die from Natural Lore in one terrain, or about it.", choice=TERRAIN,
        options="forest, mountain, desert, swamp, steppe, coast"),
    TRACKER := Talent("Tracker", 2, "Natural Lore", VETERAN,
        "Drop a Penalty die from Natural Lore when you look for a trail or follow one."),
    WAYFINDER := Talent("Wayfinder", 2, "Natural Lore", VETERAN,
        "With the sky or the ground to go by, a Fumble at navigation is only a Failure."),
    ALCHEMIST := Talent("Alchemist", 4, "Lore (Alchemy)", VETERAN,
        "You can brew antidotes, healing salves and alchemical fire."),
    POISONER := Talent("Poisoner", 4, "Lore (Alchemy)", EXPERT,
        "You can brew poisons, with a Potency of half your Lore (Alchemy).", after=[ALCHEMIST]),
)
# fmt: on

FAMILIES = {Family.COMBAT: _COMBAT, Family.SHAPING: _SHAPING, Family.OTHER: _OTHER}
TALENTS = {talent.name: talent for family in FAMILIES.values() for talent in family}


@dataclass(frozen=True)
class Taken:
    """A Talent that someone has, with the weapon, use or terrain that they chose for it."""

    name: str
    choice: str = ""

    def __post_init__(self) -> None:
        if self.name not in TALENTS:
            raise RulesError(f"There is no Talent called {self.name}.")

    def __str__(self) -> str:
        return f"{self.name} ({self.choice})" if self.choice else self.name

    @property
    def talent(self) -> Talent:
        return TALENTS[self.name]


Talents = tuple[Taken, ...]


def has(talents: Iterable[Taken], talent: Talent) -> bool:
    """With any choice."""
    return any(each.name == talent.name for each in talents)
