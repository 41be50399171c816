"""The operators: a folder per family, each reference beside its signature. Modules are found, not listed."""

import importlib
import pkgutil
from functools import cache

from harness.ops.definition import REGISTRY, Operator


@cache
def operators() -> dict[str, Operator]:
    """Every operator by name, those of plug-ins included."""
    for module in pkgutil.walk_packages(__path__, __name__ + "."):
        importlib.import_module(module.name)
    return REGISTRY
