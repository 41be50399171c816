"""Where a reference tells the bound's samples to allow for more rounding, or for less."""

from typing import Any

import numpy as np
from autograd.tracer import getval

from harness.ops.definition import Tensor
from harness.ops.numerics.evaluation import current
from harness.ops.numerics.partials import with_slope
from harness.ops.pointwise import decided
from harness.protocol.dtypes import limits


def kept_where(special: np.ndarray, x: Tensor) -> Tensor:
    """x, without the jitter of the bound's samples where its exact value is special."""
    values = getval(x)
    exact = decided(np.where(special & np.isfinite(values), values, np.nan)).astype(values.dtype)
    return x - np.where(np.isnan(exact), 0, values - exact)


def is_coarse_exponent(x: np.ndarray) -> np.ndarray:
    """Where jitter would change exp(x) altogether, so that a tie is lost with all that it demands."""
    return np.abs(x) >= 0.5 / limits(current().dtype).eps


def rounding_error(size: np.ndarray) -> np.ndarray:
    """Zero; but in the bound's samples, what holding a value of this size in the case's dtype may add."""
    evaluation = current()
    if not evaluation.noise:
        return np.zeros_like(size)
    error = size * (limits(evaluation.dtype).roundoff * evaluation.noise.uniform(-1, 1, np.shape(size)))
    return np.where(np.isfinite(error), error, 0)


def with_noisy_gradient(x: Tensor, size: Any) -> Tensor:
    """x. In a sample, its gradient gets relative noise of this size, which may be an array that broadcasts to x."""
    noise = current().noise
    if not noise:
        return x
    factor = 1 + size * noise.standard_normal(np.shape(size) or x.shape)
    return with_slope(x, factor)
