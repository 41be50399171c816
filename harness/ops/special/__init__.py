"""Special functions. SciPy gives their values, and each derivative is written in a form that does not cancel."""
