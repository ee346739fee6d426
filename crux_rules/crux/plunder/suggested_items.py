"""Items to find in a hoard. The rules have no such table: these are the site's suggestions.

A seed picks by position and by the length of each table, so adding, removing or moving an entry
would change every hoard that has been saved.
"""

from dataclasses import dataclass
from functools import cached_property

from crux_rules.crux.magic.enchantments import Enchantment, ItemGrade
from crux_rules.reading.item_shorthand import read_shorthand


@dataclass(frozen=True)
class Suggestion:
    """`look` is all that shows until it is identified. `build` is its shorthand."""

    name: str
    look: str
    build: str
    words: str

    @cached_property
    def enchantment(self) -> Enchantment:
        return read_shorthand(self.build).enchantment


def _table(text: str) -> tuple[Suggestion, ...]:
    """Entries are separated by blank lines, and hold two fields on each of their two lines."""
    entries = (entry.replace("\n", "|").split("|") for entry in text.strip().split("\n\n"))
    return tuple(Suggestion(*map(str.strip, fields)) for fields in entries)


_MINOR = _table("""
Healing Potion | a clay vial stopped with red wax
Alter·Flesh; I1; one-use | closes the drinker's wounds

Surgeon's Cordial | a squat bottle of amber syrup
Alter·Flesh; I2; one-use | knits deep cuts and cracked bone

Boar's-Heart Draught | a horn flask that smells of iron
Alter·Flesh; I2, D1; one-use; reserve | lasts a scene, or until it is used up

Gillwater | a green bottle crusted with salt
Alter·Flesh; I2, D1; one-use; other | breathe under water for a scene

Owl's-Eye Drops | a thimble-sized jar of grey oil
Alter·Flesh; I1, D2; one-use; other | see as if by lantern until the next full rest

Ember Bead | a black glass bead, faintly warm
Unmake·Fire; I2, R1; one-use | a bolt of flame at one target

Hailstone | a cloudy pebble wrapped in fleece
Unmake·Ice; I1, R1, Reach 1, area; one-use | bursts into shards of ice

Thunder Knot | a tarred cord with one tight knot
Unmake·Storm; I1, R2; one-use | untie it to loose lightning at one target

Sapper's Chalk | a stick of yellow chalk
Unmake·Stone; I2; one-use; other | crumbles a door's width of masonry

Turnblade Token | a dented tin disc
Ward·Force; I2, D1; one-use | snap it to turn blows for a scene

Salamander Salve | a pot of orange grease
Ward·Fire; I1, D2; one-use | holds off heat until the next full rest

Grave Salt | a twist of paper holding coarse salt
Ward·Spirit; I2, D1; one-use | keeps spirits at bay for a scene

Clear-Head Snuff | a small bone box of brown powder
Ward·Mind; I2, D1; one-use | +1B to resist fear and charms for a scene

Bottled Daylight | a flask wrapped tightly in black cloth
Conjure·Fire; I1, D2; one-use | a torch's light, without fuel, until the next full rest

Fog Egg | a blown goose egg sealed with pitch
Conjure·Air; I1, D1, Reach 1, area; one-use | break it for a scene of thick mist

Pilgrim's Sponge | a dry sponge in a net bag
Conjure·Water; I1, D2; one-use | seeps fresh water until the next full rest

Scroll of the Unseen Hand | a scroll tied with a glove lace
Bend·Force; I1, R1, D1; one-use | lift and carry small things from afar for a scene

Scroll of the Heavy Foot | a scroll with a lead seal
Bend·Earth; I2, R1; one-use | the ground grips one target's feet for a turn

Honey Lozenge | a golden sweet in waxed paper
Bend·Mind; I2, D1; one-use | +1B to Influence with one person you touch, for a scene

Gambler's Last Coin | a copper worn smooth on both faces
Bend·Fate; I2; one-use | +1B on the next test this turn

Doorstep Dust | a pouch of swept-up grit
Bend·Paths; I2, R1; one-use | step at once to a spot that you can see nearby

Homing Feather | a pigeon's feather bound in silver wire
Scry·Paths; I1, D2; one-use | points the way you came until the next full rest

Wake Candle | a stub of blue candle
Scry·Spirit; I1, R1, D1; one-use | shows a nearby spirit while it burns

Taster's Pearl | a lopsided pearl on a thread
Scry·Flesh; I2; one-use | names the poison or sickness in one patient
""")

_MAJOR = _table("""
Warding Amulet | a bronze disc on a leather thong
Ward·Force; I1; continuous | softens every blow

Bulwark Bracer | a plain steel bracer with no buckle
Ward·Force; I2; continuous | turns blades aside

Smith's Ring | a ring of blackened iron
Ward·Fire; I2; continuous | flames part around the wearer

Mountain Mantle | a heavy slate-grey cloak
Ward·Stone; I3; continuous; AP vs physical and elemental harm | hardens when struck

Ancestor Beads | a string of carved knucklebones
Ward·Spirit; I2; continuous | the dead keep their distance

Circlet of the Quiet Mind | a thin pewter headband
Ward·Mind; I2; continuous | +1B to resist fear and charms

Pearl Diver's Torc | a collar of braided copper
Alter·Flesh; I2; continuous; other | breathe under water

Poacher's Boots | soft boots with felt soles
Bend·Air; I2, Veiled; continuous | +1B to move unheard

Unfailing Lantern | a brass lantern with no wick
Conjure·Fire; I1; continuous | gives light while it is held

Hospitaller's Cup | a chipped wooden cup
Alter·Flesh; I2; activated | heals whoever drinks from it

Champion's Belt | a broad belt studded with horn
Alter·Flesh; I3; activated; reserve | a fresh reserve with each use

Kestrel Cloak | a short cape of brown feathers
Bend·Air; I3; activated | fly

Inquisitor's Lens | a smoked glass in a silver rim
Scry·Mind; I2, R1; activated | tells whether one speaker believes their own words

Wayfarer's Key | a long key with no teeth
Bend·Paths; I2, R1, Indirect 1; activated | step through one wall or locked door

Wand of Cinders | a charred hazel rod
Unmake·Fire; I2, R1; 2 charges | a bolt of flame at one target

Rod of Stillness | a short staff capped with lead
Bend·Force; I2, R1; 2 charges | holds one target fast

Bottled Tempest | a sealed jug that hums
Unmake·Storm; I3, R2, Reach 2, area; one-use | lightning rakes the ground where it is aimed

Second Chance | a glass locket holding one red drop
Alter·Flesh; I3, Trigger wait 2; one-use | once armed, heals the wearer when they next fall
""")

UNIQUE_SUGGESTIONS = _table("""
Crown of the Unbroken Line | a circlet of pitted iron
Ward·Force; I5; continuous, legendary | no king who wore it died by the sword

Sceptre of Assent | an ivory baton, yellow with age
Bend·Mind; I4, R1; activated, legendary | one listener obeys a single command

Horn of the Four Winds | a sea-worn horn banded in gold
Bend·Air; I2, Reach 3, area; activated, legendary | sets the wind around a ship

Mirror of Far Shores | a hand mirror that reflects nothing
Scry·Paths; I1, R4; activated, legendary | shows the road to anyone whose token it touches

Chalice of the Last Hour | a plain cup of cloudy crystal
Alter·Flesh; I5; activated, legendary | draws the drinker back from death's door

The Weaver's Thimble | a thimble too small for any finger
Bend·Fate; I4; activated, legendary | +2B on one test
""")

SUGGESTIONS = {ItemGrade.MINOR: _MINOR, ItemGrade.MAJOR: _MAJOR}
