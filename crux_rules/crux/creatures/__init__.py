"""The bestiary: every creature, and what follows from its profile."""
