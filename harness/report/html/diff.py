"""Two runs as one page: each pair of targets side by side, and a row's change in place of its status."""

import dataclasses
from typing import Any

from harness.common.errors import ExitStatus
from harness.gate.compare import ChangeKind, Diff
from harness.report.html.payload import Content, describe
from harness.report.merge import merged_cases
from harness.runs import Run
from harness.runs.case_info import CaseInfo

_SIDES = ("before", "after")
_OUTCOMES = {ExitStatus.OK: "no_regressions", ExitStatus.NEW_FAILURES: "regressions"}


def diff_content(runs: tuple[Run, Run], diff: Diff, names: tuple[str, str]) -> Content:
    targets: dict[str, dict[str, Any]] = {}  # by column
    columns: list[dict[str, str]] = [{}, {}]  # by side and label
    statuses: list[dict[int, str]] = [{}, {}]  # by side and the row's identity
    for pairing in diff.pairings:
        for side, target in enumerate((pairing.before, pairing.after)):
            column = columns[side][target.label] = f"{target.label} {_SIDES[side]}"
            earlier = columns[0][pairing.before.label] if side else None
            targets[column] = vars(target) | {"column": column, "run": side, "earlier": earlier}
        for change in pairing.changes:
            status = "regression" if change.worse else "fix" if change.kind is ChangeKind.FIX else "changed"
            statuses[change.after is not None][id(change.row)] = status

    about = {
        "diff": {"problems": diff.problems, "unpaired": diff.unpaired},
        "outcome": _OUTCOMES.get(diff.exit_status, "incomplete"),
        "runs": [describe(run) | {"name": name} for run, name in zip(runs, names, strict=True)],
        "targets": list(targets.values()),
    }
    cases = merged_cases([_relabelled(case, columns[side]) for case in runs[side].cases.values()] for side in (1, 0))
    content = Content(about, [], [], [], cases)
    for side, run in enumerate(runs):
        rows = [row for row in run.rows if row.target in columns[side]]
        content.rows += rows
        content.row_columns += [columns[side][row.target] for row in rows]
        content.row_statuses += [statuses[side].get(id(row), "ok") for row in rows]
    return content


def _relabelled(case: CaseInfo, columns: dict[str, str]) -> CaseInfo:
    def relabelled(check: dict[str, Any]) -> dict[str, Any]:
        kept = {columns[label]: values for label, values in check["targets"].items() if label in columns}
        return check | {"targets": kept}

    samples = [
        sample | {"checks": {name: relabelled(check) for name, check in sample["checks"].items()}}
        for sample in case.evidence.get("samples", ())
    ]
    return dataclasses.replace(case, evidence=case.evidence | {"samples": samples}) if samples else case
