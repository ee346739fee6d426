"""Fantasy Crux: a package for each topic, whose modules own their tables."""
