"""What the site adds to Markdown: directives, values, calculators and live examples."""
