"""Grade one tensor against its expected values, element by element."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from harness.judge.fingerprint import fingerprint
from harness.judge.rows import Cause, Row, Verdict
from harness.protocol.dtypes import FLOATS, limits, rounded

PIECE = 2**15  # elements that stay in the processor's cache
_BEYOND_ANY_RATIO = 1e300  # for an operator whose bound is zero
COMFORTABLE = 0.5  # of the bound. Nearer to it, a row states its ratio, so that the gate can allow for other CPUs.


class Comparison(NamedTuple):
    """Arrays of the tensor's shape."""

    got: np.ndarray
    want: np.ndarray  # the nearest valid answer; NaN where a gradient is undefined
    error: np.ndarray  # infinite where a NaN or an infinity is out of place
    bound: np.ndarray
    ratio: np.ndarray  # above 1 outside the bound

    @property
    def is_comfortable(self) -> bool:
        return bool((self.ratio <= COMFORTABLE).all())


def compare(got: np.ndarray, want: np.ndarray, bound: np.ndarray, dtype: str, free: np.ndarray | None) -> Comparison:
    """`free` masks the elements of which nothing is demanded."""
    error = distance = np.abs(got - want)
    if not np.isfinite(error).all():
        stored = rounded(want, dtype) if dtype in FLOATS else want
        special = ~np.isfinite(got) | ~np.isfinite(stored)
        agree = (got == stored) | (np.isnan(got) & np.isnan(want))
        error = distance = np.where(special, np.where(agree, 0.0, np.inf), error)
        if dtype in FLOATS:
            # At the end of the range, rounding within the bound may or may not overflow.
            saturated = np.abs(np.clip(got, -limits(dtype).max, limits(dtype).max) - want)
            distance = np.where(special & ~agree & (saturated <= bound), saturated, error)
    if free is not None:
        error, distance, want = np.where(free, 0.0, error), np.where(free, 0.0, distance), np.where(free, np.nan, want)
    return Comparison(got, want, error, bound, np.where(distance == 0, 0.0, distance / bound))


def is_far(error: np.ndarray, size: np.ndarray, dtype: str) -> np.ndarray:
    """Where an error on values of this magnitude is more than imprecision."""
    return np.asarray(error > limits(dtype).eps ** 0.5 * np.fmax(1.0, size))


def could_be_excused(got: np.ndarray, want: np.ndarray) -> np.ndarray:
    """Where a wider bound might help: none does for a NaN, or for a number where an infinity is due."""
    return np.asarray(np.isfinite(want) & ~np.isnan(got))


def better_of(one: Comparison, other: Comparison) -> Comparison:
    return Comparison(*(np.where(other.ratio < one.ratio, b, a) for a, b in zip(one, other, strict=True)))


def grade(comparison: Comparison, dtype: str) -> Row:
    """The verdict, the errors and the worst element."""
    _, want, error, bound, ratio = comparison
    if not error.size:
        return Row(max_abs_error=0.0, max_rel_error=0.0)
    size = np.abs(want)
    row = Row(max_abs_error=float(error.max()), max_rel_error=_largest_relative(error, size))
    worst_ratio, tolerable = float(ratio.max()), limits(dtype).eps ** 0.5
    if worst_ratio > COMFORTABLE:
        row.bound_ratio = worst_ratio
    assert row.max_abs_error is not None
    if worst_ratio <= 1 and row.max_abs_error <= tolerable:
        return point_at(row, comparison, error)

    far = is_far(error, size, dtype)
    special = np.isinf(error) | (size > limits(dtype).max)
    if (wrong := (ratio > 1) & (far | special)).any():
        row.verdict, culprits = Verdict.WRONG, wrong
    elif worst_ratio > 1:
        row.verdict, culprits = Verdict.IMPRECISE, ratio > 1
    elif (lost := far & (np.where(np.isinf(error), ratio * bound, error) > size / 2)).any():
        row.verdict, row.message = Verdict.INCONCLUSIVE, "the input is too ill-conditioned to tell"
        return point_at(row, comparison, np.where(lost, error, -1.0))
    else:
        return point_at(row, comparison, error)
    if (misplaced := np.isinf(error) & (ratio > 1)).any():
        row.misplaced = float(np.count_nonzero(misplaced))
        row.finite_ratio = min(float(ratio.max(where=~misplaced, initial=COMFORTABLE)), _BEYOND_ANY_RATIO)
    row.cause, row.fingerprint = Cause.VALUES, fingerprint(comparison.got, want, ratio, ratio > 1)
    row.message = f"{np.count_nonzero(ratio > 1)} of {ratio.size} elements are outside the bound"
    return point_at(row, comparison, np.where(culprits, ratio, -1.0))


def blame(row: Row, comparison: Comparison, culprits: np.ndarray) -> None:
    """For elements that fail though they are inside their bounds."""
    row.fingerprint = fingerprint(comparison.got, comparison.want, comparison.ratio, culprits | (comparison.ratio > 1))
    point_at(row, comparison, culprits)


def point_at(row: Row, comparison: Comparison, badness: np.ndarray) -> Row:
    position = int(badness.argmax())
    row.index = index_text(position, badness.shape)
    row.got, row.want = float(comparison.got.flat[position]), float(comparison.want.flat[position])
    return row


@lru_cache(maxsize=4096)
def index_text(position: int, shape: tuple[int, ...]) -> str:
    index = []
    for length in reversed(shape):
        position, along = divmod(position, length)
        index.append(along)
    return str(index[::-1])


def _largest_relative(error: np.ndarray, size: np.ndarray) -> float:
    relative = np.where(np.isinf(error), np.inf, error / size)
    return float(np.fmax.reduce(relative, axis=None, initial=0.0))
