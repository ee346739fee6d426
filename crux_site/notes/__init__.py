"""Takes in the pages that a site's owner adds to the book."""
