"""Dice in a calculator: the log that a link holds, and asking for each roll in turn."""
