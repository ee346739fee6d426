"""The damage of a fall, its odds, and a roller for it."""

from calculators.crux.adventure.topics import HP, HP_LEFT, TOPIC, Topic, about, present
from calculators.crux.common import BonusDice, Skill, result_text, roll_test
from calculators.kit.answer import (
    Answer,
    Block,
    Figure,
    Line,
    Section,
    Table,
    Tiles,
    Working,
    chance,
    rule,
    whole,
)
from calculators.kit.fields import Inputs, Number, Seed, Switch
from calculators.kit.fields.layout import Compact
from calculators.kit.formats import decimal, percent
from calculators.kit.rolls.log import Rolls
from calculators.kit.rolls.rolling import Rolling
from crux_rules.crux.adventuring.falling import MOST_METRES, Fall
from crux_rules.crux.characters.attributes import major_wound_level
from crux_rules.crux.skill_tests.d100 import Grade, SkillTest
from crux_rules.dice import Dice

FALLING_RULE = rule("basics/hazards/#falling")
WOUND_RULE = rule("basics/combat/#wounds")
ROLL_TITLE = "The roll"

METRES = Number("metres", "Metres", 0, MOST_METRES, 6, unit="m", step=1)
SOFT = Switch("soft", "Soft ground")
ATHLETICS = Skill("athletics", "Athletics", help="Leave it empty if there is no test.")
DICE = BonusDice("dice", when=lambda inputs: inputs.given(ATHLETICS))
ROLLS = Rolls([TOPIC, METRES, SOFT, ATHLETICS, DICE], Seed())
GROUP = Compact("The fall", [METRES, SOFT, ATHLETICS, DICE, *ROLLS.fields], when=about(Topic.FALL))


def solve(inputs: Inputs) -> Answer:
    test = SkillTest(inputs[ATHLETICS], inputs[DICE]) if inputs.given(ATHLETICS) else None
    fall = Fall(inputs[METRES], inputs[SOFT], test)
    hp, mwl = present(inputs, HP_LEFT, HP), major_wound_level(inputs[HP])
    damage, mean = _dice_text(fall.damage()), fall.mean_damage
    lines = [
        Line("Damage", Figure("damage", damage, damage), FALLING_RULE),
        Line("Mean damage", Figure("mean_damage", mean, decimal(mean)), FALLING_RULE),
        Line("Major Wound", chance("major_wound", fall.chance_of(mwl)), WOUND_RULE),
        Line("Drops to 0 HP", chance("drops", fall.chance_of(max(1, hp))), WOUND_RULE),
    ]
    name, blanks = f"A fall of {fall.metres} m", {HP_LEFT.name: inputs[HP]}
    blocks: list[Block] = [Tiles(lines)]
    if not fall.damage().highest:
        return Answer(f"{name} does no damage", blocks, name, lines, blanks=blanks)
    if test:
        rows = [
            [grade.label, percent(odds), _dice_text(fall.damage(grade))]
            for grade, odds in fall.landings.items()
        ]
        blocks.append(Table(["Athletics", "Chance", "Damage"], rows))
    rolling = Rolling(ROLLS, inputs, ROLL_TITLE)
    steps, verdict = _roll(rolling, fall, hp, mwl)
    blocks.append(Section(ROLL_TITLE, [rolling.pad(), *([Working(steps)] if steps else [])]))
    headline = verdict or f"{name} does {damage}, ignoring armour"
    return Answer(headline, blocks, name, lines, action=rolling.action(), blanks=blanks)


def _dice_text(dice: Dice) -> str:
    return str(dice) if dice.pools else str(dice.modifier)


def _roll(rolling: Rolling, fall: Fall, hp: int, mwl: int) -> tuple[list[Line], str]:
    """The steps so far, and a verdict once the last roll has been made."""
    steps, landing = [], Grade.FAILURE
    if fall.athletics:
        result = roll_test(rolling, "athletics", "Athletics", fall.athletics)
        if result is None:
            return [], ""
        landing = result.grade
        steps.append(Line("Athletics", result_text(result), FALLING_RULE))
    dice = fall.damage(landing)
    total = dice.modifier
    if dice.pools:
        rolled = rolling.total("damage", "Damage", dice)
        if rolled is None:
            return steps, ""
        total = rolled.total
    steps.append(Line("Damage taken", whole("damage_taken", total), FALLING_RULE, total=True))
    effects = ["a Major Wound"] * (total >= mwl)
    if total >= max(1, hp):
        effects.append("Dying at 0 HP")
    else:
        effects.append("prone" if fall.leaves_prone(landing) else "on your feet")
    return steps, f"{total} damage: {', and '.join(effects)}"
