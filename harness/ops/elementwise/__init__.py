"""Operators whose every result depends on the elements at its own position alone."""
