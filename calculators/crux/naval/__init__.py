"""Two ships: the odds of a duel and of each manoeuvre, and the fight round by round."""

from dataclasses import replace

from calculators.crux.naval.controls import Controls
from calculators.crux.naval.fields import GROUPS, ROLLS, SHIPS
from calculators.crux.naval.fight import TITLE, Fight
from calculators.crux.naval.forecast import Forecast
from calculators.crux.ship.parts import house_rule_notes, overloading_notes, structure_tracker
from calculators.kit.answer import Answer, Block, Line
from calculators.kit.calculator import Calculator, preset
from calculators.kit.fields import Inputs
from calculators.kit.rolls.rolling import Rolling
from calculators.kit.saved import Change


def solve(inputs: Inputs) -> Answer:
    fight = Fight(inputs, Rolling(ROLLS, inputs, TITLE))
    forecast, controls = Forecast(inputs, fight), Controls(inputs, fight)
    ships = [each.ship for each in fight.ships]
    notes: list[Block] = [*house_rule_notes(*ships)]
    blanks: dict[str, int | str] = {}
    trackers, changes, titles = [], [], []
    for fields, name, ship, began, left in zip(
        SHIPS, fight.names, ships, fight.began, fight.structure, strict=True
    ):
        side = fields.side
        notes += [replace(note, text=f"{name}. {note.text}") for note in overloading_notes(ship)]
        trackers.append(
            structure_tracker(f"{side}_structure", f"{name} structure", ship, left, side)
        )
        changes.append(Change(side, "structure", left - began))
        blanks |= {**fields.ship.blanks(ship), fields.sailing.structure.name: ship.structure}
        titles.append(inputs[fields.sailing.name] or ship.hull.name)
    headline = fight.headline() if fight.number else forecast.headline()
    standing = [Line("Result", headline)] if fight.is_over else forecast.summary()
    return Answer(
        headline=headline,
        blocks=[controls.section(), *notes, *forecast.blocks()],
        name=" v ".join(titles),
        summary=[Line("Round", str(fight.number or "not begun")), *standing],
        trackers=trackers,
        action=controls.action(),
        blanks=blanks,
        changes=changes,
    )


CALCULATOR = Calculator(
    name="naval",
    groups=GROUPS,
    solve=solve,
    slots=[slot for each in SHIPS for slot in each.sailing.slots(each.side, each.ship, each.kept)],
    example=preset("""
        a_masts=2 a_features=armoured,fast,high-capacity a_weapons=50 a_captain=60
        b_masts=3 b_features=heavy-weapons b_weapons=60 b_captain=55
    """),
    presets={
        "Pirates and a merchantman": preset("""
            a_masts=2 a_features=marines,ram a_weapons=60 a_captain=65 a_crew_skill=55
            b_masts=3 b_features=high-capacity b_weapons=20 b_captain=45
        """),
        "Two sloops": preset("""
            a_masts=1 a_features=armoured a_weapons=40
            b_masts=1 b_features=heavy-weapons b_weapons=40
        """),
        "Two warships": preset("""
            a_masts=3 a_features=armoured,heavy-weapons a_weapons=100 a_captain=70 a_officer=60
            b_masts=3 b_features=fast,heavy-weapons b_weapons=100 b_captain=70 b_crew_skill=80
        """),
    },
)
