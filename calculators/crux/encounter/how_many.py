"""The question backwards: how many of one foe make the fight as hard as is wanted?"""

from calculators.crux.encounter.fields import FOES, VARY, WANT
from calculators.crux.encounter.recounting import counted_name
from calculators.crux.encounter.roster import with_count
from calculators.crux.encounter.sampling import OutOfTimeError, Sampler, Side
from calculators.crux.encounter.sides import Band, fighters_of
from calculators.crux.encounter.words import DIFFICULTY_RULING, roughly
from calculators.kit.answer import Actions, Block, Button, Line, Note, Picker, Table, Working, whole
from calculators.kit.fields import Inputs
from crux_rules.crux.combat.fight import MOST_FIGHTERS
from crux_rules.crux.encounters.difficulty import difficulty, least_count, reaches


class HowMany:
    """`says` is for the headline, and is empty while the count is still being sought."""

    def __init__(self, inputs: Inputs, party: Side, foes: list[Band], sampler: Sampler) -> None:
        self._inputs, self._party, self._foes, self._sampler = inputs, party, foes, sampler
        self._npcs = inputs.get(FOES) or []
        if not self._npcs:
            self.says = "Add a foe to count"
            self.blocks: list[Block] = [Note("Add the creature or NPC that you want counted.")]
            return
        self._place = min(inputs.get(VARY) or len(self._npcs), len(self._npcs)) - 1
        self._at = len(foes) - len(self._npcs) + self._place
        try:
            self.says, found = self._search()
        except OutOfTimeError:
            self.says, found = "", [Note("Trying different numbers…")]
        self.blocks = [*self._picker(), *found]

    def _with(self, count: int) -> Side:
        at = self._at
        changed = self._foes[at].fighters[:1] * count
        return (*fighters_of(self._foes[:at]), *changed, *fighters_of(self._foes[at + 1 :]))

    def _search(self) -> tuple[str, list[Block]]:
        wanted, npc = self._inputs[WANT], self._npcs[self._place]
        if not self._foes[self._at].fighters[0].uses_weapons:
            says = f"No count for {counted_name(npc, 1)}"
            return says, [Note(f"{says}, since its attacks are left out.")]
        most = MOST_FIGHTERS - len(self._party) - len(self._with(0))
        count = least_count(
            lambda each: reaches(self._sampler.tallies(self._party, self._with(each)), wanted), most
        )
        if count is None:
            says = f"Not {wanted.label} even with {counted_name(npc, most)}"
            return says, [Note(f"{says}, and a fight holds no more.")]
        tallies = {
            each: [*self._sampler.tallies(self._party, self._with(each))][-1]
            for each in filter(None, (count - 1, count))
        }
        rows = [
            [counted_name(npc, each), difficulty(tally).label]
            + [roughly(tally.mean(total)) for total in (tally.wins, tally.someone_drops)]
            for each, tally in tallies.items()
        ]
        name, word = counted_name(npc, count), difficulty(tallies[count])
        fewest = Line(
            f"Fewest for {wanted.label} or worse", whole("foes_needed", count), DIFFICULTY_RULING
        )
        use = with_count(self._inputs, self._place, count, f"Make it {name}")
        at = "at" if word is wanted else "already at"
        return f"{word.label} {at} {'one ' * (count == 1)}{name}", [
            Working([fewest]),
            Table(["Foes", "Fight", "Wins", "A drop"], rows),
            *(
                [Actions([use._replace(sets={**use.sets, WANT.name: ""})])]
                if use and count != npc.count
                else []
            ),
        ]

    def _picker(self) -> list[Block]:
        buttons = [
            Button(counted_name(npc, 1), {VARY.name: str(number)})
            for number, npc in enumerate(self._npcs, 1)
        ]
        return [Picker(buttons, "Which foe", buttons[self._place])] if buttons[1:] else []
