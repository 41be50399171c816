"""What a baseline remembers of a row, and when a later row is that same failure."""

import math
import re
import zlib
from enum import Enum, auto
from typing import NamedTuple, Self

from harness.common.errors import unknown
from harness.judge.fingerprint import KINDS, is_same_failure, is_same_kind, parse_fingerprint
from harness.judge.rows import SEVERITY, Cause, Row, Verdict
from harness.protocol.checks import Check, parse_check
from harness.protocol.dtypes import FLOATS, limits

GROWTH = 4.0  # a clearly larger error: another order of summation moves rounding noise by less
DRIFT = 2.0  # how far another CPU may move a result that sits at the bound

OFF_VALUES = frozenset({Verdict.NEGLIGIBLE, Verdict.IMPRECISE, Verdict.WRONG})
DEATHS = frozenset({Verdict.CRASH, Verdict.TIMEOUT})

_GIST_WORDS = 16
_CAUSES = frozenset(Cause)
_NUMBER = r"(?:inf|\d+(?:\.\d+)?(?:e[-+]?\d+)?)"
_WORD = (
    rf"(?:(?:{'|'.join(KINDS)})=\d+|sum={_NUMBER}/-?{_NUMBER}/{_NUMBER}|(?!(?:{'|'.join(KINDS)}|sum)=)\w+=[^\s,()]*)"
)
_OUTCOME = re.compile(
    rf"([^\s,]+) +({'|'.join(Verdict)})(?: +({_NUMBER}))?(?: +({_NUMBER})x)?(?: +(\d+) misplaced)?"
    rf"(?: +\(({_WORD}(?: +{_WORD})*)\))?( +varies)?(?= *,|$)"
)
_OUTCOMES = re.compile(rf"{_OUTCOME.pattern}(?: *, *{_OUTCOME.pattern})*")


class Leeway(Enum):
    """What may differ, besides rounding, between a known failure and a later one."""

    NONE = auto()
    OTHER_CPU = auto()  # which elements fail, and the last digits that cancellation leaves
    OTHER_DRAW = auto()  # the same, as the case now has other random values


class Outcome(NamedTuple):
    """Written as `grad:x imprecise 3.1e-06 12x (off=2 sum=0/0/0.9)`. A figure that is left out sets no limit."""

    check: Check
    verdict: Verdict
    error: float | None = None  # the largest absolute one
    ratio: float | None = None  # the worst error over its bound, misplaced NaNs and infinities aside
    misplaced: int | None = None
    fingerprint: str = ""
    varies: bool = False  # it was seen with other elements or values on another CPU

    @classmethod
    def of(cls, row: Row) -> Self:
        check, fingerprint = parse_check(row.check), fingerprint_of(row)
        if row.verdict in (Verdict.ALTERNATIVE, Verdict.INCONCLUSIVE) or _has_right_values(row):
            return cls(check, row.verdict, fingerprint=fingerprint)
        ratio = _ratio(row) if _ratio(row) != math.inf else None
        if row.verdict is Verdict.IMPRECISE and row.bound_ratio is None:  # only a zero's sign is off
            ratio = 1.0
        error = None if row.got is None else max(row.max_abs_error or 0.0, _worst_error(row))
        return cls(check, row.verdict, error, ratio, int(row.misplaced) if row.misplaced else None, fingerprint)

    @property
    def cause(self) -> Cause:
        """Where it is another than wrong values or an exception."""
        word = parse_fingerprint(self.fingerprint).get("cause", "")
        return Cause(word) if word in _CAUSES else Cause.NONE

    def __str__(self) -> str:
        figures = [(self.error, ""), (self.ratio, "x")]
        words = [self.check, self.verdict, *(f"{value:.3g}{unit}" for value, unit in figures if value is not None)]
        if self.misplaced:
            words.append(f"{self.misplaced} misplaced")
        if self.fingerprint:
            words.append(f"({self.fingerprint})")
        if self.varies:
            words.append("varies")
        return " ".join(words)

    def covers(self, row: Row, leeway: Leeway = Leeway.NONE) -> bool:
        """Whether a row that did not pass is this outcome again."""
        if self.varies and leeway is Leeway.NONE:
            leeway = Leeway.OTHER_CPU
        if self.verdict in DEATHS:
            return row.verdict in DEATHS or (row.verdict is Verdict.RAISED and leeway is Leeway.OTHER_CPU)
        if self.verdict not in OFF_VALUES or row.verdict not in OFF_VALUES:
            return row.verdict is self.verdict and self.fingerprint in ("", fingerprint_of(row))
        if not self._has_elements_of(row, leeway):
            return False
        if leeway is Leeway.OTHER_DRAW and self.error and not self.misplaced:  # the bounds are others too
            return self.error / GROWTH <= (row.max_abs_error or 0.0) <= self.error * GROWTH
        if SEVERITY[row.verdict] <= SEVERITY[self.verdict]:
            return not self.outgrown_by(row, GROWTH)
        # The lines between negligible, imprecise and wrong are bounds too.
        return None not in (self.error, self.ratio, row.got) and not self.outgrown_by(row, DRIFT)

    def _has_elements_of(self, row: Row, leeway: Leeway) -> bool:
        if not self.fingerprint:  # written by hand, or in format 1: it covers no more than its figures show
            if (self.error, self.ratio, self.misplaced) == (None, None, None):
                return _has_right_values(row)
            is_misfit = row.cause in (Cause.DTYPE, Cause.SHAPE)
            return not is_misfit and (leeway is not Leeway.NONE or (row.misplaced or 0) <= (self.misplaced or 0))
        known, now = parse_fingerprint(self.fingerprint), parse_fingerprint(fingerprint_of(row))
        if leeway is not Leeway.NONE:
            return is_same_kind(known, now, GROWTH)
        # Errors as small as rounding leave no trace in the sums, so their number has a limit of its own.
        off = int(known.get("off", 0))
        has_spread = (_ratio(row) or 0) > DRIFT and int(now.get("off", 0)) > DRIFT * off + min(off, 1)
        return is_same_failure(known, now) and not has_spread

    def outgrown_by(self, row: Row, factor: float) -> bool:
        """Today's worst element counts, not today's largest error: that may be a healthy element's rounding."""
        if row.got is None:  # a wrong shape, where values used to be compared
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
        is_narrow = 1 < (row.bound_ratio or 0) <= DRIFT * (self.ratio or 0)
        return is_narrow and row.verdict in OFF_VALUES and row.cause in (Cause.NONE, Cause.VALUES)


