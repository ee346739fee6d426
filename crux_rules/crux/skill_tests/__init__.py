"""Tests: the D100 roll, one roll for a group, and dice from the table."""

from crux_rules.crux.skill_tests.d100 import Grade, Opposed, Result, SkillTest, opposed_odds

__all__ = ["Grade", "Opposed", "Result", "SkillTest", "opposed_odds"]
