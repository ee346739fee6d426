"""The calculators of The Core Game."""
