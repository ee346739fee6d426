"""Ready-made characters, each within the rules."""

from calculators.kit.calculator import preset

EXAMPLE = preset("race=human str=15 con=13 dex=13 siz=14 int=11 pow=10 cha=10 armour=leather")

PRESETS = {
    "Orc warrior": preset("""
        race=orc str=17 con=13 dex=12 siz=15 int=9 pow=10 cha=10
        weapons=Great Axe armour=leather
        dodge_points=20 persistence_points=10 resilience_points=20
        close_combat_points=30 unarmed_combat_points=20
        culture_own_points=10 language_other_points=20 natural_lore_points=20
        athletics_points=30 perception_points=25 riding_points=20
    """),
    "Veteran duellist": preset("""
        race=human str=14 con=12 dex=16 siz=12 int=12 pow=10 cha=10
        weapons=Arming Sword, Small Shield, Dagger armour=leather
        dodge_points=30 persistence_points=10 resilience_points=10
        close_combat_points=30 ranged_combat_points=10 unarmed_combat_points=10
        culture_own_points=20 lore_own_points=30
        athletics_points=25 deception_points=25 perception_points=25
        earned_ip=24 raises=Close Combat ×6, Perception
        talents=Favoured Weapon (Arming Sword), Signature Weapon (Arming Sword),
        Weapon Expertise (Arming Sword), Disarm, Killing Angle
    """),
    "Starting Shaper": preset("""
        race=human str=8 con=11 dex=12 siz=9 int=18 pow=18 cha=10
        shaper=1 cells=Alter·Flesh, Ward·Flesh
        trade_resistances=10 trade_combat=20 trade_practical=20
        dodge_points=20 persistence_points=20
        close_combat_points=10 ranged_combat_points=20
        lore_own_points=20 shaping_points=30
        healing_points=25 influence_points=10 perception_points=20
    """),
    "Epic Elf": preset("""
        race=elf str=11 con=12 dex=21 siz=10 int=16 pow=11 cha=10
        weapons=Shortbow, Shortsword armour=leather
        epic_hp=1 epic_characteristics=1 epic_skills=1 epic_ip=1
        dodge_points=40 persistence_points=10
        ranged_combat_points=50
        natural_lore_points=50
        athletics_points=15 deception_points=30 perception_points=30
    """),
}
