"""Every calculator's phrases. Where two of one calculator's fit a query, the first is used."""

from calculators.core import phrases as core
from calculators.crux.attack import phrases as attack
from calculators.crux.battle import phrases as battle
from calculators.crux.character import phrases as character
from calculators.crux.enchantment import phrases as enchantment
from calculators.crux.naval import phrases as naval
from calculators.crux.npc import phrases as npc
from calculators.crux.plunder import phrases as plunder
from calculators.crux.ship import phrases as ship
from calculators.crux.skill_test import phrases as test
from calculators.crux.voyage import phrases as voyage

_MODULES = (test, attack, enchantment, plunder, ship, voyage, naval, battle, character, npc, core)
PHRASES = [phrase for module in _MODULES for phrase in module.PHRASES]
