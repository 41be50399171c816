"""`--against`: each target's direct difference from one of them."""

import numpy as np

from harness.judge.rows import FAILING, Row, Verdict
from harness.protocol.checks import CALL, Check, Y
from harness.protocol.dtypes import limits
from harness.runs.case_run import CaseRun


def add_differences(case_run: CaseRun, against: str) -> None:
    """Fill `Row.against_difference`, and `Row.against_note` where rounding does not explain it."""
    if against not in case_run.results:
        return
    for label, results in case_run.results.items():
        for check, row in results.rows.items() if label != against else ():
            other = case_run.results[against].rows.get(check) or case_run.results[against].rows.get(CALL)
            if check == CALL:
                other = other or case_run.results[against].rows.get(Y)
            if other and Verdict.UNSUPPORTED not in (row.verdict, other.verdict):
                _compare(case_run, check, {label: row, against: other})


def _compare(case_run: CaseRun, check: Check, rows: dict[str, Row]) -> None:
    (label, row), (against, other) = rows.items()
    ours, theirs = (case_run.replies[name].outputs.get(check) for name in rows)
    if ours and theirs and ours.values.shape == theirs.values.shape:
        a, b = ours.values.astype(np.float64), theirs.values.astype(np.float64)
        with np.errstate(all="ignore"):
            gaps = np.where((a == b) | (np.isnan(a) & np.isnan(b)), 0.0, np.abs(a - b))
        gaps = np.where(np.isnan(gaps), np.inf, gaps)
        row.against_difference = float(gaps.max(initial=0.0))
        if not row.against_difference:
            return
        if (
            not FAILING & {row.verdict, other.verdict}
            and (gaps <= sum(_rounding(case_run, check, one) for one in rows)).all()
        ):
            return
    elif not (ours or theirs):
        alike = row.verdict == other.verdict and row.check == other.check
        if alike or (other.check == CALL != row.check):  # that only one of them ran is said of the outputs
            return
    reasons = [
        f"{name} {reason}" for name, one in rows.items() for reason in _reasons(case_run, check, name, one, rows)
    ]
    row.against_note = "; ".join(reasons) or _open_choice(case_run, check, label, against)


def _rounding(case_run: CaseRun, check: Check, label: str) -> np.ndarray:
    """The error bound. Where the reference has no value, and so no bound, half of the digits count as rounding."""
    got, want, _, bound, _ = case_run.results[label].comparisons[check]
    digits = limits(case_run.checker.reference().evaluator.due[check].precision).eps ** 0.5
    return np.where(np.isnan(want) & np.isfinite(got), digits * np.fmax(np.abs(got), 1), bound)


def _reasons(case_run: CaseRun, check: Check, label: str, row: Row, rows: dict[str, Row]) -> list[str]:
    """Why a target is not where the plain reference is, leaving out the conventions that both follow."""
    first_line = row.message.partition("\n")[0]
    if row.verdict == Verdict.ALTERNATIVE:
        return [f"takes the alternative {first_line}"]
    if row.verdict in FAILING:
        return [f"fails: {row.verdict}" + (f", {first_line}" if first_line else "")]
    followed = {name: case_run.checker.conventions(case_run.replies[name]) for name in rows}
    return [
        f"follows {convention.name}: {convention.why}"
        for convention in followed[label]
        if not all(convention in theirs for theirs in followed.values())
        and (check in convention.outputs or convention.rewrite)
    ]


def _open_choice(case_run: CaseRun, check: Check, *labels: str) -> str:
    """Why two results differ that are both right."""
    if any(case_run.results[label].rows[check].verdict == Verdict.INCONCLUSIVE for label in labels):
        return "the input is ill-conditioned"
    if any(case_run.replies[label].outputs[check].storage != "dense" for label in labels) and check.is_derivative:
        return "a sparse gradient has values only where its input stores one"
    return "both are valid: mathematics leaves a choice here, as at a kink, a tie, a NaN or a subnormal number"
