"""Cumulative operators: each result is made of the elements up to its own position."""

import math
from collections.abc import Callable

import autograd.numpy as anp
import numpy as np

from harness.ops.definition import Shape, Shapes, Tensor
from harness.ops.numerics.axes import shape_along_axis


def cumulative_shape(call: Shapes) -> Shape:
    return (math.prod(call.x),) if call.axis is None else shape_along_axis(call)


def cumulative(run: Callable[[Tensor], Tensor], x: Tensor, axis: int | None) -> Tensor:
    """`run` works along the last axis. Without an axis x is flattened, as in NumPy."""
    if axis is None:
        return run(anp.reshape(x, (x.size,)))
    return anp.swapaxes(run(anp.swapaxes(x, axis, -1)), axis, -1)


def running(combine: Callable[[Tensor, Tensor], Tensor], x: Tensor) -> Tensor:
    """The scan of an associative function along the last axis, pair by pair."""
    length = x.shape[-1]
    if length < 2:
        return x
    at_odd = running(combine, combine(x[..., : length - 1 : 2], x[..., 1::2]))
    at_even = combine(at_odd[..., : (length - 1) // 2], x[..., 2::2])
    order = np.argsort(np.r_[0, 1:length:2, 2:length:2], kind="stable")
    return anp.concatenate([x[..., :1], at_odd, at_even], axis=-1)[..., order]
