"""Search queries, with the calculator and inputs that each should be read as."""

from calculators.crux.encounter import ADVENTURERS

CALCULATIONS = {
    "60 vs 45": "test?skill=60&vs_skill=45",
    "60% v. 45%": "test?skill=60&vs_skill=45",
    "60vs45": "test?skill=60&vs_skill=45",
    "odds of 60 +1B against 45 −2P": "test?skill=60&dice=1&vs_skill=45&vs_dice=-2",
    "stealth 60 vs perception 45": "test?skill=60&vs_skill=45",
    "4% against 1%": "test?skill=4&vs_skill=1",
    "roll 72 against 60": "test?skill=60&rolled=72",
    "1d100 vs 60": "test?skill=60",
    "rolled 41 vs 65 hard": "core-roll?skill=65&grade=hard&roll=41",
    "brig for 3 days": "voyage?hull=brig&miles=300",
    "longsword 60 vs longsword 45": (
        "attack?skill=60&weapon=longsword&defence=parry&vs_skill=45&vs_size=medium"
    ),
    "longsword 60 vs 45": "attack?skill=60&weapon=longsword&defence=parry&vs_skill=45",
    "mace 60 dm 1d4 vs chainmail": "attack?skill=60&weapon=mace&damage_modifier=1d4&ap=5",
    "73% +1B": "test?skill=73&dice=1",
    "skill 73 with 2 penalty dice": "test?skill=73&dice=-2",
    "73% 1 bonus die": "test?skill=73&dice=1",
    "65 hard tired": "core-roll?skill=65&grade=hard&fatigue=tired",
    "very easy 40": "core-roll?skill=40&grade=very-easy",
    "120 hard vs 70": "core-roll?skill=120&grade=hard&vs_skill=70",
    "1000 vs 400 fortified": "battle?a_size=1000&b_size=400&b_position=fortified",
    "fortified 1,000 vs 400": "battle?a_size=1000&b_size=400&b_position=fortified",
    "400 in a fort vs 1k": "battle?a_size=1000&b_size=400&b_position=fortified",
    "60 troops vs 45": "battle?a_size=60&b_size=45",
    "900 lore 60 vs 400 trained": "battle?a_size=900&a_tactics=60&b_size=400&b_trained=1",
    "plunder for 12 goblins": "plunder?creature=goblin&group=12",
    "3 dwarves loot": "plunder?creature=dwarf&group=3",
    "treasure of 2 harpies": "plunder?creature=harpy&group=2",
    "sea serpent hoard": "plunder?creature=sea-serpent",
    "plunder rating 4": "plunder?rating=4",
    "fast armoured brig": "ship?hull=brig&features=armoured,fast",
    "armored high-capacity sloops": "ship?hull=sloop&features=armoured,high-capacity",
    "brig with ram and 50% weapons": "ship?hull=brig&features=ram&weapons=50",
    "best ship for 40000": "ship?budget=40000",
    "fastest ship under 40,000 SP": "ship?budget=40000&goal=speed",
    "what can I get for 40k?": "ship?budget=40000",
    "fast brig 600 miles": "voyage?hull=brig&features=fast&miles=600",
    "brig 50% vs fast sloop 40%": (
        "naval?a_hull=brig&a_weapons=50&b_hull=sloop&b_features=fast&b_weapons=40"
    ),
    "longsword 60 vs parry 45 ap 2": (
        "attack?skill=60&weapon=longsword&defence=parry&vs_skill=45&ap=2"
    ),
    "attack 60 1d8+1 +1B": "attack?skill=60&damage=1d8+1&dice=1",
    "unmake fire intensity 2 range 1": "enchantment?technique=unmake&form=fire&intensity=2&range=1",
    "str 15 siz 14": "character?str=15&siz=14",
    "15 str 14 siz": "character?str=15&siz=14",
    "fall 12 m": "adventure?topic=fall&metres=12",
    "ride 200 km forest": "adventure?topic=travel&pace=ride&km=200&terrain=forest",
    "troll vs 3 wolves": "encounter?party=Troll&foes=3 Wolves",
    "how hard is an ogre": f"encounter?party={ADVENTURERS}&foes=Ogre",
    "npc 50": "npc?line=NPC 50",
    "exhausted con 14": "core-fatigue?level=exhausted&con=14",
    "luck points for pow 13": "core-luck?pow=13",
    "break iron door 60% 2d6": "core-break?object=iron-door&skill=60&damage=2d6",
}

NOT_CALCULATIONS = [
    *("", "+1B", "60", "60 vs", "brig", "goblin", "12 goblins", "plunder", "hard", "65 exhausted"),
    *("how fast is a brig", "ram a ship", "ship weapons", "how much does a ship cost", "0 hp"),
    *("stealth vs perception", "60 vs 45 bananas", "intensity", "iron door hp", "1 " * 500),
]
