"""Grade one tensor against its expected values, element by element."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from harness.judge.due import Due
from harness.judge.fingerprint import fingerprint
from harness.judge.rows import Cause, Row, Verdict
from harness.judge.scale import Scale, norm, typical
from harness.protocol.dtypes import DTYPES, FLOATS, limits, rounded

_BEYOND_ANY_RATIO = 1e300  # for an operator whose bound is zero
COMFORTABLE = 0.5  # of the bound. Nearer to it, a row states its ratio, so that the gate can allow for other CPUs.
# What counts as the rounding of a tensor's typical element, in roundoffs of the type that a kernel computes in: for the
# tensor's stray errors together, and for any one. A vectorised erf leaves 110 in the tail of a real GELU.
_ROUNDING_OF_ALL, _ROUNDING_OF_ONE = 16, 256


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


def could_be_excused(got: np.ndarray, want: np.ndarray) -> np.ndarray:
    """Where a wider bound might help: none does for a NaN, or for a number where an infinity is due."""
    return np.asarray(np.isfinite(want) & ~np.isnan(got))


def better_of(one: Comparison, other: Comparison) -> Comparison:
    return Comparison(*(np.where(other.ratio < one.ratio, b, a) for a, b in zip(one, other, strict=True)))


def grade(comparison: Comparison, due: Due, scale: Callable[[], Scale] = Scale) -> Row:
    """The verdict, the errors and the worst element."""
    _, want, error, bound, ratio = comparison
    if not error.size:
        return Row(max_abs_error=0.0, max_rel_error=0.0, rel_l2_error=0.0)
    size, half_digits = np.abs(want), limits(due.precision).eps ** 0.5
    row = Row(max_abs_error=float(error.max()), max_rel_error=_largest_relative(error, size))
    row.rel_l2_error = float(relative_l2(norm(error), norm(np.where(np.isfinite(size), size, 0.0))))
    if (worst_ratio := float(ratio.max())) > COMFORTABLE:
        row.bound_ratio = worst_ratio
    if worst_ratio <= 1:
        if (lost := np.where(np.isinf(error), ratio * bound, error) > size / 2).any():
            lost &= error > half_digits * max(typical(want), scale().seed)
        if not lost.any():
            return point_at(row, comparison, error)
        row.verdict, row.message = Verdict.INCONCLUSIVE, "the input is too ill-conditioned to tell"
        return point_at(row, comparison, np.where(lost, error, -1.0))

    outside, usual, sizes = ratio > 1, typical(want), scale()
    far = error > half_digits * np.fmax(size, max(usual or sizes.seed, sizes.unit))
    wrong = outside & (far | due.is_whole | np.isinf(error) | (size > limits(due.precision).max))
    row.verdict, culprits = (Verdict.WRONG, wrong) if wrong.any() else (Verdict.IMPRECISE, outside)
    row.cause, row.fingerprint = Cause.VALUES, fingerprint(comparison.got, want, ratio, outside, due.precision)
    row.message = f"{np.count_nonzero(outside)} of {ratio.size} elements are outside the bound"
    if not due.exact and _are_negligible(error[outside], size[outside], usual, error.size, due.precision):
        row.verdict = Verdict.NEGLIGIBLE
        row.message += f", by less than the rounding of the typical one, {usual:.3g}"
    elif (misplaced := np.isinf(error) & outside).any():
        row.misplaced = float(np.count_nonzero(misplaced))
        row.finite_ratio = min(float(ratio.max(where=~misplaced, initial=COMFORTABLE)), _BEYOND_ANY_RATIO)
    if (
        due.is_whole
        and (np.fmax(size, np.abs(comparison.got))[outside] > 2**53).any()
        and np.isfinite(comparison.got).all()
    ):  # the row's floats would lose digits
        first = int(outside.argmax())
        row.message += f"; the first is {int(comparison.got.flat[first])}, not {int(want.flat[first])}"
    return point_at(row, comparison, np.where(culprits, ratio, -1.0))


def relative_l2(error_norm: Any, value_norm: Any) -> Any:
    """Of numbers or arrays. Any error is infinite beside a tensor of zeros."""
    return np.where(error_norm == 0, 0.0, np.where(np.isinf(error_norm), np.inf, np.divide(error_norm, value_norm)))


def _are_negligible(errors: np.ndarray, sizes: np.ndarray, usual: float, elements: int, dtype: str) -> bool:
    """Whether these errors, of elements with these sizes, vanish in any sum over the tensor."""
    working = float(np.finfo(DTYPES[dtype].working).eps) / 2
    of_all, of_one = (usual * max(limits(dtype).roundoff, n * working) for n in (_ROUNDING_OF_ALL, _ROUNDING_OF_ONE))
    return bool(sizes.max() < usual and errors.max() <= of_one and norm(errors) / math.sqrt(elements) <= of_all)


def blame(row: Row, comparison: Comparison, culprits: np.ndarray, dtype: str) -> None:
    """For elements that fail though they are inside their bounds."""
    got, want, _, _, ratio = comparison
    row.fingerprint = fingerprint(got, want, ratio, culprits | (ratio > 1), dtype)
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
