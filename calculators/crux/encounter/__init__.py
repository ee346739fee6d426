"""The odds of a whole fight."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from calculators.crux.common import skill_text
from calculators.crux.encounter import fields
from calculators.crux.encounter.fields import FOES, PARTY, THE_FOES, THE_PARTY
from calculators.crux.encounter.how_many import HowMany
from calculators.crux.encounter.roster import rosters
from calculators.crux.encounter.sampling import Sampler, Side
from calculators.crux.encounter.sides import Band, fighters_of, sides
from calculators.crux.encounter.words import DIFFICULTY_RULING, TACTICS_RULING, roughly
from calculators.crux.npc.checks import caution
from calculators.kit.answer import (
    Actions,
    Answer,
    Block,
    Button,
    Cell,
    Figure,
    Line,
    Note,
    PageLink,
    Section,
    Table,
    Tiles,
    Working,
    rule,
)
from calculators.kit.calculator import Calculator, Group, errors_on
from calculators.kit.fields import Inputs
from calculators.kit.formats import decimal, shortened
from calculators.kit.saved import Slot
from crux_rules.crux.combat.fighters import Body, Fighter
from crux_rules.crux.combat.wounds import listed
from crux_rules.crux.encounters.difficulty import Difficulty, difficulty
from crux_rules.crux.encounters.sample import MOST_ROUNDS, Tally, mean_ap
from crux_rules.crux.encounters.tactics import (
    TARGET,
    armed,
    exchange_between,
    takes_part,
    uncounted,
    uncounted_threats,
)

ADVENTURERS = """Knight 70 (Longsword, Medium Shield, Ringmail, HP 14)
Raider 65 (Great Axe, Leather, HP 15)
Archer 65 (Shortbow, Leather, HP 12)
Duellist 60 (Shortsword, Dagger, Leather, HP 11)"""

_LONGEST_NAME = 40
_SPIRITS = "Only Spirit Combat and Spirit magic can settle this fight, and the odds count neither."
_SPIRIT_RULE = rule("bestiary/using-creatures/#spirit-combat")
_TACTICS = (
    "Everyone picks a standing enemy at random, and attacks until one of them drops. They meet "
    "each hit with their best Reaction, and no one flees. Spells, healing, Hero Points, Charges, "
    "flanking, range and the ground are left out."
)


def solve(inputs: Inputs) -> Answer:
    bands, foe_bands = sides(inputs)
    party, foes = fighters_of(bands), fighters_of(foe_bands)
    foe_names = listed([each.name for each in foe_bands])
    left_out = [*_left_out(foe_bands, "warning"), *_left_out(bands, "plain")]
    texts = {name: inputs.text(field) for name, field in CALCULATOR.fields.items()}
    name = shortened(f"Against {foe_names}", _LONGEST_NAME)
    start = PageLink("Start the fight", "screen/", {"encounter": "1", **texts})
    who = [Line("Party", listed([each.name for each in bands])), Line("Foes", foe_names)]
    if names := _names_left_out([*foe_bands, *bands]):
        who.append(Line("Not counted", names))
    if spirits := _untouchable(foe_bands) or _untouchable(bands):
        says = f"No odds: weapons cannot touch {spirits}"
        return Answer(says, [Note(_SPIRITS, _SPIRIT_RULE), *left_out], name, who, action=start)
    sampler = Sampler(is_hurried=inputs.is_hurried)
    with errors_on(FOES):
        tally, is_final = sampler.latest(party, foes)
        count = HowMany(inputs, party, foe_bands, sampler) if inputs.given(fields.WANT) else None
    level, wins = difficulty(tally), roughly(tally.mean(tally.wins))
    threats = (
        name for each in dict.fromkeys(foes) for name in uncounted_threats(each, inputs.house)
    )
    without = listed([*dict.fromkeys(threats)])
    word = f"At least {level.label}" if without and level < Difficulty.DEADLY else level.label
    drops = roughly(tally.mean(tally.someone_drops))
    headline = f"{word}: the party wins {wins}, someone drops {drops}"
    if without:
        headline = f"{word}: the party wins {wins}, not counting {without}"
    if not is_final:
        headline = f"{word}? The party wins about {wins.strip('<>')}"
    if count:
        says = f"{count.says or 'Counting'}{f', not counting {without}' * bool(without)}"
        headline = f"{says}. Now {word}: the party wins {wins}"
    tiles = _tiles(tally, word)
    return Answer(
        headline=headline,
        blocks=[
            *([Section("How many?", count.blocks)] if count else []),
            Tiles(tiles),
            *_fallen(foes),
            *left_out,
            *_undecided(tally),
            Section("Each one's risk", [_risks(bands, tally)]),
            Section(
                "How they fight", [_working(tally, party, foes), Note(_TACTICS, TACTICS_RULING)]
            ),
        ],
        name=name,
        summary=[*tiles[1:], *who],
        action=start,
        cautions={each.name: caution(inputs.get(each) or []) for each in (PARTY, FOES)},
        is_rough=not is_final or bool(count and not count.says),
    )


def _untouchable(bands: Sequence[Band]) -> str:
    """Their names, if they are all spirits."""
    are_spirits = all(each.body is Body.INCORPOREAL for each in fighters_of(bands))
    return listed([each.name for each in bands]) * are_spirits


def _tiles(tally: Tally, word: str) -> list[Line]:
    def chance(name: str, total: int) -> Figure:
        return Figure(name, tally.mean(total), roughly(tally.mean(total)))

    rounds, margin = tally.mean(tally.rounds), tally.margin(tally.wins)
    level = difficulty(tally).label.lower()
    return [
        Line("Difficulty", Figure("difficulty", level, word), DIFFICULTY_RULING),
        Line("Party wins", chance("party_wins", tally.wins)),
        Line("Margin", Figure("margin", margin, f"±{decimal(100 * margin)}%")),
        Line("Someone drops", chance("someone_drops", tally.someone_drops)),
        Line("Mean rounds", Figure("rounds", rounds, decimal(rounds))),
    ]


def _risks(bands: Sequence[Band], tally: Tally) -> Table:
    """A line or card of several has one row, for any one of them."""
    rows: list[Sequence[Cell]] = []
    end = 0
    for number, band in enumerate(bands, 1):
        start, end = end, end + len(band.fighters)
        drops, wounded, hp = (
            tally.mean(sum(totals[start:end])) / len(band.fighters)
            for totals in (tally.drops, tally.wounded, tally.hp_left)
        )
        is_up = any(map(takes_part, band.fighters))
        rows.append(
            [
                band.name,
                Figure(f"party{number}_drops", drops, roughly(drops) if is_up else "Out of it"),
                Figure(f"party{number}_wounded", wounded, roughly(wounded)),
                Figure(f"party{number}_hp_left", hp, decimal(hp, 0)),
            ]
        )
    return Table(["Who", "Drops", "Wounded", "HP left"], rows)


def _uncounted(band: Band) -> list[str]:
    names = (name for each in dict.fromkeys(band.fighters) for name in uncounted(each))
    return [*dict.fromkeys([*band.left_out, *names])]


def _names_left_out(bands: Sequence[Band]) -> str:
    return ", ".join(dict.fromkeys(name for band in bands for name in _uncounted(band)))


def _left_out(bands: Sequence[Band], kind: Literal["warning", "plain"]) -> list[Note]:
    """Those who have the same things share a sentence."""
    owners: dict[str, list[str]] = {}
    for band in bands:
        owners.setdefault(", ".join(_uncounted(band)), []).append(band.name)
    told = [f"Not counted for {listed(who)}: {what}." for what, who in owners.items() if what]
    return [Note(" ".join(told), kind=kind)] if told else []


def _fallen(foes: Side) -> Iterator[Block]:
    if any(each.card and each.lost for each in foes):
        yield Note("The saved foes count with the wounds that they have now.")
        yield Actions([Button("Use fresh foes", {fields.FRESH.name: "1"})])


def _undecided(tally: Tally) -> Iterator[Note]:
    if tally.undecided:
        share = roughly(tally.mean(tally.undecided))
        yield Note(
            f"{share} of fights are still going after {MOST_ROUNDS} rounds, and are not wins."
        )


def _working(tally: Tally, party: Side, foes: Side) -> Working:
    lines = [
        Line(each.name, _attacks(each, mean_ap(enemies)))
        for side, enemies in ((party, foes), (foes, party))
        for each in {one.name: one for one in side}.values()
    ]
    played = Figure("fights", tally.fights, f"{tally.fights:,}")
    return Working([*lines, Line("Fights played", played, total=True)])


@lru_cache(maxsize=64)
def _attacks(fighter: Fighter, against_ap: int) -> str:
    fighter, attacks = armed(fighter, against_ap)
    strikes = (exchange_between(fighter, Fighter(TARGET), each).strike() for each in attacks)
    told = (
        f"{attack.weapon} {skill_text(strike.test)} for {strike.dice}"
        for attack, strike in zip(attacks, strikes, strict=True)
    )
    return ", then ".join(told) or "No attack is counted"


CALCULATOR = Calculator(
    name="encounter",
    groups=[
        Group(THE_PARTY.title, [PARTY, fields.PARTY_CARDS, fields.CARDS]),
        Group(THE_FOES.title, [FOES, fields.FOE_CARDS, fields.FRESH]),
        Group("How many?", [fields.WANT, fields.VARY]),
    ],
    solve=solve,
    beside=rosters,
    slots=[
        Slot("party", ["character", "npc"], {}, ids=fields.PARTY_CARDS, clears=[PARTY]),
        Slot("foes", ["npc", "character"], {}, ids=fields.FOE_CARDS, clears=[FOES]),
    ],
    example={"party": ADVENTURERS, "foes": "4 Wolves"},
    presets={
        "Wolves": {"party": ADVENTURERS, "foes": "4 Wolves"},
        "A troll": {"party": ADVENTURERS, "foes": "Troll"},
        "Pirates": {
            "party": ADVENTURERS,
            "foes": "Captain 65 (Scimitar, Leather, HP 14)\n5 Pirates 45 (Hatchet)",
        },
        "How many goblins?": {"party": ADVENTURERS, "foes": "4 Goblins", "want": "hard"},
        "A duel": {"party": "Swordsman 70 (Arming Sword, Dagger, HP 12)", "foes": "Orc"},
    },
)
