"""What the losses share: their reduction, and products with a probability that may be zero."""

import math
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Literal

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from harness.ops.definition import Alternative, Outputs, Shape, Tensor
from harness.ops.pointwise import select
from harness.ops.sums import total
from harness.protocol.calls import Call

Reduction = Literal["none", "mean", "sum"]

_INDETERMINATE = ContextVar("zero_times_infinity_is_nan", default=False)


def loss_shape(shape: Shape, reduction: str) -> Shape:
    return tuple(shape) if reduction == "none" else ()


def sum_of_all(x: Tensor) -> Tensor:
    return anp.reshape(total(x, tuple(range(x.ndim))), ())


def reduced(losses: Tensor, reduction: str) -> Tensor:
    if reduction == "none":
        return losses
    return sum_of_all(losses) / {"sum": 1, "mean": losses.size, "batchmean": math.prod(losses.shape[:1])}[reduction]


@primitive
def weighted(probability: Tensor, cost: Tensor) -> Tensor:
    """The product of two tensors of one shape. What cannot happen costs nothing, even at an infinite cost."""
    if _INDETERMINATE.get():
        return probability * cost
    return probability * np.where((probability == 0) & np.isinf(cost), 0, cost)


defvjp(
    weighted, lambda _, probability, cost: lambda g: g * cost, lambda _, probability, cost: lambda g: g * probability
)


def _zero_for_nan(reference: Callable[..., Outputs], **arguments: Any) -> Outputs:
    y = reference(**arguments)["y"]
    return {"y": select(np.isnan(getval(y)), 0, y)}


def mean_of_nothing(when: Callable[[Call], bool]) -> Alternative:
    return Alternative(
        "mean_of_nothing_is_zero", "A mean over no terms may count as 0.", rewrite=_zero_for_nan, when=when
    )


def _with_indeterminate_products(reference: Callable[..., Outputs], **arguments: Any) -> Outputs:
    token = _INDETERMINATE.set(True)
    try:
        return reference(**arguments)
    finally:
        _INDETERMINATE.reset(token)


ZERO_TIMES_INFINITY = Alternative(
    "zero_times_infinity_is_nan",
    "A probability of zero at an infinite cost is 0 by the usual convention, but NaN in IEEE 754.",
    rewrite=_with_indeterminate_products,
    when=lambda call: any(tensor and np.isinf(tensor.values).any() for tensor in call.inputs.values()),
)
