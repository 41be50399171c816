"""Operators that move, convert or create elements without computing on them."""
