"""Saved things in play: their cards, their link to a calculator, makers, and the fight tracker."""
