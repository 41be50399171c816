"""Carries cases to the workers and the judge, and their rows to the gate and the reports."""
