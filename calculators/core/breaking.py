"""How long it takes to break something in The Core Game, and what it costs the weapon."""

from fractions import Fraction
from itertools import count
from math import ceil

from calculators.core.common import FLAT, TENTH, GradedSkill, Skill
from calculators.kit.answer import (
    Answer,
    Block,
    Chart,
    Figure,
    Line,
    Note,
    Section,
    Tiles,
    Working,
    assumed,
    chance,
    rule,
    ruling,
)
from calculators.kit.calculator import Calculator, Group, errors_on, preset
from calculators.kit.fields import Choice, Inputs, Number, Text
from calculators.kit.formats import counted, decimal, percent
from crux_rules.core.attrition import MOST_ATTEMPTS, Attrition
from crux_rules.core.breaking import Blows
from crux_rules.core.objects import MOST_AP, MOST_HP, OBJECTS, Thing
from crux_rules.history import Tracker
from crux_rules.reading.dice import parse_dice

MOST_WEAPON_HP = 100
CHART_POINTS = 14
LARGEST_SHOWN = 10**9


def _own_object(inputs: Inputs) -> bool:
    return not inputs.given(OBJECT)


YOU = GradedSkill(Skill("skill", "Skill", required=True, help="Brawn, Unarmed or a Combat Style."))
DAMAGE = Text("damage", "Damage", parse_dice, placeholder="1D8+1D4", required=True)
OBJECT = Choice(
    "object",
    "Object",
    {name: f"{name} · {thing.ap} AP, {thing.hp} HP" for name, thing in OBJECTS.items()},
    blank="Your own",
)
AP = Number("ap", "Armor Points", 0, MOST_AP, 0, step=1, when=_own_object)
HP = Number("hp", "Hit Points", 1, MOST_HP, step=1, when=_own_object)
WEAPON_AP = Number(
    "weapon_ap", "Weapon's Armor Points", 0, MOST_AP, help="Fill it in to see the wear."
)
WEAPON_HP = Number(
    "weapon_hp",
    "Weapon's Hit Points",
    1,
    MOST_WEAPON_HP,
    when=lambda inputs: inputs.given(WEAPON_AP),
)

DAMAGE_RULE = rule("core-game/breaking-things/#damage")
BREAKS_ASSUMED = assumed("core-game/breaking-things/#damage")
HARDNESS_ASSUMED = assumed("core-game/breaking-things/#weapon-wear")
WEAR_RULING = ruling("weapon-wear")


def solve(inputs: Inputs) -> Answer:
    sample = inputs.get(OBJECT)
    target = OBJECTS[sample] if sample else Thing(inputs[AP], inputs[HP])
    with errors_on(DAMAGE):
        blows = Blows(YOU.attempt(inputs), inputs[DAMAGE], target)
    wear = blows.wear_on(target)

    source = assumed("core-game/breaking-things/#objects") if sample else None
    stats = Line(sample or "The object", f"{target.ap:,} AP, {target.hp:,} HP", source)
    tiles = [Line("Can be broken", Figure("breakable", wear is not None, "Yes" if wear else "No"))]
    if wear:
        headline = f"Breaks in {_attempts(wear.mean_attempts)} on average"
        tiles = [*_odds(wear), *tiles]
        blocks: list[Block] = [Tiles(tiles), *_weapon(inputs, blows, wear), _chart(wear)]
    else:
        headline = (
            "This blow cannot hurt it" if blows.attempt.possible else "No attempt is possible"
        )
        blocks = [_cannot_hurt_note(blows), Tiles(tiles), *_weapon(inputs, blows, wear)]
    if sample:
        blocks.append(Note(f"{sample}: the chapter gives no figures for objects.", source))
    return Answer(
        headline=headline,
        blocks=[
            *blocks,
            Section("Each attempt", [Working([stats, *_attempt_lines(blows)])], "folded"),
            Section("Your skill", [Working(YOU.working(inputs))], "folded"),
        ],
        name=sample or "Object",
        summary=[stats, Line("Damage", str(blows.damage)), *tiles[:2]],
        trackers=[Tracker("hp", "Hit Points", target.hp, 0, target.hp, [(0, "Broken")])],
    )


def _odds(wear: Attrition) -> list[Line]:
    mean, fewest = wear.mean_attempts, wear.fewest_attempts
    return [
        Line("Mean attempts", Figure("mean_attempts", mean, _amount(mean)), BREAKS_ASSUMED),
        Line("Fewest attempts", Figure("fewest_attempts", fewest, f"{fewest:,}")),
        Line("An attempt hurts it", chance("hurts", wear.hurt_chance)),
    ]


