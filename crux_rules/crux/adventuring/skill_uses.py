"""The numbers in what skills are used for: jumping, crafting, haggling and the like."""

from fractions import Fraction

from crux_rules.reading.dice import parse_dice

# Shares of Movement. A test makes a climb quicker, and balancing as quick as walking.
BALANCE, SWIM = Fraction(1, 2), Fraction(1, 2)
CLIMB, CLIMB_WITH_A_TEST = Fraction(1, 4), Fraction(1, 2)

RUN_UP_METRES = 5
# Shares of the jumper's height, after a run-up. A standing jump clears a share of those.
JUMP_ACROSS, JUMP_UP, JUMP_STANDING = Fraction(2), Fraction(1, 2), Fraction(1, 2)
FURTHER_METRE_DICE = -1

LORE_DICE = 1
TOOL_DICE = 1

CRAFT_SP_A_DAY = 50
CRAFT_MATERIALS = Fraction(1, 2)

# In percent. The loser's Fumble multiplies what haggling moves.
HAGGLE, HAGGLE_CRITICAL, HAGGLE_FUMBLE_TIMES = 10, 20, 2
APPRAISAL = 10
FLUENT = 50
RIDING_TO_TRAIN = 50

TRACKING_MINUTES = 10
STREET_SEARCH_HOURS = parse_dice("1D4")
