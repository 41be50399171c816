"""Rounding in a backward pass that the samples of the error bound would otherwise miss."""

from typing import Any

import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from harness.ops.definition import Tensor
from harness.ops.evaluation import current


@primitive
def _with_gradient_times(x: Tensor, factor: np.ndarray) -> Tensor:
    return x


defvjp(_with_gradient_times, lambda _, x, factor: lambda g: g * factor)


def with_noisy_gradient(x: Tensor, size: Any) -> Tensor:
    """x. In a sample, its gradient gets relative noise of this size, which may be an array that broadcasts to x."""
    noise = current().noise
    if not noise:
        return x
    factor = 1 + size * noise.standard_normal(np.shape(size) or x.shape)
    return _with_gradient_times(x, np.asarray(factor, getval(x).dtype))
