"""The Core Game: one module for each rule, owning its tables."""
