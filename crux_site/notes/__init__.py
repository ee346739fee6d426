"""An owner's own pages, as people really write them."""
