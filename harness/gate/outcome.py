"""What a baseline remembers of a row, and when a later row is no worse than that."""

import math
import re
from typing import NamedTuple, Self

from harness.common.errors import unknown
from harness.judge.rows import FAILING, SEVERITY, Row, Verdict
from harness.protocol.dtypes import limits

GROWTH = 4.0  # a clearly larger error: another order of summation moves rounding noise by less
DRIFT = 2.0  # how far another CPU may move a result that sits at the bound

OFF_VALUES = frozenset({Verdict.IMPRECISE, Verdict.WRONG})
DEATHS = frozenset({Verdict.CRASH, Verdict.TIMEOUT})

_NUMBER = r"(?:inf|\d+(?:\.\d+)?(?:e[-+]?\d+)?)"
_OUTCOME = re.compile(
    rf"([^\s,]+) +({'|'.join(Verdict)})(?: +({_NUMBER}))?(?: +({_NUMBER})x)?(?: +(\d+) misplaced)?(?= *,|$)"
)
_OUTCOMES = re.compile(rf"{_OUTCOME.pattern}(?: *, *{_OUTCOME.pattern})*")


class Outcome(NamedTuple):
    """Written as `grad:x imprecise 3.1e-06 12x`. A figure that is left out sets no limit."""

    check: str
    verdict: Verdict
    error: float | None = None  # the largest absolute one
    ratio: float | None = None  # the worst error over its bound, misplaced NaNs and infinities aside
    misplaced: int | None = None

    @classmethod
    def of(cls, row: Row) -> Self:
        if row.verdict in (Verdict.ALTERNATIVE, Verdict.INCONCLUSIVE):
            return cls(row.check, row.verdict)
        ratio = _ratio(row) if _ratio(row) != math.inf else None
        if row.verdict is Verdict.IMPRECISE and row.bound_ratio is None:  # only a zero's sign is off
            ratio = 1.0
        error = None if row.got is None else max(row.max_abs_error or 0.0, _worst_error(row))
        return cls(row.check, row.verdict, error, ratio, int(row.misplaced) if row.misplaced else None)

    def __str__(self) -> str:
        figures = [(self.error, ""), (self.ratio, "x")]
        written = [f"{value:.3g}{unit}" for value, unit in figures if value is not None]
        return " ".join(
            [self.check, self.verdict, *written, *([f"{self.misplaced} misplaced"] if self.misplaced else [])]
        )

    def covers(self, row: Row) -> bool:
        """Whether a row that did not pass is this outcome again, or a milder form of it."""
        if self.verdict in OFF_VALUES and row.verdict in OFF_VALUES:
            if SEVERITY[row.verdict] <= SEVERITY[self.verdict]:
                return not self.outgrown_by(row, GROWTH)
            # The line between imprecise and wrong is a bound too.
            return None not in (self.error, self.ratio, row.got) and not self.outgrown_by(row, DRIFT)
        if self.verdict in DEATHS:
            return row.verdict in DEATHS or row.verdict is Verdict.RAISED
        if self.verdict in FAILING:  # an exception excuses no wrong value, which is the quieter fault
            return row.verdict is self.verdict
        return SEVERITY[row.verdict] <= SEVERITY[self.verdict]

    def outgrown_by(self, row: Row, factor: float) -> bool:
        """Today's worst element counts, not today's largest error: that may be a healthy element's rounding."""
        if row.got is None:  # a wrong shape or dtype, where values used to be compared
            return self.error is not None
        if self.misplaced and (row.misplaced or 0) > factor * self.misplaced:
            return True
        if self.ratio is not None and (_ratio(row) or 0) > factor * max(self.ratio, 0.5):
            return True
        return self.error is not None and _worst_error(row) > factor * self.error

    def is_tipped_in(self, row: Row) -> bool:
        """Whether a pass is this narrow failure again, a little further in."""
        narrow = self.verdict in OFF_VALUES and not self.misplaced and bool(self.ratio and self.ratio <= DRIFT)
        return narrow and bool(row.bound_ratio)

    def is_tipped_out(self, row: Row) -> bool:
        """Whether a row is this marginal pass again, a little further out."""
        if row.verdict is Verdict.INCONCLUSIVE:
            return self.error is not None and _worst_error(row) <= GROWTH * self.error
        return row.verdict in OFF_VALUES and 1 < (row.bound_ratio or 0) <= DRIFT * (self.ratio or 0)


def is_marginal(row: Row) -> bool:
    """Whether a pass is so near to failing, or to being inconclusive, that another CPU may tip it over."""
    if row.bound_ratio is not None:
        return True
    if not row.max_abs_error or row.want is None:
        return False
    size, tolerable = abs(row.want), limits(row.dtype).eps ** 0.5
    return GROWTH * _worst_error(row) > max(size / 2, tolerable * max(1.0, size))


def _ratio(row: Row) -> float | None:
    return row.finite_ratio if row.misplaced else row.bound_ratio


def _worst_error(row: Row) -> float:
    if row.got is None or row.want is None:
        return 0.0
    error = abs(row.got - row.want)
    return error if math.isfinite(error) else row.max_abs_error or 0.0


def checked_outcomes(text: str) -> str:
    """Raises `ValueError` unless `parse_outcomes` can read it."""
    if not _OUTCOMES.fullmatch(text):
        part = next((part for part in text.split(",") if not _OUTCOME.fullmatch(part.strip())), text)
        words = part.split()
        if len(words) > 1 and words[1] not in set(Verdict):
            raise ValueError(unknown("verdict", words[1], map(str, Verdict)))
        raise ValueError(
            f"{part.strip()!r} should read CHECK VERDICT [ERROR] [RATIOx] [N misplaced], as in 'y wrong 0.5 1e+05x'"
        )
    return text


def parse_outcomes(text: str) -> list[Outcome]:
    return [
        Outcome(check, Verdict(verdict), _figure(error), _figure(ratio), int(count) if count else None)
        for check, verdict, error, ratio, count in _OUTCOME.findall(text)
    ]


def _figure(text: str) -> float | None:
    return float(text) if text else None
