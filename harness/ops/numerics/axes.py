"""The `axis` attribute, as NumPy reads it."""

import math
from collections.abc import Callable
from dataclasses import replace

import autograd.numpy as anp

from harness.ops.alternatives import REFUSES_EMPTY
from harness.ops.definition import Alternative, Invalid, Shape, Shapes, Tensor, require
from harness.ops.numerics.calls import values_of
from harness.ops.numerics.evaluation import current
from harness.ops.sums import Axes
from harness.protocol.calls import Call

Axis = int | tuple[int, ...] | None  # None stands for all


def axes_of(axis: Axis, rank: int) -> Axes:
    """Non-negative and in order."""
    if axis is None:
        return tuple(range(rank))
    given = (axis,) if isinstance(axis, int) else axis
    require(given, "axis", "axis names no axis; leave it out to take all")
    for one in given:
        require(-rank <= one < rank, "axis", f"axis {one} is out of range for rank {rank}")
    axes = tuple(sorted({one % rank for one in given}))
    require(len(axes) == len(given), "axis", "axis names an axis twice")
    return axes


def axes_in(x: Tensor, axis: Axis) -> Axes:
    """Where the axes lie in x, which may be a stack."""
    leading = len(current().stack)
    return tuple([leading + one for one in axes_of(axis, x.ndim - leading)])


def shape_along_axis(call: Shapes) -> Shape:
    """The shape rule of an operator that works along an axis and keeps it."""
    axes_of(call.axis, len(call.x))
    return tuple(call.x)


def reduced_shape(shape: Shape, axis: Axis, keepdims: bool) -> Shape:
    axes = axes_of(axis, len(shape))
    return tuple(1 if at in axes else length for at, length in enumerate(shape) if keepdims or at not in axes)


def shape_of_reduction(call: Shapes) -> Shape:
    return reduced_shape(call.x, call.axis, call.keepdims)


def count_of(shape: Shape, axis: Axis) -> int:
    """How many elements go into each result of a reduction."""
    return math.prod(shape[at] for at in axes_of(axis, len(shape)))


def reduce_rows(reduce: Callable[[Tensor], Tensor], x: Tensor, axis: Axis, keepdims: bool) -> Tensor:
    """A reduction from a function that gives one result for each row of a matrix."""
    return anp.reshape(reduce(in_rows(x, axis)), reduced_shape(x.shape, axis, keepdims))


def in_rows(x: Tensor, axis: Axis) -> Tensor:
    """A matrix with a row for each result of reducing x."""
    axes = axes_of(axis, x.ndim)
    kept = tuple(at for at in range(x.ndim) if at not in axes)
    lengths = [math.prod(x.shape[at] for at in part) for part in (kept, axes)]
    return anp.reshape(anp.transpose(x, kept + axes) if x.ndim > 1 else x, tuple(lengths))


def reduces_nothing(call: Call) -> bool:
    try:
        return not count_of(values_of(call, "x").shape, call.attrs["axis"])
    except Invalid:
        return False


SCALAR_AS_VECTOR = Alternative(
    "takes_scalar_as_vector",
    "A scalar may count as a vector of one element.",
    accepts=True,
    when=lambda call: not values_of(call, "x").ndim and call.attrs["axis"] in (0, -1, (0,), (-1,)),
)


REFUSES_EMPTY_AXIS = replace(
    REFUSES_EMPTY, why="The result for no elements is a matter of convention.", when=reduces_nothing
)
