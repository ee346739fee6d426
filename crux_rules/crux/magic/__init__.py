"""Shaping, and the enchantments made with it."""
