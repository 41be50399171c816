"""Reordering, repeating and picking elements by their position."""

import math

import numpy as np

from harness.ops.alternatives import invalid_but
from harness.ops.definition import Alternative, Shape, Shapes, Tensor, operator, require
from harness.ops.moving.parts import axis_of, copying, rearranged, with_length
from harness.ops.numerics.axes import SCALAR_AS_VECTOR, Axis, shape_along_axis
from harness.ops.numerics.calls import values_of
from harness.ops.pointwise import select
from harness.worker.subscripts import lined_up_for_tiling, listed


@operator(shape=shape_along_axis, **copying(SCALAR_AS_VECTOR))
def flip(x: Tensor, *, axis: Axis = None) -> Tensor:
    return rearranged(x, lambda places: np.flip(places, axis))


def _rolled_shape(call: Shapes) -> Shape:
    axes = [None] if call.axis is None else [axis_of(axis, len(call.x)) for axis in listed(call.axis)]
    require(axes and len(axes) == len(listed(call.shifts)), "shifts", "shifts needs one number for each axis")
    return tuple(call.x)


_SHARES_A_SHIFT = invalid_but(
    "shares_a_shift",
    "The Array API standard applies one shift to several axes.",
    lambda call: isinstance(call.attrs["shifts"], int) and isinstance(call.attrs["axis"], tuple),
)


@operator(shape=_rolled_shape, **copying(_SHARES_A_SHIFT))
def roll(x: Tensor, *, shifts: int | tuple[int, ...], axis: Axis = None) -> Tensor:
    """Without an axis, the elements roll in their flat order."""
    return rearranged(x, lambda places: np.roll(places, shifts, axis))


def _tiled_shape(call: Shapes) -> Shape:
    require(min(call.reps, default=0) >= 0, "reps", "no axis can be repeated a negative number of times")
    return tuple(length * times for length, times in zip(*lined_up_for_tiling(call.x, call.reps), strict=True))


@operator(shape=_tiled_shape, **copying())
def tile(x: Tensor, *, reps: tuple[int, ...]) -> Tensor:
    return rearranged(x, lambda places: np.tile(places, reps))


def _interleaved_shape(call: Shapes) -> Shape:
    shape, axis = ((math.prod(call.x),), 0) if call.axis is None else (call.x, axis_of(call.axis, len(call.x)))
    repeats, length = listed(call.repeats), shape[axis]
    require(min(repeats, default=0) >= 0, "repeats", "no element can be repeated a negative number of times")
    require(len(repeats) in (1, length), "repeats", f"repeats needs one number, or one for each of {length} elements")
    return with_length(shape, axis, repeats[0] * length if len(repeats) == 1 else sum(repeats))


@operator(shape=_interleaved_shape, **copying(SCALAR_AS_VECTOR))
def repeat_interleave(x: Tensor, *, repeats: int | tuple[int, ...], axis: int | None = None) -> Tensor:
    return rearranged(x, lambda places: np.repeat(places, np.array(repeats, np.int64), axis))


def _matrices(call: Shapes) -> Shape:
    require(len(call.x) >= 2, "x", f"x needs at least two axes, not {len(call.x)}")
    return tuple(call.x)


def _above_main_diagonal(x: Tensor) -> np.ndarray:
    """By how many columns, for each element of a matrix."""
    return np.arange(x.shape[-1]) - np.arange(x.shape[-2])[:, None]


_OF_TRIANGLES = copying(
    Alternative(
        "repeats_a_vector",
        "NumPy takes a vector for each row of a square matrix.",
        accepts=lambda call, y: y.ndim == 2 and y.shape == values_of(call, "x").shape * 2,
    ),
    signed_zero=False,
)


@operator(shape=_matrices, **_OF_TRIANGLES)
def tril(x: Tensor, *, diagonal: int = 0) -> Tensor:
    return select(_above_main_diagonal(x) <= diagonal, x, False)


@operator(shape=_matrices, **_OF_TRIANGLES)
def triu(x: Tensor, *, diagonal: int = 0) -> Tensor:
    return select(_above_main_diagonal(x) >= diagonal, x, False)


def _diagonal_shape(call: Shapes) -> Shape:
    axes = axis_of(call.axis1, len(call.x), "axis1"), axis_of(call.axis2, len(call.x), "axis2")
    require(axes[0] != axes[1], "axis2", "axis1 and axis2 are the same axis")
    length = min(call.x[axes[0]] + min(call.offset, 0), call.x[axes[1]] - max(call.offset, 0))
    return (*(other for axis, other in enumerate(call.x) if axis not in axes), max(length, 0))


@operator(shape=_diagonal_shape, **copying())
def diagonal(x: Tensor, *, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Tensor:
    return rearranged(x, lambda places: np.diagonal(places, offset, axis1, axis2))
