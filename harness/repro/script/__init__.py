"""A standalone script for one failure, made from the binding that ran."""
