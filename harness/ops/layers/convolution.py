"""Convolutions in one to three dimensions, and the transposed ones."""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal

import autograd.numpy as anp
import numpy as np

from harness.ops.alternatives import EMPTY_RESULT, REFUSES_EMPTY, invalid_but
from harness.ops.definition import Alternative, Arrays, Shape, Shapes, Tensor, operator, require
from harness.ops.layers.matmul import require_bias, with_bias
from harness.ops.numerics.calls import shapes_of, values_of
from harness.ops.numerics.correlation import Geometry, back_to_data, correlate
from harness.ops.numerics.windows import (
    NEGATIVE_PADDING,
    PerAxis,
    Slide,
    each_axis,
    output_lengths,
    refuses_unbatched,
    spatial_shape,
)
from harness.protocol.calls import Call
from harness.worker.windows import per_axis

Padding = PerAxis | Literal["valid", "same"]


def _steps(call: Shapes, rank: int) -> list[tuple[int, int, int, int]]:
    """Each spatial axis's length, kernel, stride and dilation."""
    lengths, weight = spatial_shape(call.x, rank), call.weight
    require(len(weight) == rank + 2, "weight", f"weight must have rank {rank + 2}, not {len(weight)}")
    require(all(weight[2:]), "weight", "the kernel is empty")
    require(call.groups > 0, "groups", "groups must be positive")
    require(weight[0] % call.groups == 0, "groups", f"{call.groups} groups do not divide weight's {weight[0]} rows")
    strides, dilations = each_axis("stride", call.stride, rank), each_axis("dilation", call.dilation, rank)
    return list(zip(lengths, weight[2:], strides, dilations, strict=True))


