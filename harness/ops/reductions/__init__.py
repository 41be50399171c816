"""Operators along axes: sums, extrema, products and softmax."""
