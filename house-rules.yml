# yaml-language-server: $schema=docs/house-rules.schema.json

## Your table's house rules. They change the rule pages, the calculators and search together.
## To use an example, take the "# " from the start of its lines, and from its heading's.
## Name only what differs from the book. docs/manual/house-rules.md lists every key.

# hulls:
#   brig: {cost: 20000}
#   galleon: {masts: 4, crew: 60, cost: 90000, manoeuvre: -1P, knots: 4, structure: 90, cargo: 50}

## A new race is as a Human, but for what it names.
# races:
#   halfling:
#     start: {siz: 4, dex: 12}
#     maxima: {siz: 12, dex: 24}
#     dice: {siz: 1D6+3, dex: 3D6+6}
#     movement: 12
#     abilities:
#       Lucky: {ip: 4, text: Rerolls one Fumble a day.}
#       Low-Light Sight: {ip: 3}

# creatures:
#   pirate: {plunder: 2, pow: 10}
#   troll: {str: 30, skills: Close Combat 55}

# weapons:
#   boarding pike: {damage: 1D8+1, size: heavy, hands: 2h, enc: 2, cost: 40}

# armour:
#   buff coat: {ap: 1, enc: 1, cost: 150}

## Plunder rows go by Plunder Rating.
# plunder:
#   1: {cp: 2D6}

# numbers:
#   storm_chance: 10%
#   rout_losses: 20%
#   feature_surcharge: 25%
#   creation_points: 35
