"""What a minor NPC has, unless its line says otherwise."""

USUAL_HP = 10
USUAL_COMBAT_ORDER = 10
# For one who has any use for them.
USUAL_PP = 10
