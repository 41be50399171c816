"""Activations."""

import numpy as np

from harness.ops.definition import Tensor, operator
from harness.ops.pointwise import above, below, select, with_derivatives

_expm1 = with_derivatives(np.expm1, np.exp, np.exp)


@operator(elementwise=True, exact=True)
def relu(x: Tensor) -> Tensor:
    return select(below(x, 0), 0, x)


@operator(elementwise=True)
def elu(x: Tensor, *, alpha: float = 1.0) -> Tensor:
    positive = above(x, 0)
    return select(positive, x, alpha * _expm1(select(positive, 0, x)))
