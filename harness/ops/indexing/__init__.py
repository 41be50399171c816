"""Operators that read or write where indices or a mask point."""
