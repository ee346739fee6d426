"""What is known of each page, and what is added to its HTML once it is rendered."""
