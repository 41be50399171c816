"""The result row, which the judge makes and everything after it consumes."""

from dataclasses import dataclass, fields
from enum import StrEnum
from operator import attrgetter


class Verdict(StrEnum):
    """From best to worst."""

    PASS = "pass"
    ALTERNATIVE = "alternative"
    UNSUPPORTED = "unsupported"
    INCONCLUSIVE = "inconclusive"
    IMPRECISE = "imprecise"
    WRONG = "wrong"
    RAISED = "raised"
    CRASH = "crash"
    TIMEOUT = "timeout"


SEVERITY = {verdict: rank for rank, verdict in enumerate(Verdict)}
FAILING = frozenset({Verdict.IMPRECISE, Verdict.WRONG, Verdict.RAISED, Verdict.CRASH, Verdict.TIMEOUT})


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
    check: str = ""
    verdict: Verdict = Verdict.PASS
    status: Status = Status.OK
    max_abs_error: float | None = None
    max_rel_error: float | None = None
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

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Row, values_of(self)  # several times faster than by field name


COLUMNS = tuple(field.name for field in fields(Row))
NUMBERS = frozenset(field.name for field in fields(Row) if field.type == float | None)  # the other columns are text
values_of = attrgetter(*COLUMNS)
