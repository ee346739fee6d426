"""Plunder: the table, the creatures that own it, and hoards as they were rolled."""
