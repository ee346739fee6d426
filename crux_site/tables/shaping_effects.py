"""What each Intensity buys, with links to the calculator, and the tables of summons."""

from functools import partial
from urllib.parse import urlencode

from calculators.crux.enchantment import inputs_for
from crux_rules.crux.magic import conjuring
from crux_rules.crux.magic.benchmarks import BENCHMARKS, Benchmark
from crux_rules.crux.magic.enchantments import Enchantment, Kind
from crux_rules.house_rules import HouseRules
from crux_site.tables import Rows


def benchmarks(topic: str, house: HouseRules) -> Rows:
    rows = ([each.words, each.intensity, _link(each)] for each in BENCHMARKS[topic])
    return [["To", "Intensity", "Build"], *rows]


def _link(benchmark: Benchmark) -> str:
    spell = Enchantment(Kind.SPELL, benchmark.shaping)
    query = urlencode(inputs_for(spell, words=benchmark.words))
    cell = str(benchmark.cell).partition("/")[0]
    return f"[{cell}](../calculators/enchantment.md?{query})"


def summons(house: HouseRules) -> Rows:
    rows = (
        [at, each.hp, each.ap, f"{each.skill}%", each.damage, each.size, each.siz]
        for at, each in conjuring.SUMMONS.items()
    )
    return [["Intensity", "HP", "AP", "Skill", "Damage", "Size", "SIZ"], *rows]


def _intensity_to_lift(steps: int, house: HouseRules) -> str:
    return str(next(each.intensity for each in BENCHMARKS["restoring"] if each.lifts == steps))


TABLES = {
    "summons": summons,
    **{f"shaping-{topic}": partial(benchmarks, topic) for topic in BENCHMARKS},
}
VALUES = {
    "summon_movement": lambda _: str(conjuring.SUMMONS[1].movement),
    "lifts_one_step": partial(_intensity_to_lift, 1),
    "lifts_two_steps": partial(_intensity_to_lift, 2),
}
