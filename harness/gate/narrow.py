"""The usual filters, applied to runs that are already made."""

from collections.abc import Sequence
from dataclasses import replace

from harness.cases.select import Selection
from harness.common.errors import UsageError, unknown
from harness.runs import Run, TargetInfo


def narrowed(selection: Selection, *runs: Run) -> list[Run]:
    """The runs with only the chosen cases' rows."""
    cases = [case for run in runs for case in run.cases.values()]
    selection.check_names({case.id.partition("/")[0] for case in cases}, cases)
    chosen = {case.id for case in selection.apply(cases)}
    return [replace(run, rows=[row for row in run.rows if row.case in chosen]) for run in runs]


def chosen_targets(names: Sequence[str], targets: Sequence[TargetInfo]) -> list[TargetInfo]:
    """A name is a target's label as it was typed, else a framework. No name chooses all."""
    chosen = set()
    for name in names:
        labels = [target.label for target in targets if target.label == name]
        labels = labels or [target.label for target in targets if target.framework == name.lower()]
        if not labels:
            raise UsageError(unknown("target", name, {target.label for target in targets}))
        chosen.update(labels)
    return [target for target in targets if target.label in chosen or not names]
