"""Derivatives that are stated, where the chain rule would lose digits or invent a value."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from harness.ops.definition import Tensor

Formula = Callable[[np.ndarray, np.ndarray], Any]


def with_partials(value: Formula, first: Sequence[Formula] = (), second: Sequence[Formula] = ()) -> Formula:
    """A function of a and b, of one shape, with its derivatives by a and b, and by aa, ab and bb."""
    function = primitive(value)
    if first:
        by_a, by_b = with_partials(first[0], second[:2]), with_partials(first[1], second[1:])
        defvjp(function, lambda _, a, b: lambda g: g * by_a(a, b), lambda _, a, b: lambda g: g * by_b(a, b))
    return function


@primitive
def with_slope(x: Tensor, slope: np.ndarray) -> Tensor:
    """x itself, whose gradient is multiplied by `slope`."""
    return x


defvjp(with_slope, lambda _, x, slope: lambda g: g * slope.astype(getval(x).dtype))


def undefined_at(mask: np.ndarray, x: Tensor) -> Tensor:
    """x itself, with no gradient where the mask holds."""
    return with_slope(x, np.where(mask, np.nan, 1)) if np.any(mask) else x
