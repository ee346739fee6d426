"""Two ships: the odds of a duel and of each manoeuvre, and the fight round by round."""

from dataclasses import replace

from calculators.crux.naval.fields import GROUPS, SHIPS
from calculators.crux.naval.fight import Fight
from calculators.crux.naval.forecast import Forecast
from calculators.crux.ship.parts import overloading_notes, structure_tracker
from calculators.kit.answer import Answer, Line
from calculators.kit.calculator import Calculator
from calculators.kit.fields import Inputs


def solve(inputs: Inputs) -> Answer:
    fight = Fight(inputs)
    forecast = Forecast(inputs, fight)
    sides = list(zip(SHIPS, fight.names, fight.ships, fight.state.structure, strict=True))
    overloading = [
        replace(note, text=f"{name}. {note.text}")
        for _, name, each, _ in sides
        for note in overloading_notes(each.ship)
    ]
    headline = fight.headline() if fight.state.rounds else forecast.headline()
    return Answer(
        headline=headline,
        blocks=[fight.section(), *overloading, *forecast.blocks()],
        name=" v ".join(each.ship.hull.name for each in fight.ships),
        summary=[Line("Result", headline)] if fight.state.is_over else forecast.summary(),
        trackers=[
            structure_tracker(f"{fields.side}_structure", f"{name} structure", each.ship, left)
            for fields, name, each, left in sides
        ],
        action=fight.action(),
    )


CALCULATOR = Calculator(
    name="naval",
    groups=GROUPS,
    solve=solve,
    example={
        "a_masts": "2",
        "a_features": "armoured,fast,high-capacity",
        "a_weapons": "50",
        "a_captain": "60",
        "b_masts": "3",
        "b_features": "heavy-weapons",
        "b_weapons": "60",
        "b_captain": "55",
    },
    presets={
        "Pirates and a merchantman": {
            "a_masts": "2",
            "a_features": "marines,ram",
            "a_weapons": "60",
            "a_captain": "65",
            "a_crew_skill": "55",
            "b_masts": "3",
            "b_features": "high-capacity",
            "b_weapons": "20",
            "b_captain": "45",
        },
        "Two sloops": {
            "a_masts": "1",
            "a_features": "armoured",
            "a_weapons": "40",
            "b_masts": "1",
            "b_features": "heavy-weapons",
            "b_weapons": "40",
        },
        "Two warships": {
            "a_masts": "3",
            "a_features": "armoured,heavy-weapons",
            "a_weapons": "100",
            "a_captain": "70",
            "a_officer": "60",
            "b_masts": "3",
            "b_features": "fast,heavy-weapons",
            "b_weapons": "100",
            "b_captain": "70",
            "b_crew_skill": "80",
        },
    },
)
