"""A character's Luck Points in The Core Game, and what they can buy."""

from calculators.kit.answer import (
    Actions,
    Answer,
    Block,
    Button,
    Figure,
    Line,
    Link,
    Note,
    Section,
    Tiles,
    Working,
    assumed,
    rule,
    ruling,
    whole,
)
from calculators.kit.calculator import Calculator, Group, errors_on, preset
from calculators.kit.fields import InputError, Inputs, Number
from calculators.kit.formats import counted
from crux_rules.core.luck import HIGHEST_POW, POW_A_POINT, Hit, Wound, luck_left, luck_points
from crux_rules.history import Tracker

POW = Number("pow", "POW", 1, HIGHEST_POW, step=1, required=True)
SPENT = Number("spent", "Spent since the refill", 0, 100, 0, step=1)
AWARDED = Number("awarded", "Extra points awarded", 0, 20, 0, step=1)
LOCATION = Number("location_hp", "The location's full Hit Points", 1, 1_000)
DAMAGE = Number("damage", "Damage taken, after armour", 0, 10_000, 0)
BEFORE = Number(
    "current_hp", "Its Hit Points before the hit", -1_000, 1_000, help="Leave it empty if unhurt."
)

POOL_RULE = rule("core-game/luck/#pool")
CHEAT_FATE = rule("core-game/luck/#cheat-fate")
POOL_ASSUMED = assumed("core-game/luck/#pool")
MITIGATE_RULE = rule("core-game/luck/#mitigate-damage")
WOUNDS_ASSUMED = assumed("core-game/luck/#mitigate-damage")

SPENDS = Section(
    "What a point buys",
    [
        Note(
            "Cheat Fate: re-roll dice you have just rolled, swap their digits, or make an "
            "opponent re-roll the attack or damage that has just hit you.",
            CHEAT_FATE,
        ),
        Note(
            "Desperate Effort: one more Action Point, when you have run out in a fight.",
            rule("core-game/luck/#desperate-effort"),
        ),
        Note("Mitigate Damage: a Major Wound becomes a Serious one as you take it.", MITIGATE_RULE),
        Note(
            "One point at most for each action. Spending it is a Free Action. "
            "Experience and training rolls are beyond Luck.",
            rule("core-game/luck/#spends"),
        ),
        Actions([Link("Swap or re-roll?", "core-roll", {"skill": "60", "roll": "75"})]),
    ],
    "folded",
)


def solve(inputs: Inputs) -> Answer:
    pool = luck_points(inputs[POW])
    total, left = (luck_left(inputs[POW], inputs[AWARDED], spent) for spent in (0, inputs[SPENT]))
    if left < 0:
        raise InputError(SPENT, f"You have only {counted(total, 'point')}. Use 0 to {total}.")
    tiles = [
        Line("Left", whole("luck_left", left)),
        Line(f"Pool, POW ÷ {POW_A_POINT}", whole("luck_points", pool), POOL_ASSUMED),
    ]
    spend = Button("Spend a point", {SPENT.name: str(inputs[SPENT] + 1)}) if left else None
    blocks: list[Block] = [
        Tiles(tiles),
        Note("The pool refills as each session starts.", POOL_RULE),
    ]
    if inputs[SPENT] or inputs[AWARDED]:
        refill = {SPENT.name: "", AWARDED.name: ""}
        blocks.append(Actions([Button("New session: refill", refill, undoable="Luck refilled")]))
    headline = f"{left} of {counted(total, 'Luck Point')} left"
    if hit := _hit(inputs):
        blocks.append(Section("Mitigate Damage", _mitigation(hit, left)))
        if left and (eased := hit.mitigated()):
            headline += f". One saves {hit.damage - eased.damage:,} HP"
    return Answer(
        headline=headline,
        blocks=[*blocks, SPENDS],
        name="Luck Points",
        summary=[Line("POW", str(inputs[POW])), tiles[1], Line("Refills", "Each session")],
        trackers=[Tracker("luck", "Luck Points", left, 0, total, [(0, "Out of Luck")])],
        action=spend,
    )


def _hit(inputs: Inputs) -> Hit | None:
    if not (inputs.given(LOCATION) or inputs.given(BEFORE) or inputs[DAMAGE]):
        return None
    before = inputs[BEFORE] if inputs.given(BEFORE) else inputs[LOCATION]
    with errors_on(BEFORE):
        return Hit(inputs[LOCATION], before, inputs[DAMAGE])


def _mitigation(hit: Hit, left: int) -> list[Block]:
    lines = [
        Line("Before the hit", f"{hit.before:,} HP"),
        Line("Damage", f"{-hit.damage:,}"),
        Line("Without Luck", Figure("hp_after", hit.after, f"{hit.after:,} HP"), total=True),
        Line("A Major Wound starts at", f"{hit.major_at:,} HP", WOUNDS_ASSUMED),
        Line("Wound", Figure("wound", hit.wound.name.lower(), hit.wound.value), WOUNDS_ASSUMED),
    ]
    eased = hit.mitigated()
    if eased is None:
        why = Note("This is not a Major Wound, so there is nothing to mitigate.", MITIGATE_RULE)
        if hit.wound is Wound.MAJOR:
            already = "The location already had a Major Wound, and Luck cannot heal it."
            why = Note(already, ruling("mitigate-again"), "warning")
        return [why, Working(lines)]

    damage = Figure("mitigated_damage", eased.damage, f"{eased.damage:,}")
    after = Figure("mitigated_hp", eased.after, f"{eased.after:,} HP")
    verdict = Note("One point turns this Major Wound into a Serious one.", MITIGATE_RULE, "result")
    if not left:
        verdict = Note("This takes a Luck Point, and you have none left.", POOL_RULE, "warning")
    tiles = [Line("Damage becomes", damage), Line("Location left at", after, WOUNDS_ASSUMED)]
    return [verdict, Tiles(tiles), Working(lines)]


CALCULATOR = Calculator(
    name="core-luck",
    groups=[
        Group("Your Luck", [POW, SPENT, AWARDED]),
        Group("A wound to mitigate", [LOCATION, DAMAGE, BEFORE]),
    ],
    solve=solve,
    example={"pow": "13", "location_hp": "5", "damage": "12"},
    presets={
        "Just the pool": {"pow": "13"},
        "A blow to the head": {"pow": "11", "location_hp": "5", "damage": "14"},
        "A second hit on one leg": preset("pow=16 spent=2 location_hp=6 damage=9 current_hp=1"),
    },
)
