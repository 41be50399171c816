"""Reading the elements that indices or a mask point at."""

import math
from typing import Any

import numpy as np

from harness.ops.alternatives import EMPTY_RESULT, REFUSES_EMPTY
from harness.ops.definition import ANY_DTYPE, Index, Mask, Shape, Shapes, Tensor, broadcast_shape, operator, require
from harness.ops.indexing.indices import indexing, require_within, subscripted_shape
from harness.ops.moving.parts import axis_of, rearranged, with_length
from harness.worker.subscripts import coordinates, subscript

_COPIES: dict[str, Any] = {"kinds": ANY_DTYPE, "exact": True, "signed_zero": True}


def _gathered_shape(call: Shapes) -> Shape:
    require_within(call, "x", but_along_axis=True)
    return tuple(call.index)


@operator(shape=_gathered_shape, **_COPIES, **indexing(writes=False))
def gather(x: Tensor, index: Index, *, axis: int = 0) -> Tensor:
    return rearranged(x, lambda places: places[tuple(coordinates(index, axis))])


def selected_shape(call: Shapes) -> Shape:
    require(len(call.index) < 2, "index", f"index must be a vector, not of rank {len(call.index)}")
    return with_length(call.x, axis_of(call.axis, len(call.x)), math.prod(call.index))


@operator(shape=selected_shape, **_COPIES, **indexing(writes=False))
def index_select(x: Tensor, index: Index, *, axis: int = 0) -> Tensor:
    return rearranged(x, lambda places: np.take(places, index.ravel(), axis))


@operator("index", shape=subscripted_shape, **_COPIES, **indexing(writes=False, from_the_end=True))
def subscripted(
    x: Tensor,
    index: Index,
    index1: Index = None,
    index2: Index = None,
    index3: Index = None,
    *,
    axis: int | tuple[int, ...] = 0,
) -> Tensor:
    """`x[index, index1]`. With axis 1 it is `x[:, index, index1]`, and with (0, 2) `x[index, :, index1]`."""
    return rearranged(x, lambda places: places[subscript(x.ndim, axis, index, index1, index2, index3)])


@operator(
    shape=lambda call: (math.prod(broadcast_shape(call)),),
    shapes_from_values=True,
    alternatives=[REFUSES_EMPTY, EMPTY_RESULT],
    **_COPIES,
)
def masked_select(x: Tensor, mask: Mask) -> Tensor:
    shape = np.broadcast_shapes(x.shape, mask.shape)
    return rearranged(x, lambda places: np.broadcast_to(places, shape)[np.broadcast_to(mask, shape)])
