"""Ready-made characters, each within the rules."""


def _build(race: str, scores: str, **others: int | str) -> dict[str, str]:
    named = zip(("str", "con", "dex", "siz", "int", "pow", "cha"), scores.split(), strict=True)
    return {"race": race, **dict(named), **{name: str(value) for name, value in others.items()}}


EXAMPLE = _build("human", "15 13 13 14 11 10 10", armour="leather")

PRESETS = {
    "Orc warrior": _build(
        "orc",
        "17 13 12 15 9 10 10",
        weapons="Great Axe",
        armour="leather",
        dodge_points=20,
        persistence_points=10,
        resilience_points=20,
        close_combat_points=30,
        unarmed_combat_points=20,
        culture_own_points=10,
        language_other_points=20,
        natural_lore_points=20,
        athletics_points=30,
        perception_points=25,
        riding_points=20,
    ),
    "Starting Shaper": _build(
        "human",
        "8 11 12 9 18 18 10",
        shaper=1,
        cells="Alter·Flesh, Ward·Flesh",
        trade_resistances=10,
        trade_combat=20,
        trade_practical=20,
        dodge_points=20,
        persistence_points=20,
        close_combat_points=10,
        ranged_combat_points=20,
        lore_own_points=20,
        shaping_points=30,
        healing_points=25,
        influence_points=10,
        perception_points=20,
    ),
    "Epic Elf": _build(
        "elf",
        "11 12 21 10 16 11 10",
        weapons="Shortbow, Shortsword",
        armour="leather",
        epic_hp=1,
        epic_characteristics=1,
        epic_skills=1,
        epic_ip=1,
        dodge_points=40,
        persistence_points=10,
        ranged_combat_points=50,
        natural_lore_points=50,
        athletics_points=15,
        deception_points=30,
        perception_points=30,
    ),
}
