"""Fantasy Crux: one module for each rule, owning its tables."""
