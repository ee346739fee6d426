"""The character's card: all that is needed in play."""

from collections.abc import Sequence

from calculators.crux.character.working import ability_source
from calculators.crux.common import legal_line, skill_text
from calculators.crux.talents import reminders
from calculators.kit.answer import Block, Figure, Line, Note, Section, Tiles, Working, rule, whole
from calculators.kit.answer.house_rules import house_source
from crux_rules.crux.characters.armour import Armour
from crux_rules.crux.characters.attributes import HERO_POINTS, STARTING_SP
from crux_rules.crux.characters.fighting import plain_swing
from crux_rules.crux.characters.improvement import STARTING_CELLS
from crux_rules.crux.characters.skills import SHAPING, Pool, Skill
from crux_rules.crux.characters.talents import IRON_FIST, has
from crux_rules.crux.characters.training import Training
from crux_rules.crux.combat.fighters import Fighter
from crux_rules.errors import Breach
from crux_rules.house_rules import HouseRules, row_key
from crux_rules.reading.talents import write_talents

CELL_RULE = rule("basics/shaping/#learning-cells")


def summary(training: Training, weapons: Sequence[Line], breaches: Sequence[Breach]) -> list[Line]:
    # On the GM screen, trackers under these lines show what is left of HP and PP.
    lines = _key_lines(training, "Full ")
    if breaches:
        lines.insert(0, legal_line(breaches))
    lines.append(Line("IP left", str(training.ip_left)))
    if training.shaper:
        lines.append(Line("Shaping", f"{training.rating(SHAPING)}%"))
        lines.append(Line("Cells", _cells(training) or "not chosen"))
    if training.talents:
        lines.append(Line("Talents", write_talents(training.talents)))
    lines += weapons
    raised = (
        each
        for each in dict.fromkeys([*training.points, *training.raises])
        if isinstance(each, Skill) and each is not SHAPING
    )
    trained = ", ".join(f"{training.label(each)} {training.rating(each)}%" for each in raised)
    return [*lines, Line("Trained skills", trained)] if trained else lines


def weapon_lines(fighter: Fighter, house: HouseRules) -> list[Line]:
    """Each weapon as this character uses it."""
    lines = []
    for weapon in fighter.attacks if has(fighter.talents, IRON_FIST) else fighter.weapons:
        swing = plain_swing(fighter, weapon)
        strike, metres = swing.strike, weapon.range_metres(fighter.strength or 0)
        text = f"{skill_text(strike.test)}, {strike.dice}, {strike.size.label}"
        text += f", {metres} m" if metres else ""
        if swing.counted:
            text += f", with {' and '.join(each.name for each in swing.counted)}"
        lines.append(
            Line(weapon.name, text, house_source(house, f"weapons.{row_key(weapon.name)}"))
        )
    return lines


def _cells(training: Training) -> str:
    return ", ".join(map(str, training.cells))


def _key_lines(training: Training, full: str = "") -> list[Line]:
    character = training.character
    damage = character.damage_modifier
    return [
        _number(f"{full}HP", "hp", character.hp),
        _number("MWL", "mwl", character.mwl),
        _number(f"{full}PP", "pp", character.pp),
        Line("Damage Modifier", Figure("damage_modifier", damage, damage)),
        _number("Combat Order", "combat_order", training.combat_order),
        _number("AP", "ap", character.ap),
    ]


def card(
    title: str,
    training: Training,
    armour: Armour | None,
    weapons: Sequence[Line],
    breaches: Sequence[Breach],
) -> Section:
    """The card is all that gets printed, so it names any broken rule itself."""
    character = training.character
    race, house = character.race, character.epic.house
    scores = [_number(each.name, each.name.lower(), n) for each, n in character.scores.items()]
    pace = house_source(house, f"races.{row_key(race.name)}.movement")
    others = [
        _number("IP left", "ip_left", training.ip_left),
        Line("Movement", f"{race.movement} m", pace),
        Line("Carries", f"{character.carrying_capacity} ENC"),
        Line("Hero Points", str(HERO_POINTS)),
        Line("Starting SP", str(STARTING_SP)),
        Line("Armour", armour.name if armour else "Worn" if character.armour_enc else "None"),
    ]
    blocks: list[Block] = [Tiles(scores), Tiles(_key_lines(training)), Working([*others, *weapons])]
    if breaches:
        problems = " ".join(each.problem for each in breaches)
        blocks.insert(0, Note(f"This is not a legal character. {problems}", kind="warning"))
        title = f"{title} (breaks the rules)"
    for each in race.abilities:
        text = ": ".join(filter(None, (each.name, each.summary)))
        blocks.append(Note(text, ability_source(character)))
    blocks += _talent_notes(training)
    return Section(title, [*blocks, *(_skills(training, pool) for pool in Pool)], "card")


def _talent_notes(training: Training) -> list[Note]:
    notes = reminders(training.talents)
    if training.shaper:
        left = STARTING_CELLS - len(training.cells)
        cells = [_cells(training), f"{left} still to choose" * (left > 0)]
        notes.append(Note(f"Cells: {', and '.join(filter(None, cells))}.", CELL_RULE))
    return notes


def _skills(training: Training, pool: Pool) -> Section:
    known = training.usable_skills
    lines = [
        Line(training.label(each), f"{training.rating(each)}%")
        for each in known
        if each.pool is pool
    ]
    return Section(pool.value, [Working(lines)])


def _number(label: str, name: str, value: int) -> Line:
    return Line(label, whole(name, value))
