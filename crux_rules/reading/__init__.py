"""Parsers: from text that people type to the values that the rules use."""
