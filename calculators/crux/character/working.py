"""Where a character's skill points and IP went, and how the attributes were derived."""

from calculators.crux.talents import talent_rule
from calculators.kit.answer import (
    Block,
    Line,
    Note,
    Section,
    Source,
    Table,
    Working,
    rule,
    ruling,
    whole,
)
from calculators.kit.answer.house_rules import house_source, number_source
from crux_rules.crux.characters import talents
from crux_rules.crux.characters.armour import Armour
from crux_rules.crux.characters.attributes import Character
from crux_rules.crux.characters.epic import SKILL_CAP, STARTING_IP
from crux_rules.crux.characters.improvement import CHARACTERISTIC_IP, SKILL_IP, cells_ip
from crux_rules.crux.characters.races import CON, DEX, INT, SIZ, STR
from crux_rules.crux.characters.skills import Pool, Skill
from crux_rules.crux.characters.training import Training
from crux_rules.house_rules import row_key

SKILL_RULE = rule("basics/characters/#skills")
TRADE_RULE = rule("basics/characters/#trading-points")
TALENT_RULE = rule("basics/talents/#buying")
IMPROVEMENT_RULE = rule("basics/improvement/#spending")
EPIC_RULE = rule("gm-tools/epic-characters/#options")
ABILITY_RULE = rule("gm-tools/fantasy-races/#racial-abilities")
ATTRIBUTE_RULE = rule("basics/characters/#attributes")
ARMOUR_RULE = rule("basics/characters/#armour")


def ability_source(character: Character, otherwise: Source | None = None) -> Source | None:
    path = f"races.{row_key(character.race.name)}.abilities"
    return house_source(character.epic.house, path, otherwise=otherwise)


def skill_points(training: Training) -> Section:
    epic, scores = training.start.epic, training.start.scores
    rows = []
    for pool in Pool:
        points = training.spent(pool), training.traded.get(pool, 0), training.left(pool)
        rows.append([pool.value, *map(str, points)])
    cap = f"One skill can take up to {epic.most_on_a_skill} points."
    if training.unspent:
        cap = f"Still to spend: {training.unspent}. {cap}"
    blocks: list[Block] = [
        Table(["Pool", "Spent", "Traded", "Left"], rows),
        Note(cap, number_source(epic.house, SKILL_CAP)),
    ]
    if training.points:
        raised = [
            [
                training.label(skill),
                str(skill.base(scores)),
                f"+{points}",
                f"{training.starting_rating(skill)}%",
            ]
            for skill, points in training.points.items()
        ]
        blocks.append(Table(["Raised", "Base", "Points", "Skill"], raised))
    return Section("Skill points", blocks, "folded")


def improvement_points(training: Training, awarded: int) -> Section:
    character = training.character
    house, priced = character.epic.house, ability_source(character, ABILITY_RULE)
    start = number_source(house, STARTING_IP)
    lines = [Line("Every character starts with", str(house.number(STARTING_IP)), start)]
    lines += [Line(each.name, f"-{each.ip}", priced) for each in character.race.abilities]
    if character.epic.ip:
        lines.append(Line("Epic Improvement Points", f"+{character.epic.extra_ip}", EPIC_RULE))
    lines.append(Line("To spend", whole("ip", character.ip), total=True))
    changes = [
        ("Traded skill points", training.traded_ip, TRADE_RULE),
        ("Earned in play", training.earned_ip - awarded, None),
        ("Awarded on the card", awarded, None),
        *(
            (f"The {each} Talent", -each.talent.ip, talent_rule(each.talent))
            for each in training.talents
        ),
        *_raised(training),
        ("More cells", -cells_ip(training.cells), rule("basics/shaping/#learning-cells")),
    ]
    if after := [Line(label, f"{ip:+}", source) for label, ip, source in changes if ip]:
        lines += [*after, Line("Left", str(training.ip_left), total=True)]
    return Section("Improvement Points", [Working(lines)], "folded")


def _raised(training: Training) -> list[tuple[str, int, Source]]:
    lines = []
    for each, times in training.raises.items():
        if isinstance(each, Skill):
            was, now = training.starting_rating(each), training.rating(each)
            label, ip = f"{training.label(each)}, from {was}% to {now}%", SKILL_IP
        else:
            was, now = training.start.scores[each], training.character.scores[each]
            label, ip = f"{each.name}, from {was} to {now}", CHARACTERISTIC_IP
        lines.append((label, -ip * times, IMPROVEMENT_RULE))
    return lines


def attributes(training: Training, armour: Armour | None, crafted: bool) -> Section:
    character = training.character
    house, worn = character.epic.house, f"armour.{row_key(armour.name) if armour else 'none'}"
    named = {each: f"{each.name} {score}" for each, score in character.scores.items()}
    body = f"{named[SIZ]} + {named[CON]}"
    order = f"({named[DEX]} + {named[INT]}) / 2 − armour ENC {character.armour_enc}"
    if talents.has(training.talents, talents.QUICK_REFLEXES):
        order += f" + Quick Reflexes {talents.QUICK_REFLEXES_ORDER}"
    hp = f"Epic HP: {body}" if character.epic.hp else f"HP: ({body}) / 2"
    strength = f"Damage Modifier: {named[STR]} + {named[SIZ]}"
    enc = house_source(house, f"{worn}.enc", otherwise=ATTRIBUTE_RULE)
    lines = [
        Line(hp, str(character.hp), EPIC_RULE if character.epic.hp else ATTRIBUTE_RULE),
        Line(f"MWL: HP {character.hp} / 2", str(character.mwl), ATTRIBUTE_RULE),
        Line("PP: the same as POW", str(character.pp), ATTRIBUTE_RULE),
        Line(strength, character.damage_modifier, rule("basics/characters/#damage-modifier")),
        Line(f"Combat Order: {order}", str(training.combat_order), enc),
    ]
    if armour:
        source = house_source(house, f"{worn}.ap", otherwise=ARMOUR_RULE)
        lines.append(Line(f"AP: {armour.name}", str(armour.ap), source))
    if armour and crafted:
        lighter = f"{armour.enc_for(character.scores[SIZ])} becomes {character.armour_enc}"
        lines.append(Line("Master Craftsman: armour ENC", lighter, ruling("crafted-armour")))
    if hides := [each.name for each in character.race.abilities if each.ap]:
        label = " + ".join([f"AP: {character.armour_ap} worn", *hides])
        lines.append(Line(label, str(character.ap), ability_source(character, ABILITY_RULE)))
    return Section("Derived attributes", [Working(lines)], "folded")
