"""Builds the site, and provides the MkDocs plugin and the `crux` command."""
