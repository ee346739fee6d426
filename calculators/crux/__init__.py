"""The calculators of Fantasy Crux."""
