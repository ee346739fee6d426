"""The character's card: all that is needed in play."""

from calculators.kit.answer import Block, Figure, Line, Note, Section, Table, Tiles, whole
from crux_rules.crux.characters.attributes import HERO_POINTS, STARTING_SP
from crux_rules.crux.characters.skills import SHAPING, SKILLS, Pool, Training


def summary(training: Training) -> list[Line]:
    """On the GM screen, HP and PP stand above the trackers of what is left of them."""
    lines = [
        line._replace(label=f"Full {line.label}") if line.label in ("HP", "PP") else line
        for line in _key_lines(training)
    ]
    trained = ", ".join(f"{each.label} {training.rating(each)}%" for each in training.points)
    return [*lines, Line("Trained skills", trained)] if trained else lines


def _key_lines(training: Training) -> list[Line]:
    character = training.character
    damage = character.damage_modifier
    return [
        _number("HP", "hp", character.hp),
        _number("MWL", "mwl", character.mwl),
        _number("PP", "pp", character.pp),
        Line("Damage Modifier", Figure("damage_modifier", damage, damage)),
        _number("Combat Order", "combat_order", character.combat_order),
        _number("AP", "ap", character.ap),
    ]


def card(title: str, training: Training, armour: str | None) -> Section:
    character = training.character
    scores = [_number(each.name, each.name.lower(), n) for each, n in character.scores.items()]
    others = [
        _number("IP left", "ip_left", training.ip_left),
        Line("Movement", f"{character.race.movement} m"),
        Line("Carries", f"{character.carrying_capacity} ENC"),
        Line("Hero Points", str(HERO_POINTS)),
        Line("Starting SP", str(STARTING_SP)),
        Line("Armour", armour or ("Worn" if character.armour_enc else "None")),
    ]
    blocks: list[Block] = [Tiles(scores), Tiles([*_key_lines(training), *others])]
    blocks += [Note(f"{each.name}: {each.reminder}") for each in character.race.abilities]
    if training.shaper:
        blocks.append(Note("Talent: Shaping."))
    return Section(title, [*blocks, *(_skill_table(training, pool) for pool in Pool)], "card")


def _skill_table(training: Training, pool: Pool) -> Table:
    rows = []
    for skill in SKILLS:
        if skill.pool is pool and (training.shaper or skill is not SHAPING):
            base, rating = skill.base(training.character.scores), training.rating(skill)
            added = f"+{rating - base}" if rating > base else "–"
            rows.append([skill.label, str(base), added, f"{rating}%"])
    return Table([pool.value, "Base", "Points", "Skill"], rows)


def _number(label: str, name: str, value: int) -> Line:
    return Line(label, whole(name, value))
