"""What follows the writing of the pages: checking, the offline list, and serving."""