def _cannot_hurt_note(blows: Blows) -> Note:
    if not blows.attempt.possible:
        return Note("There is no roll to make, so no damage.", ruling("no-attempt"), "warning")
    most = max(0, blows.damage.highest)
    text = f"The most you can roll is {most:,}, and it takes {blows.target.ap + 1:,} to do damage."
    return Note(text, DAMAGE_RULE, "warning")


def _attempt_lines(blows: Blows) -> list[Line]:
    through = blows.mean_through(blows.target.ap)
    return [
        Line("Your roll succeeds", percent(blows.attempt.chance()), DAMAGE_RULE),
        Line(f"Mean roll of {blows.damage}", decimal(blows.damage.mean)),
        Line("Mean damage past its Armor Points", _amount(through), DAMAGE_RULE),
        Line("A Critical adds", "nothing", ruling("critical-damage")),
    ]


def _chart(wear: Attrition) -> Chart | Note:
    """Covers the attempts over which the chance climbs, in round steps."""
    low = max(1, wear.mean_attempts - 3 * wear.rough_spread)
    high = wear.mean_attempts + 4 * wear.rough_spread
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= CHART_POINTS)
    attempts = range(max(1, int(low / step) * step), ceil(high) + step, step)
    if attempts[-1] > MOST_ATTEMPTS:
        return Note(f"It could take over {MOST_ATTEMPTS:,} attempts, which is too many to chart.")
    points = [f"{attempt:,}" for attempt in attempts]
    series = {"Broken": list(wear.broken_by(attempts))}
    return Chart("Chance that it has broken", "Attempts", points, series)


def _weapon(inputs: Inputs, blows: Blows, wear: Attrition | None) -> list[Block]:
    if not inputs.given(WEAPON_AP):
        reminder = "A weapon that is no harder than the object takes damage too."
        return [Note(reminder, rule("core-game/breaking-things/#weapon-wear"))]
    ap = inputs[WEAPON_AP]
    if not blows.target.harms(ap):
        return [Note("Your weapon is harder than the object, so it is safe.", HARDNESS_ASSUMED)]
    if not blows.can_hurt(ap):
        return [Note("These blows cannot hurt your weapon either.", WEAR_RULING)]

    warning = "The object is at least as hard as your weapon, so the weapon takes damage too."
    notes = [Note(warning, HARDNESS_ASSUMED, "warning")]
    a_hit = blows.mean_through(ap)
    tiles = [Line("Mean wear a hit", Figure("wear_a_hit", a_hit, _hp(a_hit)), WEAR_RULING)]
    if wear:
        in_all = blows.mean_wear(ap, wear.mean_attempts)
        tiles.append(Line("Mean wear in all", Figure("mean_wear", in_all, _hp(in_all))))
    if inputs.given(WEAPON_HP) and (own := blows.wear_on(Thing(ap, inputs[WEAPON_HP]))):
        lasts = Figure("weapon_attempts", own.mean_attempts, _amount(own.mean_attempts))
        tiles.append(Line("Mean attempts it lasts", lasts))
        if wear is None or own.mean_attempts <= wear.mean_attempts:
            doomed = "Expect the weapon to break before the job is done, or on the last blow."
            notes.append(Note(doomed, WEAR_RULING, "warning"))
    return [Section("Your weapon", [*notes, Tiles(tiles)])]


def _amount(value: Fraction | float) -> str:
    if value > LARGEST_SHOWN:
        return "over a billion"
    return "<0.1" if value and decimal(value) == "0" else decimal(value)


def _attempts(mean: float) -> str:
    return f"{_amount(mean)} attempts" if mean > LARGEST_SHOWN else counted(mean, "attempt")


def _hp(value: Fraction | float) -> str:
    return f"{_amount(value)} HP"


CALCULATOR = Calculator(
    name="core-break",
    groups=[
        Group("The object", [OBJECT, AP, HP]),
        Group("Your blow", [YOU.skill, DAMAGE, YOU.grade]),
        Group("Your weapon", [WEAPON_AP, WEAPON_HP]),
        Group("Fatigue, and how you play grades", [YOU.fatigue, FLAT, TENTH], folded=True),
    ],
    solve=solve,
    example={"skill": "60", "damage": "2D6", "ap": "4", "hp": "15"},
    presets={
        "Punch out a window": {"object": "glass-window", "skill": "45", "damage": "1D3"},
        "A sword against a chain": preset(
            "object=chain skill=65 damage=1D8+1D4 weapon_ap=6 weapon_hp=12"
        ),
        "Ram the gate": {"object": "castle-gate", "skill": "55", "damage": "4D6"},
    },
)