def fingerprint_of(row: Row) -> str:
    """The judge's words for the elements, after those for the kind of failure."""
    if row.verdict is Verdict.ALTERNATIVE:
        return "as=" + re.sub(r"[\s,()]+", "_", row.alternative) if row.alternative else ""
    if row.verdict is Verdict.RAISED:
        return f"error={gist(row.message)}"
    if row.verdict not in OFF_VALUES:
        return ""
    return (
        row.fingerprint if row.cause in (Cause.NONE, Cause.VALUES) else f"cause={row.cause} {row.fingerprint}".strip()
    )


def gist(message: str) -> str:
    """A digest of a framework's first words, without the numbers and paths, which differ by case and by build."""
    words = re.findall(r"\b[A-Za-z_]\w*", " ".join(part for part in message.split() if "/" not in part))
    return f"{zlib.crc32(' '.join(words[:_GIST_WORDS]).encode(errors='replace')) & 0xFFFFFF:06x}"


def is_marginal(row: Row) -> bool:
    """Whether a pass is so near to failing, or to being inconclusive, that another CPU may tip it over."""
    if row.bound_ratio is not None:
        return True
    if not row.max_abs_error or row.want is None or row.dtype not in FLOATS:
        return False
    size, tolerable = abs(row.want), limits(row.dtype).eps ** 0.5
    return GROWTH * _worst_error(row) > max(size / 2, tolerable * max(1.0, size))


def _has_right_values(row: Row) -> bool:
    """Whether a failure is of something else than the elements, such as their dtype."""
    if row.verdict not in OFF_VALUES:
        return False
    return row.got is None or (row.cause is Cause.DTYPE and (row.bound_ratio or 0) <= 1)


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
        form = "CHECK VERDICT [ERROR] [RATIOx] [N misplaced] [(FINGERPRINT)] [varies]"
        raise ValueError(f"{part.strip()!r} should read {form}, as in 'y wrong 0.5 1e+05x'")
    return text


def parse_outcomes(text: str) -> list[Outcome]:
    return [
        Outcome(
            parse_check(check),
            Verdict(verdict),
            float(error) if error else None,
            float(ratio) if ratio else None,
            int(count) if count else None,
            fingerprint,
            bool(varies),
        )
        for check, verdict, error, ratio, count, fingerprint, varies in _OUTCOME.findall(text)
    ]
