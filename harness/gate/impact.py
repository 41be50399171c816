"""How much a failure matters to someone who runs models."""

from collections.abc import Iterable

from harness.gate.input_traits import EXTREME, UNUSUAL
from harness.gate.outcome import DEATHS, Outcome
from harness.judge.expectation import UNITS
from harness.judge.rows import IMPACTS, Cause, Impact, Verdict
from harness.protocol.checks import CheckKind
from harness.protocol.dtypes import limits

_FAR = 0.01  # of an element's value
_FIRST_ORDER = (CheckKind.OUTPUT, CheckKind.GRAD, CheckKind.UNCHANGED, CheckKind.CALL)


def impact_of(outcome: Outcome, dtype: str, traits: frozenset[str]) -> Impact:
    """Of a check that failed, or is negligible. `traits` are those of `input_traits`."""
    if outcome.verdict in DEATHS:
        return "high"
    if traits & EXTREME or outcome.verdict is Verdict.NEGLIGIBLE or outcome.cause is Cause.ZERO_SIGN:
        return "low"
    is_usual = not traits & UNUSUAL and outcome.check.kind in _FIRST_ORDER
    if outcome.verdict is Verdict.IMPRECISE:
        return "medium" if is_usual and "tail" not in traits else "low"
    if outcome.cause is Cause.ACCEPTED:
        return "low"
    return "high" if is_usual and is_far_off(outcome, dtype) else "medium"


def is_far_off(outcome: Outcome, dtype: str) -> bool:
    """A bound is at least some roundings of the value, so the ratio to it gives the least relative error."""
    if outcome.verdict is not Verdict.WRONG or outcome.cause in (Cause.DTYPE, Cause.SAVED):
        return False
    if outcome.error is None or outcome.misplaced:
        return True
    if outcome.ratio is None or dtype not in UNITS:  # an exact result has no bound, and ordinary values are near 1
        return outcome.error >= _FAR
    return outcome.ratio * UNITS[dtype] * limits(dtype).roundoff >= _FAR


def highest(impacts: Iterable[Impact]) -> Impact:
    return max(impacts, key=IMPACTS.index, default="")
