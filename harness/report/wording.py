"""The words for a run and for its results, which the terminal, summary.md, junit.xml and pytest share."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from harness.common.errors import ExitStatus, counted
from harness.gate.record import why_new
from harness.judge.rows import Row, Status, Verdict
from harness.report.tally import IN_PART, difference, standing
from harness.runs import Run

OUTCOME_WORDS = {ExitStatus.OK: "PASSED", ExitStatus.NEW_FAILURES: "FAILED", ExitStatus.INCOMPLETE: "INCOMPLETE"}


class TestResult(NamedTuple):
    kind: Literal["passed", "failed", "known", "skipped", "in part", "negligible"]
    message: str = ""
    details: str = ""


_PASS, _PASSED = Verdict.PASS, TestResult("passed")


def as_test(rows: Sequence[Row], findings: Mapping[str, Mapping[str, Any]]) -> TestResult:
    """For the rows of one case on one target."""
    notable = [row for row in rows if row.verdict is not _PASS]
    if not notable:
        return _PASSED
    if new := [row for row in notable if row.status is Status.NEW]:
        return TestResult("failed", describe(new[0]), "\n".join(_in_full(row, findings) for row in new))
    if known := [row for row in notable if row.status is Status.KNOWN]:
        reasons = (_reason(findings.get(name), name) for name in dict.fromkeys(row.finding for row in known))
        return TestResult("known", "; ".join(reasons))
    whole = standing(rows)
    if whole == IN_PART:
        lacking = [row for row in notable if row.verdict is Verdict.UNSUPPORTED]
        checks = ", ".join(row.check for row in lacking)
        return TestResult("in part", f"in part: what ran is ok, but {checks} unsupported: {_first_line(lacking[0])}")
    if whole in (Verdict.UNSUPPORTED, Verdict.INCONCLUSIVE):
        return TestResult("skipped", f"{whole}: {_first_line(next(row for row in notable if row.verdict == whole))}")
    negligible = [describe(row) for row in notable if row.verdict is Verdict.NEGLIGIBLE]
    return TestResult("negligible", details="\n".join(negligible)) if negligible else _PASSED


def _first_line(row: Row) -> str:
    return row.message.partition("\n")[0]


def replacements(label: str, replaced: Sequence[Mapping[str, str]]) -> list[str]:
    return ["{}: a plug-in runs {op} as {api}, through {function} in {file}".format(label, **one) for one in replaced]


def describe(row: Row) -> str:
    what = ": ".join(filter(None, [f"{row.check} is {row.verdict}", difference(row)]))
    return "; ".join(filter(None, [what, why_new(row)]))


def _in_full(row: Row, findings: Mapping[str, Mapping[str, Any]]) -> str:
    lines = describe(row), row.message if "\n" in row.message else "", resemblance(row, findings)
    return "\n".join(filter(None, lines))


def resemblance(row: Row, findings: Mapping[str, Mapping[str, Any]]) -> str:
    return f"resembles {row.resembles}: {_reason(findings.get(row.resembles), '')}" if row.resembles else ""


def unpinned_note(run: Run) -> str:
    if not (cases := run.info.gate.get("unpinned")):
        return ""
    return (
        f"The baseline knows the failures of {counted(len(cases), 'case')}, such as {cases[0]}, only roughly: "
        "from before a rename, by hand, or in format 1. `opconform accept` on this run records them exactly."
    )


def _reason(finding: Mapping[str, Any] | None, name: str) -> str:
    return " ".join([*finding["reason"].split(), finding["link"]]).strip() if finding else name


def why_incomplete(run: Run) -> list[str]:
    return run.info.problems or ["it did not finish"]