def _geometry(call: Shapes, rank: int) -> Geometry:
    steps = _steps(call, rank)
    if call.padding == "same":
        require(all(stride == 1 for _, _, stride, _ in steps), "padding", "padding `same` needs a stride of 1")
        totals = [dilation * (kernel - 1) for _, kernel, _, dilation in steps]
    else:
        totals = [2 * side for side in each_axis("padding", 0 if call.padding == "valid" else call.padding, rank, 0)]
    slides = [Slide(*step, total // 2, total - total // 2) for step, total in zip(steps, totals, strict=True)]
    return Geometry(slides, output_lengths(slides, "weight"), call.groups)


def _shape(rank: int, call: Shapes) -> Shape:
    counts, channels = _geometry(call, rank).counts, call.weight[1] * call.groups
    *batch, given = call.x[:-rank]
    require(given == channels, "weight", f"weight and groups take {channels} channels, but x has {given}")
    require_bias(call.bias, call.weight[0])
    return (*batch, call.weight[0], *counts)


def _transposed_geometry(call: Shapes, rank: int) -> Geometry:
    """That of the convolution from y to x."""
    paddings = each_axis("padding", call.padding, rank, 0)
    extras = each_axis("output_padding", call.output_padding, rank, 0)
    slides = []
    for (count, kernel, stride, dilation), padding, extra in zip(_steps(call, rank), paddings, extras, strict=True):
        require(extra < max(stride, dilation), "output_padding", "output_padding must be below stride or dilation")
        length = (count - 1) * stride + dilation * (kernel - 1) + 1 - 2 * padding + extra
        require(length > 0, "padding", f"the output would have a length of {length}")
        slides.append(Slide(length, kernel, stride, dilation, padding, padding - extra))
    return Geometry(slides, call.x[-rank:], call.groups)


def _transposed_shape(rank: int, call: Shapes) -> Shape:
    slides, filters = _transposed_geometry(call, rank).slides, call.weight[1] * call.groups
    *batch, given = call.x[:-rank]
    require(given == call.weight[0], "weight", f"weight takes {call.weight[0]} channels, but x has {given}")
    require_bias(call.bias, filters)
    return (*batch, filters, *(slide.length for slide in slides))


def _with_nan_from_zeros(transposed: bool, call: Call, got: Arrays, want: Arrays) -> Arrays:
    """A kernel may multiply by the zeros that pad data or fill its strides: NaN, if the other factor is not finite."""
    x, weight = values_of(call, "x"), values_of(call, "weight")
    if np.isfinite(x).all() and np.isfinite(weight).all():
        return {}
    assert call.shape
    batch = (1,) * (weight.ndim - x.ndim)
    x, shape = x.reshape(batch + x.shape), batch + call.shape
    geometry = (_transposed_geometry if transposed else _geometry)(shapes_of(call), x.ndim - 2)
    forward, backward = (back_to_data, correlate) if transposed else (correlate, back_to_data)
    marked = (~np.isfinite(weight)).astype(np.float64)
    # How many such weights each output channel has, against how many of them meet real data at each site.
    by_filter = geometry.grouped(marked, 0).sum(1).reshape(-1, *weight.shape[2:]) if transposed else marked
    totals = by_filter.reshape(len(by_filter), -1).sum(1).reshape(-1, *(1,) * (x.ndim - 2))
    channels = (~np.isfinite(x)).any((0, *range(2, x.ndim)), keepdims=True)[0]
    if not transposed:
        channels = np.repeat(geometry.grouped(channels, 0), len(weight) // geometry.groups, axis=0)
    may_be_nan = {
        "y": forward(np.ones(x.shape), marked, geometry) < totals,
        "grad:x": backward(np.ones(shape), marked, geometry).any((0, *range(2, x.ndim)), keepdims=True),
        "grad:weight": channels[:, None] if transposed else channels,
    }
    return {
        check: np.where(mask & np.isnan(got[check]), np.nan, want[check]).reshape(want[check].shape)
        for check, mask in may_be_nan.items()
        if check in got
    }


def _is_strided_same(call: Call) -> bool:
    return call.attrs["padding"] == "same" and min(per_axis(call.attrs["stride"], 1)) > 0


def _is_bias_alone(call: Call, y: np.ndarray) -> bool:
    bias = call.inputs["bias"]
    weight = values_of(call, "weight")
    if weight.size or y.ndim != weight.ndim or (bias and bias.values.shape != y.shape[1:2]):
        return False
    return bool((np.moveaxis(y, 1, -1) == (bias.values if bias else 0)).all())


def _pads_output_by_stride(call: Call) -> bool:
    extras, strides = per_axis(call.attrs["output_padding"], 3), per_axis(call.attrs["stride"], 3)
    return any(extra >= stride for extra, stride in zip(extras, strides, strict=False))


_ALTERNATIVES = (
    REFUSES_EMPTY,
    EMPTY_RESULT,
    NEGATIVE_PADDING,
    Alternative("empty_kernel", "An empty kernel sums nothing, which leaves the bias.", accepts=_is_bias_alone),
    invalid_but("strided_same", "Padding `same` may go with a stride, which divides the length.", _is_strided_same),
)
_OF_TRANSPOSED = (
    *_ALTERNATIVES,
    Alternative(
        "refuses_output_padding",
        "A framework may demand an output_padding below the stride, whatever the dilation.",
        when=_pads_output_by_stride,
    ),
    invalid_but(
        "takes_any_dilation",
        "The formula holds for any dilation: zero puts all taps in one place, and a negative one mirrors the kernel.",
        lambda call: min(per_axis(call.attrs["dilation"], 2), default=1) < 1,
    ),
)


def _applied(
    slide: Callable[..., Tensor], x: Tensor, weight: Tensor, bias: Tensor, geometry: Geometry, terms: int
) -> Tensor:
    """`terms` is the number of products in each output. x may lack its batch axis."""
    if x.ndim < weight.ndim:
        return anp.squeeze(_applied(slide, anp.expand_dims(x, 0), weight, bias, geometry, terms), 0)
    return with_bias(slide(x, weight, geometry), bias, 1, terms)


def convolve(
    x: Tensor,
    weight: Tensor,
    bias: Tensor = None,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
) -> Tensor:
    call = Shapes(x=x.shape, weight=weight.shape, stride=stride, padding=padding, dilation=dilation, groups=groups)
    return _applied(correlate, x, weight, bias, _geometry(call, weight.ndim - 2), math.prod(weight.shape[1:]))


def convolve_transposed(
    x: Tensor,
    weight: Tensor,
    bias: Tensor = None,
    *,
    stride: PerAxis = 1,
    padding: PerAxis = 0,
    output_padding: PerAxis = 0,
    groups: int = 1,
    dilation: PerAxis = 1,
) -> Tensor:
    call = Shapes(x=x.shape, weight=weight.shape, stride=stride, padding=padding, dilation=dilation, groups=groups)
    call.output_padding = output_padding
    terms = len(weight) // groups * math.prod(weight.shape[2:])
    return _applied(back_to_data, x, weight, bias, _transposed_geometry(call, weight.ndim - 2), terms)


for _rank in (1, 2, 3):
    operator(
        f"conv{_rank}d",
        shape=partial(_shape, _rank),
        nearest=partial(_with_nan_from_zeros, False),
        alternatives=(*_ALTERNATIVES, refuses_unbatched(_rank)),
    )(convolve)
    operator(
        f"conv_transpose{_rank}d",
        shape=partial(_transposed_shape, _rank),
        nearest=partial(_with_nan_from_zeros, True),
        alternatives=(*_OF_TRANSPOSED, refuses_unbatched(_rank)),
    )(convolve_transposed)
