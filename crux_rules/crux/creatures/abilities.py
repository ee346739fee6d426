"""What each of the book's creature abilities does, in words for the GM."""

from crux_rules.crux.characters.house_races import BOOK_ABILITIES
from crux_rules.crux.characters.races import ADRENALINE_SURGE, SCALED_HIDE
from crux_rules.crux.creatures.figures import SPIRIT_COMBAT, attack_lines
from crux_rules.crux.creatures.profiles import Creature, CreatureAbility
from crux_rules.house_rules import HouseRules, row_key

_SHELL = (
    "For a Combat Action and 9 PP she takes the shell of a Medium {}. A Combat Action undoes it."
)

# An ability that differs between creatures is under "Creature: Ability".
_TEXTS = {
    "Alarm": (
        "When its binding is breached it knows the intruders, and its howl carries 170 m. On "
        "its next turn it spends its Combat Action to manifest, and then does as it is bound to."
    ),
    "Merfolk: Aquatic": "They breathe air, and one breath lasts 11 minutes under water.",
    "Sea Serpent: Aquatic": "It breathes water. Ashore it cannot move unless something moves it.",
    "Basilisk Venom": (
        "A Bite that does damage injects it, and it also works by contact. Potency 65, with no "
        "delay. For 6D10 minutes the victim has 6 less CON, and loses 1D4 HP as each minute ends. "
        "CON 0 is death."
    ),
    "Binding": (
        "Choose its anchor, and what behaviour rouses it. It stays within 17 m of the anchor."
    ),
    "Blind Sight (life)": (
        "Senses living things in any light, but not through a wall or total solid cover. It gives "
        "no colour, writing, fine detail or eye contact."
    ),
    "Blood Reserve": (
        "Starts at 0 and holds up to 18. What it holds now serves as its PP, for costs, Counter, "
        "rituals and commitments, and the 18 serves as POW in the limits on its Shaping. It "
        "keeps going at 0. Neither the reserve nor its HP come back naturally."
    ),
    "Breathe Flame": (
        "A Combat Action fills a cone 26 m long, and 26 m wide at its end. Roll 4D6 fire once for "
        "everyone in it, less their AP. Anyone aware may spend their base Reaction on a Dodge at "
        "-1P, to take half. Another breath within the hour needs a Resilience test, at a further "
        "-1P for each attempt in that hour."
    ),
    "Camouflage": (
        "It can use its Deception only while merged with a large body of its element: water, "
        "darkness, fire, stone or cloud."
    ),
    "Chosen Attack": (
        "Give it any one weapon or natural attack, which keeps its usual dice and Size, and takes "
        "the Damage Modifier only if it usually would. That attack's skill is the chosen one. Its "
        "weapon and looks follow its god, and change no figure."
    ),
    "Clinging Bite": (
        "Whoever loses HP to its Bite is grappled at once, with no test or extra Action."
    ),
    "Constrict": (
        "Only against someone that it already has in a grapple. It keeps the hold even on a miss."
    ),
    "Construct Body": (
        "It does not breathe, eat, sleep or bleed, and poison and disease do nothing to it. It "
        "acts on at 0 PP. At 0 HP it is disabled or destroyed."
    ),
    "Corrosive Blood": (
        "A mundane weapon that takes HP from it is destroyed 1D4 rounds later. To save it, spend a "
        "Combat Action by the wielder's next turn, with plenty of water or a suitable neutraliser."
    ),
    "Create Shade": (
        "In Darkness within her domain, a Combat Action and 3 PP make a Small Elemental, a Shade. "
        "She can have one at a time. It acts just after her, never leaves the domain, and lasts "
        "until destroyed or dismissed. It follows one simple order to the letter, at first to "
        "guard her. A new order takes her Combat Action."
    ),
    "Death Gaze": (
        "Once a turn, for no Action, at one target within 16 m who meets its eyes. It can still "
        "Bite. Oppose the target's Resilience to its Persistence: a target who loses drops to 0 "
        "HP, Dying if its kind can be, and one who wins is immune for the combat. A target who "
        "looks away is safe, but cannot attack it or react to it until their next turn, unless "
        "they have a suitable Blind Sight. Blind Sight never meets its eyes."
    ),
    "Death Mist": (
        "At 0 HP it lies disabled, and starts its next turn in Mist Form with 1 HP. Before then, "
        "someone next to it can end it for ever by taking a full round to stake and behead it."
    ),
    "Defensive Spirit": "It defends itself in Spirit Combat, but never starts one.",
    "Disease Hunter": (
        "By touching a host, it can start Spirit Combat with a Disease Spirit inside them, at no "
        "cost to the host's PP. Banishing that spirit ends its possession. A Healing Spirit "
        "possesses no one."
    ),
    "Disease Immunity": "It is immune to every disease.",
    "Disease Possession": (
        "Choose the one disease that it carries. Its host catches that at once, has -1P on "
        "Resilience against disease, and still chooses their own actions. While it stays, passing "
        "a recovery test only spares them that interval's effect, and they test again after each "
        "Delay. Once it is driven out they recover as usual, but what they have suffered stands."
    ),
    "Divine Form": "It moves in just one way, chosen when it is made: on land, swimming or flying.",
    "Dominant Possession": (
        "The Ghost chooses the shared actions, unless the host beats it in opposed Persistence as "
        "the turn begins. Then the host chooses for that turn. Winning with a Critical also ends "
        "the possession."
    ),
    "Drain": (
        "A Combat Action takes 1D6 from a Living victim whom it is grappling, whatever their AP. A "
        "victim with any PP loses only PP, and no more than they have. One already at 0 PP loses "
        "HP. Share what was really taken between its HP and its Blood Reserve. Whatever does not "
        "fit is lost."
    ),
    "Dropped Missile": (
        "It drops a stone or dung on a target directly below, from 30 m at most. An aware target "
        "reacts as usual. A stone does 1D6 for every full 3 m that it falls, up to 10D6."
    ),
    "Earth Anchor": (
        "Her domain is a single hill, valley, mountain or the like, and her PP return only "
        "there. Each full 10 m that she goes from it costs 1 PP, which coming back does not repay. "
        "At 0 PP her body turns to stone, and her Spirit goes home."
    ),
    "Echoes of Life": (
        "If you wish, it keeps suitable mundane skills or Shaping cells from its life."
    ),
    "Element": (
        "Choose one. An Undine drowns: resist with Resilience, and AP do not help. A Shade "
        "terrifies: resist with Persistence, AP do not help, and the damage is to PP, so 0 PP "
        "means unconscious. A Salamander burns, a Gnome crushes and a Sylph buffets: resist with "
        "Resilience, and AP count."
    ),
    "Elemental Nature": "Its own element cannot harm it, and nor can poison or disease.",
    "Elemental Sense": (
        "In any light, its Perception finds whatever is invisible, magical or a Spirit, unless a "
        "solid barrier is in the way. Anyone hiding opposes with Deception. Ordinary darkness "
        "still hides mundane things from it."
    ),
    "Engulf": (
        "A Combat Action strikes everyone else within the radius, unless a complete barrier "
        "shields them. Roll its Attack once: that must succeed, and beat each target's own roll to "
        "resist. Roll the damage once for all."
    ),
    "Fear Possession": "The host attacks and reacts at -1P.",
    "Filth": (
        "Damage from a Claw, or a hit with dung or a dung-smeared stone, exposes the victim to the "
        "Shakes. That disease spreads by touch, with Potency 50 and a Delay of 1D2 days. It halves "
        "DEX, and costs 1D6 HP each Delay, until the victim's Resilience beats its Potency in a "
        "repeat test."
    ),
    "Fire Resistance": "Fire does 12 less damage to it, after all other reductions.",
    "Flammable": (
        "If fire takes any of its HP, it catches light, and loses as many again as each round "
        "ends, with no more taken off for AP. Rolling, smothering or water puts it out, and takes "
        "its Combat Action, its Movement Action and all its Reactions."
    ),
    "Free Will": "It has a mind, gains other skills in the usual way, and can learn Shaping.",
    "Ghoul Howl": (
        "For no Action as its turn begins, it howls until its next turn. Each Living hearer within "
        "11 m tests once a round, opposing their Persistence to the best among the Ghouls that "
        "they hear. A loser attacks and reacts at -1P while any howl can be heard, however many "
        "there are. A winner is immune for the combat."
    ),
    "Ghoul Venom": (
        "A Bite that does damage injects it, and it also works swallowed or smeared. Potency 22, "
        "after 1D3 rounds. The victim is Paralysed for 1D10 hours, or until healed of at least 1 "
        "HP."
    ),
    "Giant Spider Venom": (
        "A Bite that takes HP injects it. Potency 51, after 1D3 rounds. For 6D10 minutes the "
        "victim has 6 less DEX, and loses 1D3 HP as each minute ends. At DEX 0 they are Paralysed."
    ),
    "Gnome Transformation": _SHELL.format("Gnome"),
    "Grove Anchor": (
        "Her anchor is one tree, and her grove reaches 44 m from it. If she leaves the grove, her "
        "body dissolves and her Spirit returns to the tree. If the tree is destroyed, she cannot "
        "form again."
    ),
    "Heavier Armour": "In Platemail it has 6 AP and Combat Order 3.",
    "Helpful Possession": (
        "It can possess a willing, Living relative at Close range. That takes a Combat Action from "
        "each, and no Spirit Combat. When you make the spirit, choose 1D6 skills that suit the "
        "family: its host has +1B on them. The host usually chooses the shared actions."
    ),
    "Holy Aversion": (
        "Choose one sacred symbol. Showing it where the Vampire can see takes a Combat Action, and "
        "opposes the bearer's Persistence to its Resilience. If the bearer wins, it loses 1D4 HP "
        "whatever its AP, and while the symbol stays in view it cannot attack them before their "
        "next turn."
    ),
    "Bull: Horn Charge": "It Charges with its Horns, for a Charge's usual 1D6 more damage.",
    "Rhinoceros: Horn Charge": "It Charges with Gore, for a Charge's usual 1D6 more damage.",
    "Madness Possession": (
        "At the start of each stressful scene, oppose its Persistence to the host's Resilience. If "
        "it wins, the host is Incapacitated, with no Actions or Reactions, for 1D6 × 10 minutes. "
        "If the host wins, they have no further fit in that scene."
    ),
    "Mist Form": (
        "A Combat Action turns it to mist, with any nonliving gear that it carries. Mundane "
        "physical attacks then do nothing, though magic and sunlight still work. As mist it can "
        "only take a Movement Action, or spend a Combat Action to turn solid."
    ),
    "Night Vision": (
        "A natural night above ground counts as Illuminated. It is no help underground, in sealed "
        "or supernatural darkness, or in obscurity."
    ),
    "Nightbound": (
        "Her domain is a cave or a dark place, and she can leave it only from sunset to dawn. "
        "Direct natural sunlight, or being outside it at dawn, destroys her body and sends her "
        "Spirit home."
    ),
    "One with the Grove": (
        "A Combat Action moves her grove's plants in one patch of 3 m radius. They either double "
        "the cost of moving there, or part to allow normal movement, until she next does this. Or "
        "she brings harmless growth, flowers or fruit. To hurt or hold anyone, she needs Shaping."
    ),
    "Overwhelming Engulf": (
        "A Combat Action strikes everyone else within the radius, unless a complete barrier "
        "shields them. It makes no Attack roll. Roll the damage once for all, and each target "
        "rolls to resist: a Critical takes none, a Success half, and anything worse all of it."
    ),
    "Own Magic": (
        "Its Shaping is POW × 5, up to 100%. It casts for itself, from its own PP, and cannot "
        "lend anyone PP, cells or room for active Shapings."
    ),
    "Pain Possession": "The host makes every skill test at -1P.",
    "Passion": (
        "Choose Fear, Pain or Madness when you make it. Its host chooses the shared actions, "
        "unless Madness has Incapacitated them."
    ),
    "Pierce Resistance": "Halve the damage of a piercing weapon, after Parry and AP.",
    "Preserved Flesh": (
        "Alter·Flesh repairs it, at the usual Intensity. Mind effects work on it: being Soulless "
        "stops only Spirit effects."
    ),
    "Programmed Task": (
        "It obeys its orders to the letter, and does nothing outside the task that it was set."
    ),
    "Raking Dive": (
        "Its Multiattack needs a straight flight of at least 10 m first, and so takes its Movement "
        "Action too. It replaces a Charge: there is no extra damage, and it keeps its base "
        "Reaction."
    ),
    "Shapeshift": (
        "It changes form by spending its Combat Action on two turns running. A full moon forces it "
        "into Wolf form."
    ),
    "Slow": "It cannot Sprint.",
    "Stench": (
        "Anyone hit by its dung has -1P on Influence and Deception, until they spend an hour "
        "washing themselves and their gear."
    ),
    "Sunlight": (
        "Direct natural sunlight takes 2 HP as each round ends, whatever its AP, unless something "
        "opaque covers all of it."
    ),
    "Tree Passage": (
        "Touching her own tree, she can spend a Movement Action to dissolve her body. Another "
        "makes it reappear beside the tree."
    ),
    "Undine Transformation": _SHELL.format("Undine"),
    "Viper Venom": (
        "A Bite that takes HP injects it. Potency 48, after 1 round. For 6D10 minutes the victim "
        "has 3 less CON, and loses 1D4 HP as each minute ends. CON 0 is death."
    ),
    "Water Anchor": (
        "Her anchor is one stream, lake, swamp or stretch of coast, and her PP return only under "
        "water. Each full 10 m that she goes from it costs 1 PP, which coming back does not repay. "
        "At 0 PP her body turns to water, and her Spirit goes home."
    ),
    "Weak to Crushing": "Only 4 of its AP count against crushing damage.",
    "Web": (
        "For a Combat Action, oppose its Unarmed Combat to the Athletics of one target in range. "
        "If it wins, the target has no Movement Actions, and -1P on physical tests, until the web "
        "is destroyed. Each web has 22 HP and no AP."
    ),
    "Wolf Immunity": (
        "In Wolf form, only silver, fire and magic damage it, and they do their usual damage. "
        "Poison, suffocation and drowning still work."
    ),
    "Wyvern Venom": (
        "A Sting that does damage injects it. Potency 60, after 1D2 rounds. The victim loses 1D6 "
        "HP, and has 4 less CON for 6D10 minutes."
    ),
}
_BY_KEY = {row_key(name): text for name, text in _TEXTS.items()}


