"""The bestiary: its list, a stat block for each creature, and the tables of its rules."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from urllib.parse import urlencode

from calculators.crux.attack.fields import signed
from calculators.kit.html.markup import Markup, tag
from crux_rules.crux.characters.attributes import major_wound_level
from crux_rules.crux.characters.house_races import BOOK_ABILITIES
from crux_rules.crux.combat.fight import MOST_FIGHTERS
from crux_rules.crux.combat.weapons import Size
from crux_rules.crux.creatures import figures
from crux_rules.crux.creatures.abilities import ability_text
from crux_rules.crux.creatures.profiles import KINDS, SCORES, Creature
from crux_rules.crux.creatures.table import CREATURE_TABLE, CREATURES, creature_address
from crux_rules.house_rules import HouseRules, row_key
from crux_site.tables import Rows, escaped, marked

# From a kind's page.
_ROOT = "../../"
_RULES = "../using-creatures/"


def _listed(house: HouseRules) -> list[Creature]:
    """By name, with a creature's other forms after it."""
    creatures = (each for each in house.rows(CREATURE_TABLE).values() if each.has_figures)
    return sorted(creatures, key=lambda each: (each.form_of or each.name).lower())


def creature_list(house: HouseRules) -> str:
    ratings = {str(each): str(each) for each in range(1, figures.HIGHEST_THREAT + 1)}
    kinds = {kind: plural.title() for kind, plural in KINDS.items()}
    filters = tag(
        "form",
        _field("Name", tag("input", type="search", name="name", autocomplete="off")),
        _field("Kind", _menu("kind", kinds)),
        _field("Threat Intensity", _menu("threat", ratings)),
        class_="needs-script",
    )
    rows = tag("ul", *(_list_row(each, house) for each in _listed(house)))
    status = tag("p", role="status")
    return tag("div", tag("crux-bestiary", filters, status, rows), class_="a-to-z")


def _field(label: str, control: Markup) -> Markup:
    return tag("label", tag("span", label), control, class_="field")


def _menu(name: str, options: dict[str, str]) -> Markup:
    every = {"": "Any", **options}
    return tag(
        "select", *(tag("option", text, value=key) for key, text in every.items()), name=name
    )


def _list_row(creature: Creature, house: HouseRules) -> Markup:
    threat = str(figures.threat_intensity(creature, house))
    about = tag("small", f"{creature.kind.title()} · Threat {threat}")
    return tag(
        "li",
        tag("a", tag("span", creature.name), about, href=f"../{creature_address(creature)}"),
        data_names=f"{creature.name} {creature.plural}",
        data_kind=creature.kind,
        data_threat=threat,
    )


def stat_blocks(house: HouseRules, kind: str) -> str:
    return "\n\n".join(
        block for each in _listed(house) if each.kind == kind for block in _section(each, house)
    )


def _section(creature: Creature, house: HouseRules) -> Iterator[str]:
    key = row_key(creature.name)
    # A house rule's name could break out of the braces.
    is_plain = creature.plural.replace(" ", "").isalpha()
    plural = f' data-plural="{creature.plural}"' * (is_plain and creature.plural != creature.name)
    yield f"## {escaped(creature.name)} {{#{key}{plural}}}"
    if house.changes(f"creatures.{key}"):
        cells = house.tables[CREATURE_TABLE.name][creature.name]
        changed = f"Changed: {', '.join(cells)}" if creature.name in CREATURES else "Added"
        yield marked(house, changed, f"creatures.{key}")
    yield tag(
        "div",
        _descriptor(creature, house),
        tag("div", *_figures(creature, house), class_="figures"),
        *_abilities(creature),
        _buttons(creature),
        class_="profile",
    )


def _descriptor(creature: Creature, house: HouseRules) -> Markup:
    threat = f"Threat Intensity {figures.threat_intensity(creature, house)}"
    return tag(
        "p",
        f"{creature.form} · " * bool(creature.form),
        tag("a", threat, href=f"{_RULES}#threat", data_term=True),
        " · ",
        tag("a", ", ".join(creature.tags).title(), href=f"{_RULES}#tags", data_term=True),
        class_="aside",
    )


def _figures(creature: Creature, house: HouseRules) -> Iterator[Markup]:
    points, armour = figures.body_points(creature), figures.worn(creature, house)
    ap = creature.ap + (armour.ap if armour else 0)
    body = {"HP": points, "MWL": major_wound_level(points), "AP": ap}
    tiles = ({} if creature.is_incorporeal else body) | {"PP": creature.pow}
    tiles |= {"Order": figures.order(creature, house)}
    dodge = f"{figures.rating(creature, 'Dodge')}%"
    yield _pairs({**tiles, "Dodge": dodge}, "vitals")
    if lines := figures.attack_lines(creature, house):
        yield tag("ul", *map(_attack, lines), class_="attacks")
    scores = figures.own_scores(creature)
    yield _pairs({name: scores.get(name, "–") for name in SCORES}, "scores")

    modifier = figures.modifier(creature)
    protection = ", ".join(filter(None, [armour.name if armour else "", creature.hide]))
    skills = ", ".join(f"{name} {rating}%" for name, rating in sorted(creature.skills.items()))
    facts = {
        "Movement": creature.movement,
        "Armour": protection.capitalize(),
        "Damage Modifier": f"{signed(modifier)}, already counted" if modifier else "",
        "Skills": skills,
    }
    yield from (tag("p", tag("b", label), " ", text) for label, text in facts.items() if text)
    rolled = [f"{name} {dice}" for name, dice in zip(SCORES, creature.dice, strict=True) if dice]
    if rolled:
        summary = tag("summary", "Dice for an individual")
        yield tag("details", summary, tag("p", " · ".join(rolled)), class_="fold")


