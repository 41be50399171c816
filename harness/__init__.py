"""opconform: a conformance harness for deep-learning operators.

Workers import this package on Python 3.7 with nothing but NumPy, so the Python API is imported only when it is used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from harness.version import __version__ as __version__

__all__ = ["IncompleteRun", "UsageError", "run", "save_case"]

if TYPE_CHECKING:
    from harness.api import IncompleteRun, run, save_case
    from harness.common.errors import UsageError


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("harness.api"), name)
