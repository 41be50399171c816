"""How a baseline names a user's case file, and which of its entries match no case."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from harness.cases.select import Selection
from harness.common import shipped
from harness.gate.baseline import OWN, Baseline, id_of


def relative_name(file: str, folder: Path) -> str:
    """The same whatever the working directory."""
    return os.path.relpath(Path(file).resolve(), folder.resolve()) if file else ""


class _Unloaded(NamedTuple):
    """What the filters can tell of a case from its id."""

    id: str
    dtype: str = ""
    tags: tuple[str, ...] = ()


class Reach(NamedTuple):
    """Where a run looked for cases, and which it found."""

    roots: list[Path]
    selection: Selection
    keys: set[str]

    def orphans(self, baseline: Baseline, folder: Path) -> list[str]:
        """The keys of entries whose cases this run would have found, had they existed."""
        roots = [root.resolve() for root in self.roots]

        def searched(path: Path) -> bool:
            return any(path.resolve().is_relative_to(root) for root in roots)

        def speaks_for(name: str) -> bool:
            file = folder / name
            return bool(name) and (searched(file) or (file.parent.is_dir() and not file.exists()))

        files = {name for name in set(baseline.files.values()) if speaks_for(name)}
        has_bundled = searched(shipped.CASES)
        missing = [
            key
            for key in baseline.entries.keys() - self.keys
            if (baseline.files[key] in files if key.startswith(OWN) else has_bundled)
        ]
        return selected_keys(sorted(missing), self.keys, self.selection)


def selected_keys(missing: list[str], present: Iterable[str], selection: Selection) -> list[str]:
    """Those of cases that do not exist which the filters would pick. What is `present` tells if `-k` is exact."""
    if not missing or not selection:
        return missing
    chosen = {case.id for case in selection.apply([_Unloaded(id_of(key)) for key in (*missing, *present)])}
    return [key for key in missing if id_of(key) in chosen]
