"""Shows an NPC's skill ladder, and lets the GM move skills up and down it."""

from collections.abc import Mapping

from calculators.crux.npc.fields import ADJUSTED
from calculators.kit.answer import (
    Actions,
    Block,
    Button,
    Cell,
    Line,
    Link,
    Note,
    Section,
    Table,
    Working,
    ruling,
)
from calculators.kit.fields import option_key
from calculators.kit.formats import capitalised
from crux_rules.crux.characters.races import Characteristic
from crux_rules.crux.characters.skills import SHAPING
from crux_rules.crux.npcs.items import Sort
from crux_rules.crux.npcs.skills import SKILL_NAMES, Ladder


def rungs(ladder: Ladder, adjusted: Mapping[str, int]) -> list[Block]:
    """The ladder from the top down, with a word on where it came from."""
    npc = ladder.npc
    if npc.creature:
        skills = sorted(npc.stated_skills.items())
        return [Working([Line(name, f"{rating}%") for name, rating in skills])]
    names: dict[int, list[str]] = {npc.rating: []}
    for skill, rating in ladder.ratings.items():
        stated = " (stated)" if skill in npc.stated_skills else ""
        names.setdefault(rating, []).append(skill + stated)
    if not (ladder.role or npc.is_profile):
        names[npc.rating].insert(0, "Whatever fits the role")
    is_complete = npc.is_profile and len(npc.scores) == len(Characteristic)
    if not is_complete:
        names.setdefault(ladder.rating_at(ladder.other_steps), []).append("anything else")
    lines = [
        Line(capitalised(text), f"{rating}%")
        for rating in sorted(names, reverse=True)
        if (text := ", ".join(names[rating]))
    ]
    source = "for a fighter" if npc.all(Sort.WEAPON) else "for any role"
    if ladder.role:
        source = f"from the word “{ladder.role}”"
    changes = ", with your changes" if adjusted else ""
    note = Note(f"These skills are a suggestion {source}{changes}.", ruling("npc-ladder"))
    bases = Note(
        "An unlisted skill has its base, where the characteristics give one.",
        ruling("npc-stat-blocks"),
    )
    return [Working(lines), *[bases] * bool(npc.base_skills), *[note] * (not is_complete)]


def adjuster(ladder: Ladder, adjusted: Mapping[str, int]) -> Section:
    """Rows keep their order as skills move, so that a button stays under the thumb."""
    rows = [
        _row(ladder, adjusted, skill)
        for skill in SKILL_NAMES
        if skill not in ladder.npc.stated_skills
        and (skill != SHAPING.name or skill in ladder.steps)
    ]
    blocks: list[Block] = [Table(["Skill", "Rating", "Lower", "Raise"], rows)]
    if adjusted:
        blocks.append(
            Actions(
                [
                    Button(
                        "Back to the suggestion",
                        {ADJUSTED.name: "", ADJUSTED.owner.name: ""},
                        undoable="Skills put back",
                    )
                ]
            )
        )
    return Section("Adjust or roll a skill", blocks, "folded")


def _row(ladder: Ladder, adjusted: Mapping[str, int], skill: str) -> list[Cell]:
    steps = ladder.steps_down(skill)
    is_base = skill in ladder.npc.base_skills
    rating = ladder.rating(skill) if is_base else ladder.rating_at(steps)

    def move(label: str, verb: str, to: int) -> Cell:
        if is_base or not 0 <= to <= ladder.most_steps:
            return ""
        moved = {**adjusted, skill: to}
        text = ",".join(f"{option_key(name)}:{down}" for name, down in moved.items())
        return Button(
            label, {ADJUSTED.name: text} | ADJUSTED.tie_to(ladder.npc), spoken=f"{verb} {skill}"
        )

    test = Link(skill, "test", {"skill": str(rating)})
    return [test, f"{rating}%", move("−", "Lower", steps + 1), move("+", "Raise", steps - 1)]
