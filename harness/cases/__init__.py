"""YAML -> validated cases -> arrays."""
