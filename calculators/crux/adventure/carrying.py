"""A load against its bearer's capacity."""

from calculators.crux.adventure.topics import Topic, about, score
from calculators.crux.common import dice_figure
from calculators.kit.answer import Answer, Figure, Line, Tiles, Working, rule, ruling, whole
from calculators.kit.fields import Inputs, Number
from calculators.kit.fields.layout import Compact
from crux_rules.crux.adventuring.load import MOST_TIMES_CAPACITY, load_of, movement, total_enc
from crux_rules.crux.characters.races import Race

LOAD_RULE = rule("basics/load/#limits")

STR, SIZ = score("STR"), score("SIZ")
ENC = Number("enc", "ENC carried", 0, 1_000, 0, step=1, help="Armour and weapons too.")
SMALL = Number("small", "Small items", 0, 10_000, 0, help="Those with no ENC, such as arrows.")
MOVE = Number("movement", "Usual Movement", 1, 100, Race.movement, unit="m")
GROUP = Compact("The load", [STR, SIZ, ENC, SMALL, MOVE], when=about(Topic.LOAD))


def solve(inputs: Inputs) -> Answer:
    enc, capacity = total_enc(inputs[ENC], inputs[SMALL]), inputs[STR] + inputs[SIZ]
    load = load_of(enc, capacity)
    metres = movement(inputs[MOVE], load)
    lines = [
        Line("Load", Figure("load", load.name.lower(), load.value), LOAD_RULE),
        Line("Movement", Figure("movement", metres, f"{metres} m"), ruling("slowed-twice")),
        Line("Physical tests", dice_figure("dice", load.dice), LOAD_RULE),
    ]
    working = [
        Line("ENC in all", whole("enc", enc), rule("basics/load/#counting")),
        Line("Capacity, STR + SIZ", whole("capacity", capacity), LOAD_RULE),
        Line("The most that can be carried", str(MOST_TIMES_CAPACITY * capacity), LOAD_RULE),
    ]
    headline = f"{load.value}: {enc:,} ENC, against a capacity of {capacity}"
    return Answer(headline, [Tiles(lines), Working(working)], "Load", lines)
