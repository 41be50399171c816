"""Derivatives that a reference states, and the places where it has none."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from harness.ops.definition import Tensor
from harness.ops.numerics.evaluation import current
from harness.protocol.dtypes import limits

Formula = Callable[[np.ndarray, np.ndarray], Any]


def with_partials(value: Formula, first: Sequence[Formula] = (), second: Sequence[Formula] = ()) -> Formula:
    """A function of a and b, of one shape, with its derivatives by a and b, and by aa, ab and bb.

    A derivative beyond the dtype's range counts as infinite, however small the upstream gradient is.
    """
    function = primitive(value)
    if first:
        by_a = with_partials(partial(_held, first[0]), second[:2])
        by_b = with_partials(partial(_held, first[1]), second[1:])
        defvjp(function, lambda _, a, b: lambda g: g * by_a(a, b), lambda _, a, b: lambda g: g * by_b(a, b))
    return function


def _held(slope: Formula, a: np.ndarray, b: np.ndarray) -> np.ndarray:
    values = slope(a, b)
    return np.where(_overflows(values), values * np.inf, values)


def _overflows(x: np.ndarray) -> np.ndarray:
    """Where x is beyond the range of the case's dtype."""
    return np.abs(x) > limits(current().dtype).max


@primitive
def with_slope(x: Tensor, slope: np.ndarray) -> Tensor:
    """x itself, whose gradient is multiplied by `slope`."""
    return x


defvjp(with_slope, lambda _, x, slope: lambda g: g * slope.astype(getval(x).dtype))


def undefined_at(mask: np.ndarray, x: Tensor) -> Tensor:
    """x itself, with no gradient where the mask holds."""
    return with_slope(x, np.where(mask, np.nan, 1)) if np.any(mask) else x


def differentiable_in_range(y: Tensor) -> Tensor:
    """For a y that is a factor of its own derivatives: where it overflows, no backward pass can hold them."""
    return undefined_at(_overflows(getval(y)), y)
