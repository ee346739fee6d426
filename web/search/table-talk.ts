/** What players say for things that the rules call something else. It works one way only. */

// Each line is what is said, then what it may mean. Neither side runs past three words.
const LINES = `
knocked out, ko, passed out, pass out, faint, downed, 0 hp, zero hp = unconscious, dying
killed, kill, slain, perish = dead, casualties
hurt, injured, injury = wounded, damage
first aid, bandage, patch up, stop bleeding = stabilise, healing
cure, mend = healing
die, death toll, losses = casualties
temp hp, temporary hp, temporary hit points, extra hp, absorb = vitality reserve
life, health = hp
goes first, go first, acts first, act first, turn order, init = initiative
run, walk, how far = movement
slow, slower, slow down, weigh, weight, encumbered, burden, bulky = enc
fast, quick = speed, knots
tired, weary, sleep = fatigue
fog, haze, murk = mist, obscurity
night, unlit, gloom, torch, lantern = darkness, light
see, seen, notice, spot, vision = sight, noticed, perceive
quietly, silent, silently, secretly, subtle, unnoticed, undetected = hides, veiled
hide, sneak, stealthy = stealth, sneaking
bluff, deceive = lying
barter, haggle, negotiate = bargaining, trade
scare, frighten, threaten = intimidate
crit = critical
botch, critical failure, crit fail, critical miss, nat 100, natural 100 = fumble
nat 1, natural 1 = critical
tie, draw = tie, same roll
retry, try again, second try, second attempt = twice, same roll again
penalty, malus, minus = 1p, 2p, 3p
bonus = 1b, 2b
stack, combine, cumulative = add, layered
ignore, bypass, pierce, piercing, penetrate = skips
cancel, counter, negate, remove, undo, get rid = dispel
mage, wizard, sorcerer, magician, spellcaster, caster = shaper, caster
mana, magic points, mp, spell points = pp
cast = casting, shaping
aoe, area of effect, blast = radius, reach
concentration, concentrate, keep up, maintain = sustain
resurrection, resurrect, revive, raise dead, raise the dead = raising the dead
bring back, from the dead = raising the dead
detect magic, see magic = sense magic
counterspell = counter
got lost, are lost, get lost = getting lost, navigation
forest, jungle, swamp, hills = terrain
permanent, forever = permanent, lasting
fireball = firebolt
teleport, portal = paths
elixir = potion
chargen, char gen, new character, make a character = character creation
char, pc, hero, adventurer = character
level up, levelling, advancement, xp = improvement points, experience
starting, initial = start, new
cash, wealth = money, coin
gold, silver = treasure
search the body, loot the body, bodies, corpse, spoils, drops = loot
mob, minion, mook, thug, henchman, extra = npc
stats, statblock = stat block
rage, berserk, frenzy = adrenaline
play as, playable = monster characters, playable races
soldier, warrior, men, infantry, unit = troops, army
general, warlord, leader = commander
castle, fort, fortress, stronghold, keep walls = fortifications
run away, flee, escape = retreat, withdraw, pull away
outrun, chase, pursue, pursuit, catch up = chase, pull away, contact
fall off, washed off, fall overboard = overboard
pirate, galley = ship
maneuver, maneuverability = manoeuvre
hull points, ship hp = structure
catapult, ballista, guns = armament, artillery
arrow, bow, archer, archery, shoot = ranged, hand weapons
melee, hand to hand = close combat
punch, kick, fist, brawl = unarmed
block = parry
smash, bash, kick in, destroy = break
quality, experienced = average, veteran
`;

export const TABLE_TALK = LINES.trim()
  .split("\n")
  .flatMap((line) => {
    const [said = [], meant = []] = line.split(" = ").map((side) => side.split(", "));
    return said.flatMap((words) => meant.map((meaning) => [words, meaning] as const));
  });
