"""Where a baseline's cases are written, and which of its entries match no case."""

import os
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from harness.cases.case import Case
from harness.cases.identity import identity
from harness.cases.select import Selection
from harness.common import shipped
from harness.gate.baseline import Baseline, Key, Label, Subject
from harness.project.suite import Suite


def relative_name(file: Path | None, folder: Path | None) -> str:
    """The same whatever the working directory."""
    return os.path.relpath(file.resolve(), (folder or Path()).resolve()) if file else ""


class _Unloaded(NamedTuple):
    """What the filters can tell of a case from its id."""

    id: str
    dtype: str = ""
    tags: tuple[str, ...] = ()


class LoadedCases:
    """The cases that a run found, as the baselines in `folder` name them. Their identities are made on demand."""

    def __init__(self, suite: Suite, folder: Path | None) -> None:
        self._suite, self._folder = suite, folder
        self._own_files = {file: relative_name(file, folder) for file in suite.own_files}
        self._cases = {case.id: case for case in suite.loaded}
        self._subjects: dict[str, Subject] = {}

    def __getitem__(self, case_id: str) -> Subject:
        if case_id not in self._subjects:
            case = self._cases[case_id]
            self._subjects[case_id] = Subject(
                Label(case_id, self._own_files.get(case.file)), case.dtype, identity(case)
            )
        return self._subjects[case_id]

    def case(self, case_id: str) -> Case:
        return self._cases[case_id]

    def is_own(self, case_id: str) -> bool:
        return self._cases[case_id].file in self._own_files

    def of(self, op: str) -> list[Subject]:
        return [self[case.id] for case in self._by_op.get(op, ())]

    @cached_property
    def _by_op(self) -> dict[str, list[Case]]:
        cases = defaultdict(list)
        for case in self._suite.loaded:
            cases[case.id.partition("/")[0]].append(case)
        return cases

    def absent(self, baseline: Baseline, selection: Selection) -> list[Key]:
        """The keys of entries whose cases this run would have found, had they existed."""
        roots = [root.resolve() for root in self._suite.roots]

        def is_searched(path: Path) -> bool:
            return any(path.resolve().is_relative_to(root) for root in roots)

        def speaks_for(name: str | None) -> bool:
            if not name or not baseline.folder:
                return name is None and is_searched(shipped.CASES)
            file = baseline.folder / name
            return is_searched(file) or (file.parent.is_dir() and not file.exists())

        labels = {key: baseline.labels[key] for key, entries in baseline.entries.items() if entries}
        files = set(filter(speaks_for, {label.file for label in labels.values()}))
        labels = {key: label for key, label in labels.items() if label.file in files}
        chosen = selected_ids({label.id for label in labels.values()}, self._cases, selection)
        return sorted(key for key, label in labels.items() if label.id in chosen and not self._has(key, label))

    def _has(self, key: Key, label: Label) -> bool:
        if label.id in self._cases and key in (self[label.id].key, self[label.id].label.key("")):
            return True
        return any(case.key == key for case in self.of(key.op))

    def is_renamed(self, key: Key) -> bool:
        return any(case.identity.content == key.content for case in self.of(key.op))


def selected_ids(ids: set[str], present: Iterable[str], selection: Selection) -> set[str]:
    """Those that the filters would pick, even if their cases do not exist. What is `present` tells if `-k` is exact."""
    if not ids or not selection:
        return ids
    return ids.intersection(case.id for case in selection.apply([_Unloaded(one) for one in {*ids, *present}]))
