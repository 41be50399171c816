"""Errors that each element's bound lets through, but that all lean one way.

Rounding errors cancel over a tensor. A result that is 1.5% too large in bfloat16 does not, though no element shows it.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from harness.judge.elements import Comparison
from harness.judge.expectation import UNITS, Expectation
from harness.judge.rows import Cause, Row, Verdict
from harness.protocol.calls import Call
from harness.protocol.checks import Check
from harness.protocol.dtypes import limits

FEWEST = 256  # elements; on fewer, rounding alone leans as far as a fault
_ROUNDINGS = 3 / 8  # of K: a factor that every element shares, such as a norm, may be rounded a few times
_CONDITIONING = 3 / 32  # of the bound: an ill-conditioned function's error may follow its argument
_SHARED = 3.0  # times the samples' own leaning, which the rounding of a sum that all elements share gives them
_CHANCE = 2.0  # bounds over the root of the number of independent elements


class Bias(NamedTuple):
    """`sum(weights * (got - want))` is `size`, and a sound kernel keeps it within `allowed`."""

    is_offset: bool  # or else a factor
    size: float  # relative to the values
    allowed: float
    weights: np.ndarray


def least_bias(dtype: str) -> float:
    """No tensor is biased whose relative L2 error is within this."""
    return _ROUNDINGS * UNITS[dtype] * limits(dtype).roundoff


def may_be_biased(got: np.ndarray, want: np.ndarray, dtype: str) -> bool:
    """A quick look, which needs no bound. `want` is NaN where nothing is demanded."""
    error, want = (got - want).ravel(), want.ravel()
    if not math.isfinite(error.sum()):
        counted = np.isfinite(error)
        error, want = error[counted], want[counted]
    if want.size < FEWEST or not (peak := np.abs(want).max()):
        return False
    error, want = error / peak, want / peak
    squares = want @ want
    return bool(max(abs(error @ want) / squares, abs(error.sum()) / math.sqrt(squares * want.size)) > least_bias(dtype))


def bias_of(comparison: Comparison, expectation: Expectation, check: Check) -> Bias | None:
    """The bounds must be final. `check` names the reference's output."""
    for bias in _leanings(comparison, expectation.call, expectation.due[check].precision):
        if abs(bias.size) > bias.allowed:
            shared = [np.nansum(bias.weights * errors) for errors in expectation.sampled_errors(check)]
            allowed = max(bias.allowed, _SHARED * math.sqrt(np.mean(np.square(shared))))
            if abs(bias.size) > allowed:
                return bias._replace(allowed=allowed)
    return None


def mark_bias(row: Row, bias: Bias, dtype: str) -> None:
    row.verdict = Verdict.WRONG if abs(bias.size) > limits(dtype).eps ** 0.5 else Verdict.IMPRECISE
    row.cause, row.bound_ratio = Cause.BIAS, abs(bias.size) / bias.allowed
    row.fingerprint = f"{'offset' if bias.is_offset else 'factor'}={'-' if bias.size < 0 else '+'}"
    ways = ("high", "low") if bias.is_offset else ("large", "small")
    row.message = (
        f"the elements are too {ways[bias.size < 0]} by {100 * abs(bias.size):.2g}% on average, "
        f"where rounding explains {100 * bias.allowed:.2g}%"
    )


def _leanings(comparison: Comparison, call: Call, dtype: str) -> Iterator[Bias]:
    """Least squares of the error against the values, and against a constant, each element weighted by its bound."""
    error = comparison.got - comparison.want
    # Subnormal results may be flushed, and an element outside its bound has a verdict of its own.
    counted = np.isfinite(error) & (np.abs(comparison.want) > 2 * limits(dtype).tiny) & (comparison.ratio <= 1)
    if np.count_nonzero(counted) < FEWEST:
        return
    error, want, bound = error[counted], comparison.want[counted], comparison.bound[counted]
    # Equal inputs make equal errors, which no number of them averages out.
    distinct = max(np.unique(np.abs(tensor.values)).size for tensor in call.inputs.values() if tensor)
    distinct = min(distinct, np.unique(np.abs(want)).size)
    peak = np.abs(want).max()
    for is_offset, direction in ((False, want), (True, peak * np.sqrt(np.mean((want / peak) ** 2)))):
        reach = direction / bound
        squares = reach * reach
        independent = min(distinct, squares.sum() ** 2 / (squares @ squares))
        relative_bound = np.abs(reach).sum() / squares.sum()
        allowed = max(least_bias(dtype), relative_bound * max(_CONDITIONING, _CHANCE / math.sqrt(independent)))
        weights = np.zeros(counted.shape)
        weights[counted] = reach / squares.sum() / bound
        yield Bias(is_offset, float(reach @ (error / bound) / squares.sum()), float(allowed), weights)
