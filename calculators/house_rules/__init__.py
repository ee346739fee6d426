"""Checks house rules as someone wrote them. The browser is given the result, and not this code."""
