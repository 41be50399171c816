"""Flax and Optax, which have the layers and losses that JAX lacks. A user's own interpreter need not have them."""

from __future__ import annotations

import importlib
from typing import Any

from harness.worker.adapter import Unsupported
from harness.worker.bindings import NotInstalled


class _Unusable:
    """Stands for a module, and declines each call that needs it."""

    def __init__(self, lack: type[Unsupported], why: str) -> None:
        self._lack, self._why = lack, why

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(name) if name.startswith("_") else self._lack(self._why)


def companion(module: str) -> Any:
    package = module.partition(".")[0]
    try:
        return importlib.import_module(module)
    except Exception as error:  # one that does not fit this JAX must not take JAX's own operators down
        if isinstance(error, ModuleNotFoundError) and error.name == package:
            return _Unusable(NotInstalled, f"JAX leaves this to {package}, which this interpreter does not have")
        return _Unusable(Unsupported, f"JAX leaves this to {package}, whose import fails: {error}")
