"""Edge families: each is written once, and turns any ordinary case into its corner cases. See docs/cases.md."""

import importlib
import pkgutil
from functools import cache

from harness.cases.edges.family import REGISTRY, Family


@cache
def families() -> dict[str, Family]:
    for module in pkgutil.iter_modules(__path__, __name__ + "."):
        importlib.import_module(module.name)
    return REGISTRY
