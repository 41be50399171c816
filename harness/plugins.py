"""Operators and targets from other people's packages and files. See docs/extending.md."""

import importlib
import traceback
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path

from harness.common.errors import UsageError, unknown
from harness.ops import operators
from harness.targets.frameworks import FRAMEWORKS, Framework
from harness.worker.importing import import_file

ENTRY_POINTS = "opconform.plugins"

_loaded: set[str] = set()


def add_target(name: str, adapter: Path, package: str, version: str, companions: Sequence[str] = ("numpy",)) -> None:
    """`adapter` is a file that runs in an environment with `package` and its companions, and defines `adapter`."""
    FRAMEWORKS[name] = Framework(name, package, version, [str(adapter.resolve())], companions=tuple(companions))


def add_bindings(target: str, bindings: Path) -> None:
    """`bindings` is a file that runs in the target's environment. Its bindings take the place of earlier ones."""
    if target not in FRAMEWORKS:
        raise UsageError(unknown("target", target, FRAMEWORKS))
    FRAMEWORKS[target].modules.append(str(bindings.resolve()))


def load_plugins(names: Iterable[str]) -> bool:
    """Run the installed plug-ins, and those named as modules or .py files, once per process. True if there are any."""
    operators()
    for entry in entry_points(group=ENTRY_POINTS):
        _load(entry.value, entry.load)
    for name in names:
        if not name.endswith(".py"):
            _load(name, partial(importlib.import_module, name))
        elif Path(name).is_file():
            file = str(Path(name).resolve())
            _load(file, partial(import_file, file))
        else:
            raise UsageError(f"the plug-in {name} does not exist")
    return bool(_loaded)


def _load(name: str, load: Callable[[], object]) -> None:
    if name not in _loaded:
        try:
            load()
        except Exception:
            raise UsageError(f"the plug-in {name} failed:\n{traceback.format_exc(-2)}") from None
        _loaded.add(name)
