"""Plumbing that every part may use: errors, files, YAML and its validation."""
