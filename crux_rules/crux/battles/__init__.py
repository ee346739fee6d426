"""Mass combat, and its odds."""
