"""The result row, which the judge makes and everything after it consumes."""

from dataclasses import dataclass, fields
from enum import StrEnum
from operator import attrgetter
from typing import Literal, get_args

from harness.protocol.checks import Check, Y


class Verdict(StrEnum):
    """From best to worst."""

    PASS = "pass"
    ALTERNATIVE = "alternative"
    UNSUPPORTED = "unsupported"
    INCONCLUSIVE = "inconclusive"
    NEGLIGIBLE = "negligible"
    IMPRECISE = "imprecise"
    WRONG = "wrong"
    RAISED = "raised"
    CRASH = "crash"
    TIMEOUT = "timeout"


SEVERITY = {verdict: rank for rank, verdict in enumerate(Verdict)}
FAILING = frozenset({Verdict.IMPRECISE, Verdict.WRONG, Verdict.RAISED, Verdict.CRASH, Verdict.TIMEOUT})


class Cause(StrEnum):
    """Why a row has its verdict. The message words it for people; code reads this."""

    NONE = ""
    VALUES = "values"  # elements are outside their bounds
    BIAS = "bias"  # none is, but together they lean further than rounding does
    ZERO_SIGN = "zero_sign"
    UNEQUAL_DERIVATIVES = "unequal_derivatives"
    SHAPE = "shape"
    DTYPE = "dtype"
    MISSING = "missing"  # a result that is due did not come
    EXTRA = "extra"  # one came that the operator does not have
    MODIFIED = "modified"
    SAVED = "saved"
    EAGER = "eager"  # a mode chose otherwise than the eager call
    ACCEPTED = "accepted"  # invalid input gave a result
    RAISED = "raised"
    CRASH = "crash"
    TIMEOUT = "timeout"
    DECLINED = "declined"  # the adapter knows that the framework has no such thing
    LACKING = "lacking"  # the framework itself said so
    NOT_INSTALLED = "not_installed"  # a user's interpreter is without the optional package that has it


Impact = Literal["", "low", "medium", "high"]
IMPACTS: tuple[Impact, ...] = get_args(Impact)


class Status(StrEnum):
    OK = "ok"
    KNOWN = "known"
    NEW = "new"
    FIXED = "fixed"


@dataclass(slots=True)
class Row:
    """One check of one case on one target."""

    case: str = ""
    op: str = ""
    dtype: str = ""
    target: str = ""  # as typed
    framework: str = ""
    version: str = ""
    api: str = ""
    check: Check = Y
    verdict: Verdict = Verdict.PASS
    status: Status = Status.OK
    max_abs_error: float | None = None
    max_rel_error: float | None = None
    rel_l2_error: float | None = None  # of the whole tensor
    bound_ratio: float | None = None  # the worst error over its bound; None up to a half, where sampling stops early
    index: str = ""  # of the worst element, channels first
    got: float | None = None
    want: float | None = None
    message: str = ""
    finding: str = ""  # the id of the baseline's finding that covers the row
    forward_ms: float | None = None
    backward_ms: float | None = None
    saved_bytes: float | None = None
    against_difference: float | None = None  # the largest absolute one, from the target that --against names
    against_note: str = ""
    misplaced: float | None = None  # how many NaNs and infinities are out of place, which makes the errors infinite
    finite_ratio: float | None = None  # and then the worst error over its bound among the other elements
    cause: Cause = Cause.NONE
    alternative: str = ""  # the name of the one that matched
    fingerprint: str = ""  # of the elements that are outside their bounds: see harness.judge.fingerprint
    resembles: str = ""  # a bundled finding that looks like the cause of a failure which no finding covers
    impact: Impact = ""  # how much a failure matters: see harness.gate.impact

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Row, values_of(self)  # several times faster than by field name


COLUMNS = tuple(field.name for field in fields(Row))
NUMBERS = frozenset(field.name for field in fields(Row) if field.type == float | None)  # the other columns are text
values_of = attrgetter(*COLUMNS)
