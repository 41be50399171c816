"""opconform: a conformance harness for deep-learning operators.

Workers import this package on Python 3.7 with nothing but NumPy, so it must import nothing itself.
"""

__version__ = "0.1.0"
