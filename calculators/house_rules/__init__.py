"""Validates house rules. This package is left out of the browser, which gets only the result."""
