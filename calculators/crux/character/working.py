"""Where a character's skill points and IP went, and how the attributes were derived."""

from calculators.kit.answer import Line, Note, Section, Table, Working, rule, whole
from crux_rules.crux.characters.attributes import Character
from crux_rules.crux.characters.races import CON, DEX, INT, SCALED_HIDE, SIZ, STARTING_IP, STR
from crux_rules.crux.characters.skills import SHAPING_TALENT_IP, Pool, Training

SKILL_RULE = rule("basics/characters/#skills")
TRADE_RULE = rule("basics/characters/#trading-points")
EPIC_RULE = rule("gm-tools/epic-characters/#options")
ABILITY_RULE = rule("gm-tools/fantasy-races/#racial-abilities")
ATTRIBUTE_RULE = rule("basics/characters/#attributes")


def skill_points(training: Training) -> Section:
    rows = []
    for pool in Pool:
        points = training.spent(pool), training.traded.get(pool, 0), training.left(pool)
        rows.append([pool.value, *map(str, points)])
    cap = f"One skill can take up to {training.character.epic.most_on_a_skill} points."
    if training.unspent:
        cap = f"Still to spend: {training.unspent}. {cap}"
    table = Table(["Pool", "Spent", "Traded", "Left"], rows)
    return Section("Skill points", [table, Note(cap, SKILL_RULE)])


def improvement_points(training: Training) -> Section:
    character = training.character
    lines = [Line("Every character starts with", str(STARTING_IP), ABILITY_RULE)]
    lines += [Line(each.name, f"-{each.ip}", ABILITY_RULE) for each in character.race.abilities]
    if character.epic.ip:
        lines.append(Line("Epic Improvement Points", f"+{character.epic.extra_ip}", EPIC_RULE))
    lines.append(Line("To spend", whole("ip", character.ip), total=True))
    if training.traded_ip:
        lines.append(Line("Traded skill points", f"+{training.traded_ip}", TRADE_RULE))
    if training.shaper:
        lines.append(Line("The Shaping Talent", f"-{SHAPING_TALENT_IP}", TRADE_RULE))
    if training.traded_ip or training.shaper:
        lines.append(Line("Left", str(training.ip_left), total=True))
    return Section("Improvement Points", [Working(lines)])


def attributes(character: Character) -> Section:
    named = {each: f"{each.name} {score}" for each, score in character.scores.items()}
    body = f"{named[SIZ]} + {named[CON]}"
    order = f"({named[DEX]} + {named[INT]}) / 2 − armour ENC {character.armour_enc}"
    lines = [
        Line(f"Epic HP: {body}", str(character.hp), EPIC_RULE)
        if character.epic.hp
        else Line(f"HP: ({body}) / 2", str(character.hp), ATTRIBUTE_RULE),
        Line(f"MWL: HP {character.hp} / 2", str(character.mwl), ATTRIBUTE_RULE),
        Line("PP: the same as POW", str(character.pp), ATTRIBUTE_RULE),
        Line(
            f"Damage Modifier: {named[STR]} + {named[SIZ]}",
            character.damage_modifier,
            rule("basics/characters/#damage-modifier"),
        ),
        Line(f"Combat Order: {order}", str(character.combat_order), ATTRIBUTE_RULE),
    ]
    if SCALED_HIDE in character.race.abilities:
        hide = rule("gm-tools/fantasy-races/#scaled-hide")
        lines.append(Line(f"AP: {character.armour_ap} worn + Scaled Hide", str(character.ap), hide))
    return Section("Derived attributes", [Working(lines)], "folded")