def ability_text(creature: Creature, ability: CreatureAbility) -> str:
    """Empty for an ability that a house rule names, but does not describe."""
    key = row_key(ability.name)
    racial = BOOK_ABILITIES.get(key)
    book = _BY_KEY.get(f"{row_key(creature.name)}-{key}") or _BY_KEY.get(key)
    return ability.text or book or (racial.summary if racial else "")


def reminders(creature: Creature, house: HouseRules) -> dict[str, str]:
    """By name, all that it can do which is not in its figures, and which a fight does not apply."""
    found = {}
    if creature.is_incorporeal:
        found["Incorporeal"] = "It has PP and no HP. Mundane physical attacks do nothing to it."
    for line in attack_lines(creature, house):
        if not line.weapon:
            parts = [
                f"{line.skill} {line.chance}%" * (line.chance is not None),
                f"{line.damage}{' to PP' * (line.skill == SPIRIT_COMBAT)}" * bool(line.damage),
                line.range,
            ]
            found[line.name] = f"{', '.join(filter(None, parts))}."
    if "Shaping" in creature.skills:
        found["Shaping"] = f"{creature.skills['Shaping']}%. {creature.shaping}".strip()
    for ability in creature.abilities:
        if ability.name not in (ADRENALINE_SURGE.name, SCALED_HIDE.name):
            text = f"{found.get(ability.name, '')} {ability_text(creature, ability)}"
            found[ability.name] = text.strip()
    return found
