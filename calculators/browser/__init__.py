"""Runs calculators in the page: the worker's entry point, and the TypeScript around it."""
