"""When a run proves something. The command line, pytest, the API, shards and `report` all ask here."""

from collections.abc import Container, Iterable

from harness.judge.rows import FAILING, Row, Verdict
from harness.protocol.checks import CheckKind
from harness.runs import Run

_UNDECIDED = (Verdict.UNSUPPORTED, Verdict.INCONCLUSIVE)
_FORWARD = (CheckKind.OUTPUT, CheckKind.CALL)


def is_judged(row: Row) -> bool:
    """Whether the row decides its case. That a call left its inputs alone does not show that it computed anything."""
    return row.verdict not in _UNDECIDED and (row.verdict in FAILING or row.check.kind in _FORWARD)


def unjudged(labels: Iterable[str], judged: Container[str]) -> list[str]:
    """A problem for each target that got no case decided."""
    return [
        f"{label} ran no case to a verdict: none was selected for it, or all are unsupported or inconclusive"
        for label in labels
        if label not in judged
    ]


def conclude(run: Run) -> None:
    """Decide whether the run is complete. `info.problems` holds what went wrong on the way, if anything did."""
    info = run.info
    if info.problems:
        info.unjudged = []
    elif not info.cases_selected:
        info.unjudged = ["no case was selected" + (" for this shard" if info.settings["shard"] else "")]
    else:
        info.unjudged = unjudged([target.label for target in info.targets], judged_targets(run))
    info.problems = info.problems + info.unjudged
    info.complete = not info.problems


def mishaps(run: Run) -> list[str]:
    """The problems that stay whatever the run is merged with."""
    return [problem for problem in run.info.problems if problem not in run.info.unjudged]


def judged_targets(run: Run) -> set[str]:
    judged: set[str] = set()
    for row in run.rows:
        if row.target not in judged and is_judged(row):
            judged.add(row.target)
    return judged
