"""The usual filters, applied to runs that are already made."""

from collections.abc import Sequence

from harness.cases.select import Selection
from harness.errors import UsageError, unknown
from harness.runs import Run, TargetInfo


def check_selection(selection: Selection, *runs: Run) -> None:
    cases = [case for run in runs for case in run.cases.values()]
    selection.check_names({case.id.partition("/")[0] for case in cases}, cases)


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
