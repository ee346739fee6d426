"""Answers "what gets me to 70%?", with a button for each way."""

from collections.abc import Iterator
from fractions import Fraction

from calculators.crux.battle import sources
from calculators.crux.battle.fields import Battle
from calculators.kit.answer import (
    Block,
    Button,
    Cell,
    Figure,
    Line,
    Note,
    Section,
    Table,
    Working,
    chance,
)
from calculators.kit.fields import Number
from calculators.kit.formats import counted, percent
from crux_rules.crux.battles import needs
from crux_rules.crux.battles.mass_combat import Heroics, Modifier
from crux_rules.crux.battles.needs import Bonuses, Need
from crux_rules.crux.skill_tests.d100 import HIGHEST_SKILL

SETS_IN_VIEW = 3
_HEAD = ["Any one of", "Wins", ""]
_BONUS_NAMES = {
    Modifier.EQUIPPED: "better equipped",
    Modifier.TRAINED: "better trained",
    Modifier.HEROICS: "heroics",
}


class Needs:
    """For the first attacker, in the clash that it chose."""

    def __init__(self, battle: Battle, want: int) -> None:
        self.battle, self.want = battle, want
        self.clash = clash = battle.clashes[0]
        self.fields = battle.armies[clash.attacker]
        wanted = Fraction(want, 100)
        self.is_met = needs.attacker_wins(clash) >= wanted
        self.troops = needs.fewest_troops(clash, wanted)
        self.skill = needs.least_skill(clash, wanted)
        self.bonuses = [] if self.is_met else needs.fewest_bonuses(clash, wanted)

    def headline(self) -> str:
        wins = percent(needs.attacker_wins(self.clash))
        now = f"{self.battle.name(self.clash.attacker)} wins {wins}"
        if self.is_met:
            return f"{now}, which meets {self.want}%"
        ways = []
        if self.troops:
            ways.append(counted(self.troops.amount, "troop"))
        if self.skill:
            ways.append(f"Lore {self.skill.amount}%")
        if self.bonuses:
            size = len(self.bonuses[0].gained) + self.bonuses[0].special
            ways.append("1 bonus" if size == 1 else f"{size} bonuses")
        if not ways:
            return f"{now}; no one change gives {self.want}%"
        return f"{now}; {self.want}% takes {' or '.join(ways)}"

    def section(self) -> Section:
        sets = list(map(self._bonus_row, self.bonuses))
        rows = [*self._number_rows(), *sets[:SETS_IN_VIEW]]
        blocks: list[Block] = [Table(_HEAD, rows)] if rows else []
        if rest := sets[SETS_IN_VIEW:]:
            blocks.append(Section("Other sets of bonuses", [Table(_HEAD, rest)], "folded"))
        return Section(
            f"To win {self.want}% of the time", [*blocks, *self._notes(), self._ceiling()]
        )

    def _number_rows(self) -> Iterator[list[Cell]]:
        def row(name: str, text: str, need: Need, field: Number, now: int) -> list[Cell]:
            use = "As now" if need.amount == now else _use(text, {field.name: str(need.amount)})
            return [Figure(name, need.amount, text), percent(need.wins), use]

        fields, attacker = self.fields, self.clash.attacker
        if need := self.troops:
            text = counted(need.amount, "troop")
            yield row("a_size_needed", text, need, fields.size, attacker.size)
        if need := self.skill:
            text = f"Lore {need.amount}%"
            yield row("a_tactics_needed", text, need, fields.tactics, attacker.tactics)

    def _ceiling(self) -> Working:
        ceiling = needs.troops_ceiling(self.clash)
        label = f"The best from troops alone, with {ceiling.amount:,} or more"
        return Working([Line(label, chance("a_wins_ceiling", ceiling.wins), sources.MODIFIERS)])

    def _bonus_row(self, bonuses: Bonuses) -> list[Cell]:
        names = [_BONUS_NAMES[each] for each in bonuses.gained]
        if bonuses.special:
            more = "more " if self.clash.attacker.special else ""
            names.append(counted(bonuses.special, f"{more}special force"))
        text = ", ".join(names)
        wins = needs.attacker_wins(bonuses.applied(self.clash))
        return [text.capitalize(), percent(wins), _use(text, self._sets(bonuses))]

    def _sets(self, bonuses: Bonuses) -> dict[str, str]:
        attacker, own = self.clash.attacker, self.fields
        fought = (clash for clash in self.battle.clashes if clash.attacker is attacker)
        enemies = [self.battle.armies[clash.defender] for clash in fought]
        sets = (
            {own.special.name: str(attacker.special + bonuses.special)} if bonuses.special else {}
        )
        if Modifier.EQUIPPED in bonuses.gained:
            sets |= {own.equipped.name: "1"} | {enemy.equipped.name: "" for enemy in enemies}
        if Modifier.TRAINED in bonuses.gained:
            sets |= {own.trained.name: "1"} | {enemy.trained.name: "" for enemy in enemies}
        if Modifier.HEROICS in bonuses.gained:
            sets[own.heroics.name] = own.heroics.write(Heroics.SUCCESS)
        return sets

    def _notes(self) -> Iterator[Note]:
        clash = self.clash
        if not self.troops:
            yield Note(f"No number of troops gives {self.want}%.")
        if not self.skill:
            best = percent(needs.with_skill(clash, HIGHEST_SKILL).wins)
            yield Note(f"No skill gives {self.want}%: Lore {HIGHEST_SKILL}% wins {best}.")
        if not (self.bonuses or self.is_met):
            best = percent(needs.bonuses_ceiling(clash))
            text = f"No set of bonuses gives {self.want}%: all of them together win {best}."
            yield Note(text, sources.NO_STACKING)
        if not self.battle.is_single:
            yield Note(f"This is for {self.battle.title(clash)}.")


def _use(what: str, sets: dict[str, str]) -> Button:
    return Button("Use", sets, spoken=f"Use {what}", undoable=f"Set to {what}")
