"""Reads a search query as a question for a calculator, by the phrases that each declares."""
