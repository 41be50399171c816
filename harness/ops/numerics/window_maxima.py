"""The maxima of windows, and where they lie. Among tied elements, any may be the one."""

import math
from collections.abc import Callable

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.definition import Arrays, Output, Outputs, Shape, Shapes, Tensor
from harness.ops.numerics.calls import shapes_of, values_of
from harness.ops.numerics.taps import Taps
from harness.ops.numerics.ties import largest, nearest_split
from harness.ops.pointwise import select
from harness.ops.sums import gather
from harness.protocol.calls import Call
from harness.protocol.dtypes import limits


def indices_output(shape: Callable[[Shapes], Shape]) -> Output:
    """Each maximum's flat position among the spatial axes."""
    return Output("indices", shape, ("int64", "int32"), when=lambda call: call.return_indices)


def _candidates(x: Shape, windows: list[Taps]) -> np.ndarray:
    """For each output, its window's flat positions in the plane; -1 in the padding."""
    rank = len(windows)
    positions, inside = np.zeros((), np.int64), np.ones((), bool)
    for axis, (length, taps) in enumerate(zip(x[-rank:], windows, strict=True)):
        others = [other for other in range(2 * rank) if other % rank != axis]
        positions = positions * length + np.expand_dims(taps.positions, others)
        inside = inside & np.expand_dims(taps.weights, others)
    return np.where(inside, positions, -1).reshape(*positions.shape[:rank], -1)


def _elements(x: Tensor, positions: np.ndarray) -> Tensor:
    rank = positions.ndim - 1
    planes = anp.reshape(x, (*x.shape[:-rank], math.prod(x.shape[-rank:])))
    return select(positions >= 0, gather(planes, np.maximum(positions, 0)), -np.inf)


def _are_maxima(elements: np.ndarray, positions: np.ndarray) -> np.ndarray:
    return np.asarray(((elements == elements.max(-1, keepdims=True)) | np.isnan(elements)) & (positions >= 0))


def window_maxima(x: Tensor, windows: list[Taps], return_indices: bool) -> Outputs:
    positions = _candidates(x.shape, windows)
    elements = _elements(x, positions)
    if not return_indices:
        return {"y": largest(elements)}
    first = np.where(_are_maxima(getval(elements), positions), positions, positions.max()).min(-1)
    return {"y": largest(elements), "indices": first}


def nearest_maxima(windows_of: Callable[[Shapes], list[Taps]], call: Call, got: Arrays, want: Arrays) -> Arrays:
    x, nearest = values_of(call, "x"), {}
    if not x.size or not got.keys() & {"indices", "grad:x"}:
        return {}
    in_plane = _candidates(x.shape, windows_of(shapes_of(call)))
    if "indices" in got:
        valid = (_are_maxima(_elements(x, in_plane), in_plane) & (in_plane == got["indices"][..., None])).any(-1)
        nearest["indices"] = np.where(valid, got["indices"], want["indices"])
    if "grad:x" in got:
        assert call.upstream
        rank = in_plane.ndim - 1
        planes = np.arange(0, x.size, math.prod(x.shape[-rank:])).reshape(x.shape[:-rank] + (1,) * in_plane.ndim)
        positions = np.where(in_plane < 0, -1, planes + in_plane)
        roundoff = limits(call.dtype).roundoff
        nearest["grad:x"] = nearest_split(got["grad:x"], x, positions, call.upstream.values, roundoff)
    return nearest
