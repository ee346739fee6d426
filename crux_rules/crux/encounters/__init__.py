"""The odds of a whole fight."""
