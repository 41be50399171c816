"""One step of an optimiser."""
