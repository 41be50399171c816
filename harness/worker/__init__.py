"""The only code that runs in a framework's environment: Python 3.7, the standard library and NumPy 1.14."""
