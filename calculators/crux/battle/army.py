"""An army as a card on the GM screen. It has no page: a battle saves it, and uses it."""

from calculators.crux.battle.fields import Troops
from calculators.crux.common import USUAL_SKILL, Skill
from calculators.kit.answer import Answer, Figure, Line, Tiles
from calculators.kit.calculator import Calculator, Group
from calculators.kit.fields import Inputs, Number, Switch
from calculators.kit.formats import counted
from crux_rules.crux.battles.mass_combat import MOST_SPECIAL_FORCES, Fate
from crux_rules.history import Tracker

SIZE = Troops("size", required=True)
TACTICS = Skill("tactics", "Lore (Military Tactics)", USUAL_SKILL)
MORALE = Skill("morale", "Influence or Performance", USUAL_SKILL)
SPECIAL = Number("special", "Kinds of special forces", 0, MOST_SPECIAL_FORCES, 0)
TACTICIAN = Switch("tactician", "Led by a Tactician")
GROUP = Group("The army", [SIZE, TACTICS, MORALE, SPECIAL, TACTICIAN])


def solve(inputs: Inputs) -> Answer:
    size = inputs[SIZE]
    lines = [Line("Full strength", Figure("size", size, f"{size:,}"))]
    lines += [Line(skill.label, f"{inputs[skill]}%") for skill in (TACTICS, MORALE)]
    if inputs[SPECIAL]:
        lines.append(Line(SPECIAL.label, str(inputs[SPECIAL])))
    if inputs[TACTICIAN]:
        lines.append(Line("Commander", "a Tactician"))
    return Answer(
        headline=f"An army of {counted(size, 'troop')}",
        blocks=[Tiles(lines)],
        name="Army",
        summary=lines,
        trackers=[Tracker(SIZE.name, SIZE.label, size, 0, size, [(0, Fate.DESTROYED.value)])],
        offers={"army": {each.name: inputs.text(each) for each in GROUP.fields}},
    )


CALCULATOR = Calculator(name="army", groups=[GROUP], solve=solve, example={"size": "1000"})
