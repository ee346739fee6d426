"""Forms and answers as HTML, the same at build time and in the browser."""
