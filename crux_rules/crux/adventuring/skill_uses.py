"""The numbers in what skills are used for: jumping, crafting, haggling and the like."""

from fractions import Fraction

from crux_rules.reading.dice import parse_dice

RUN_UP_METRES = 5
# Shares of the jumper's height, after a run-up. A standing jump clears a share of those.
JUMP_ACROSS, JUMP_UP, JUMP_STANDING = Fraction(2), Fraction(1, 2), Fraction(1, 2)
DICE_A_FURTHER_METRE = -1

CRAFT_SP_A_DAY = 50
CRAFT_MATERIALS = Fraction(1, 2)

# In percent. The loser's Fumble multiplies what haggling moves.
HAGGLE, HAGGLE_CRITICAL, HAGGLE_FUMBLE_TIMES = 10, 20, 2
APPRAISAL = 10
FLUENT = 50
RIDING_TO_TRAIN = 50

TRACKING_MINUTES = 10
STREET_SEARCH_HOURS = parse_dice("1D4")
