"""The rules and rulings that a battle's lines link to."""

from calculators.kit.answer import Source, rule, ruling
from crux_rules.crux.battles.mass_combat import Army, Fate

TALENTS = rule("basics/talents/#tactician")
RESOLVING = rule("gm-tools/mass-combat/#resolving")
MODIFIERS = rule("gm-tools/mass-combat/#modifiers")
ROUT = rule("gm-tools/mass-combat/#rout")
CASUALTIES = ruling("casualties")
INDECISIVE = ruling("indecisive")
NO_STACKING = ruling("no-stacking")
ROUT_LOSSES = ruling("rout")
SEVERAL_ARMIES = ruling("several-armies")


def fate_source(army: Army, fate: Fate) -> Source:
    if fate is Fate.SURRENDERS or (fate is Fate.FIGHTS_ON and army.cornered):
        return ruling("cornered")
    return {Fate.UNBEATEN: RESOLVING, Fate.DESTROYED: ROUT_LOSSES}.get(fate, ROUT)
