"""Minor NPCs, and the one-line shorthand for them."""
