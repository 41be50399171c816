"""The operators: a folder per family, each reference beside its signature. Modules are found, not listed."""

import importlib
import pkgutil
from functools import cache

from harness.ops.definition import REGISTRY, Operator


@cache
def operators() -> dict[str, Operator]:
    """Every operator by name, those of plug-ins included."""
    earlier = {name: REGISTRY[name] for name in plugged_in()}
    for module in pkgutil.walk_packages(__path__, __name__ + "."):
        importlib.import_module(module.name)
    REGISTRY.update(earlier)
    return REGISTRY


def plugged_in() -> list[str]:
    """The operators of plug-ins. No case, binding or finding that is bundled under such a name is about them."""
    return sorted(name for name, op in REGISTRY.items() if not op.reference.__module__.startswith(__name__ + "."))