def _pairs(values: dict[str, object], style: str) -> Markup:
    pairs = (tag("div", tag("dt", name), tag("dd", str(value))) for name, value in values.items())
    return tag("dl", *pairs, class_=style)


def _attack(line: figures.AttackLine) -> Markup:
    damage = f"{line.damage}{' to PP' * (line.skill == figures.SPIRIT_COMBAT)}"
    size = line.size.label if line.size else ""
    details = [line.skill * (line.chance is not None), size, line.range]
    return tag(
        "li",
        tag("span", tag("b", line.name), tag("small", " · ".join(filter(None, details)))),
        " ",
        tag("span", "No roll" if line.chance is None else f"{line.chance}%"),
        " ",
        tag("span", damage if line.damage else "No damage"),
    )


def _abilities(creature: Creature) -> Iterator[Markup]:
    def entry(name: str, text: str, address: str = "") -> Markup:
        title = tag("a", name, href=address, data_term=True) if address else name
        # Search takes a <strong> as a name for this section. A linked rule has its own.
        return tag("p", tag("b" if address else "strong", title, "."), " ", text)

    if creature.multiattack:
        attacks = f"{', '.join(creature.multiattack)}."
        yield entry("Multiattack", attacks, f"{_RULES}#multiattack")
    if creature.exceptional:
        ranks = ", ".join(f"{skill} {'I' * rank}" for skill, rank in creature.exceptional.items())
        yield entry("Exceptional Skill", f"{ranks}.", f"{_RULES}#exceptional-skill")
    if creature.regeneration:
        regains = (
            f"It starts every turn by healing {creature.regeneration} HP, even at 0 HP. "
            "Any fire damage since the start of its previous turn cancels that."
        )
        yield entry("Regeneration", regains, f"{_RULES}#regeneration")
    for ability in creature.abilities:
        address = ""
        if row_key(ability.name) in BOOK_ABILITIES:
            address = f"{_ROOT}gm-tools/fantasy-races/#{row_key(ability.name.partition('(')[0])}"
        elif ability.name.endswith(" Transformation") and not ability.text:
            address = f"{_RULES}#shells"
        yield entry(ability.name, ability_text(creature, ability), address)
    if creature.shaping:
        yield tag("p", tag("b", "Shaping."), f" {creature.shaping.rstrip('.')}.")


def _buttons(creature: Creature) -> Markup:
    def button(label: str, does: str, style: str = "") -> Markup:
        return tag("button", label, name=does, class_=f"button {style}".strip())

    count = tag(
        "input",
        type="number",
        name="count",
        value="1",
        min="1",
        max=str(MOST_FIGHTERS),
        required=True,
        aria_label=f"How many {creature.plural}",
    )
    plunder = f"{_ROOT}calculators/plunder/?{urlencode({'creature': row_key(creature.name)})}"
    return tag(
        "form",
        tag("span", count, class_="field"),
        button("Add to fight", "fight"),
        button("Save", "save", "quiet"),
        button("Roll an individual", "roll", "quiet") if any(creature.dice) else "",
        tag("a", f"Plunder {creature.rating}", href=plunder, class_="onward quiet"),
        class_="actions",
        data_creature=creature.name,
        data_plural=creature.plural,
    )


def _ranges(tops: Sequence[int], unit: str = "") -> list[str]:
    between = (f"{low + 1}–{high}{unit}" for low, high in pairwise(tops))
    return [f"Up to {tops[0]}{unit}", *between, f"{tops[-1] + 1}{unit} or more"]


def threat_ratings(house: HouseRules) -> Rows:
    rows = zip(_ranges(figures.THREAT_BY_BODY), _ranges(figures.THREAT_BY_ATTACK, "%"), strict=True)
    return [["Rating", "HP", "Best attack"], *([at, *row] for at, row in enumerate(rows, 1))]


def natural_sizes(house: HouseRules) -> Rows:
    rows = zip(_ranges(figures.NATURAL_SIZES), Size, strict=True)
    return [["SIZ", "Natural weapons"], *([siz, size.label] for siz, size in rows)]


TABLES = {"threat-ratings": threat_ratings, "natural-sizes": natural_sizes}
PASSAGES = {
    "creature-list": creature_list,
    **{plural: partial(stat_blocks, kind=kind) for kind, plural in KINDS.items()},
}
