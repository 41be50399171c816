"""Comparisons, truth values and bits."""
