"""Parses a minor NPC's line. `line.read_npcs` is the way in."""
