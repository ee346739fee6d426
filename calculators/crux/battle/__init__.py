"""The odds of a battle between up to four armies a side, and the battle itself."""

from calculators.crux.battle.fields import ALL_ARMIES, GROUPS, WANT, read_battle
from calculators.crux.battle.fight import TITLE, Fight
from calculators.crux.battle.forecast import Forecast
from calculators.crux.battle.needs import Needs
from calculators.kit.answer import Answer, Section
from calculators.kit.calculator import Calculator, preset
from calculators.kit.fields import Inputs


def solve(inputs: Inputs) -> Answer:
    battle = read_battle(inputs)
    forecast, fight = Forecast(battle), Fight(battle, inputs)
    needs = Needs(battle, inputs[WANT]) if inputs.given(WANT) else None
    return Answer(
        headline=(fight if fight.rolling.begun else needs or forecast).headline(),
        blocks=[
            *([needs.section()] if needs else []),
            *forecast.overview(),
            Section(TITLE, list(fight.blocks())),
            *forecast.details(),
        ],
        name=battle.title(battle.clashes[0]) if battle.named else "Battle",
        summary=fight.summary() if fight.tolls else forecast.summary(),
        trackers=fight.trackers(),
        action=fight.rolling.action(),
        changes=list(fight.changes()),
    )


CALCULATOR = Calculator(
    name="battle",
    groups=GROUPS,
    solve=solve,
    slots=[slot for fields in ALL_ARMIES for slot in fields.slots()],
    example=preset("""
        a_size=1000 a_tactics=60 a_morale=50
        b_size=800 b_tactics=55 b_morale=50
    """),
    presets={
        "Even field": {"a_size": "500", "a_tactics": "50", "b_size": "500", "b_tactics": "50"},
        "Siege": preset("""
            a_size=2000 a_tactics=55 a_special=1
            b_size=900 b_tactics=65 b_tactician=1 b_position=fortified b_cornered=1
        """),
        "Ambush": preset("""
            a_size=120 a_tactics=70 a_heroics=success
            b_size=200 b_tactics=40 b_morale=35 b_cut_off=1
        """),
        "Two armies a side": preset("""
            a_size=1200 a_tactics=60 a2_size=400 a2_tactics=45 a2_special=1
            b_size=900 b_tactics=55 b_position=defensive b2_size=600 b2_tactics=40
        """),
    },
)
