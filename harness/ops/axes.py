"""The `axis` attribute, as NumPy reads it."""

import math

import autograd.numpy as anp

from harness.ops.definition import Alternative, Shape, Shapes, Tensor, require
from harness.ops.sums import Axes
from harness.worker.wire import Call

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


def shape_along_axis(call: Shapes) -> Shape:
    """The shape rule of an operator that works along an axis and keeps it."""
    axes_of(call.axis, len(call.x))
    return tuple(call.x)


def reduced_shape(shape: Shape, axis: Axis, keepdims: bool) -> Shape:
    axes = axes_of(axis, len(shape))
    return tuple(1 if at in axes else length for at, length in enumerate(shape) if keepdims or at not in axes)


def in_rows(x: Tensor, axis: Axis) -> Tensor:
    """A matrix with a row for each result of reducing x."""
    axes = axes_of(axis, x.ndim)
    kept = tuple(at for at in range(x.ndim) if at not in axes)
    lengths = [math.prod(x.shape[at] for at in part) for part in (kept, axes)]
    return anp.reshape(anp.transpose(x, kept + axes) if x.ndim > 1 else x, tuple(lengths))


def _names_axis_of_scalar(call: Call) -> bool:
    x = call.inputs["x"]
    return bool(x and not x.values.ndim and call.attrs["axis"] in (0, -1))


SCALAR_AS_VECTOR = Alternative(
    "takes_scalar_as_vector",
    "A scalar may count as a vector of one element.",
    accepts=True,
    when=_names_axis_of_scalar,
)
