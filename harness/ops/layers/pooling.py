"""Maxima and averages over windows."""

import math
from collections.abc import Callable

import autograd.numpy as anp
import numpy as np

from harness.ops.alternatives import EMPTY_RESULT, REFUSES_EMPTY
from harness.ops.definition import Alternative, Arrays, Invalid, Shape, Shapes, Tensor, operator, require
from harness.ops.numerics.calls import has_empty_input, shapes_of, values_of
from harness.ops.numerics.taps import Taps, adaptive_averages, largest_gather, window_sizes, window_sums
from harness.ops.numerics.ties import largest, nearest_split
from harness.ops.numerics.windows import NEGATIVE_PADDING, PerAxis, Slide, each_axis, output_lengths, spatial_shape
from harness.ops.pointwise import select
from harness.ops.sums import gather
from harness.protocol.calls import Call
from harness.protocol.dtypes import limits


def _slides(
    x: Shape, kernel_size: PerAxis, stride: PerAxis | None, padding: PerAxis, dilation: PerAxis, ceil_mode: bool
) -> list[Slide]:
    kernels, paddings = each_axis("kernel_size", kernel_size, 2), each_axis("padding", padding, 2, 0)
    strides = kernels if stride is None else each_axis("stride", stride, 2)
    axes = zip(spatial_shape(x, 2), kernels, strides, each_axis("dilation", dilation, 2), paddings, strict=True)
    return [Slide(length, kernel, step, gap, side, side, ceil_mode) for length, kernel, step, gap, side in axes]


def _slides_of(call: Shapes) -> list[Slide]:
    return _slides(call.x, call.kernel_size, call.stride, call.padding, getattr(call, "dilation", 1), call.ceil_mode)


def _has_window_of_padding(slide: Slide) -> bool:
    """Only a dilation beyond the input's length lets a window in the middle miss the input."""
    numbers = np.arange(slide.windows) if slide.dilation > slide.length else np.array([0, slide.windows - 1])
    starts = numbers * slide.stride - slide.before
    first_inside = np.maximum(-(starts // slide.dilation), 0)
    return bool(((first_inside >= slide.kernel) | (starts + first_inside * slide.dilation >= slide.length)).any())


def _shape(call: Shapes) -> Shape:
    slides = _slides_of(call)
    counts = output_lengths(slides, "kernel_size")
    require(not any(map(_has_window_of_padding, slides)), "padding", "a window holds nothing but padding")
    require(getattr(call, "divisor_override", None) != 0, "divisor_override", "the divisor must not be zero")
    return (*call.x[:2], *counts)


def _on_some_axis(holds: Callable[[Slide], bool]) -> Callable[[Call], bool]:
    def when(call: Call) -> bool:
        try:
            return any(map(holds, _slides_of(shapes_of(call))))
        except Invalid:
            return False

    return when


_ALTERNATIVES = (
    REFUSES_EMPTY,
    EMPTY_RESULT,
    NEGATIVE_PADDING,
    Alternative(
        "refuses_wide_padding",
        "A framework may limit the padding to half of the kernel.",
        when=_on_some_axis(lambda slide: slide.before > slide.kernel // 2),
    ),
    Alternative(
        "refuses_overhanging_kernel",
        "A framework may demand that the first window fits, in ceil mode too.",
        when=_on_some_axis(lambda slide: slide.room < 0),
    ),
    Alternative(
        "pools_padding",
        "A window that holds only padding may give the padding's value.",
        accepts=True,
        when=_on_some_axis(lambda slide: slide.windows > 0 and _has_window_of_padding(slide)),
    ),
)


def _candidates(rows: Slide, columns: Slide) -> np.ndarray:
    """For each output, its window's flat positions in the plane; -1 in the padding."""
    positions = rows.taps()[:, None, :, None] * columns.length + columns.taps()[:, None]
    inside = rows.inside()[:, None, :, None] & columns.inside()[:, None]
    return np.where(inside, positions, -1).reshape(rows.windows, columns.windows, -1)


def _nearest_gradient(call: Call, got: Arrays, want: Arrays) -> Arrays:
    x = values_of(call, "x")
    if "grad:x" not in got or not x.size:
        return {}
    assert call.upstream
    in_plane = _candidates(*_slides_of(shapes_of(call)))
    planes = np.arange(0, x.size, math.prod(x.shape[2:])).reshape(*x.shape[:2], 1, 1, 1)
    positions = np.where(in_plane < 0, -1, planes + in_plane)
    return {"grad:x": nearest_split(got["grad:x"], x, positions, call.upstream.values, limits(call.dtype).roundoff)}


def _candidate_count(call: Shapes) -> int:
    return max(math.prod(call.x[:2]), 1) * math.prod(slide.windows * slide.kernel for slide in _slides_of(call))


@operator(
    shape=_shape, exact=True, intermediate=_candidate_count, nearest=_nearest_gradient, alternatives=_ALTERNATIVES
)
def max_pool2d(
    x: Tensor,
    *,
    kernel_size: PerAxis,
    stride: PerAxis | None = None,
    padding: PerAxis = 0,
    dilation: PerAxis = 1,
    ceil_mode: bool = False,
) -> Tensor:
    positions = _candidates(*_slides(x.shape, kernel_size, stride, padding, dilation, ceil_mode))
    planes = anp.reshape(x, (*x.shape[:2], math.prod(x.shape[2:])))
    return largest(select(positions >= 0, gather(planes, np.maximum(positions, 0)), -np.inf))


_DIVIDES_BY_ZERO = Alternative(
    "divides_by_zero",
    "A divisor of zero may give what IEEE 754 says.",
    accepts=lambda call, y: call.attrs["divisor_override"] == 0 and not np.isfinite(y).any(),
)


def _term_count(call: Shapes) -> int:
    return largest_gather(call.x, [(slide.windows, slide.kernel) for slide in _slides_of(call)])


@operator(shape=_shape, intermediate=_term_count, alternatives=(*_ALTERNATIVES, _DIVIDES_BY_ZERO))
def avg_pool2d(
    x: Tensor,
    *,
    kernel_size: PerAxis,
    stride: PerAxis | None = None,
    padding: PerAxis = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: int | None = None,
) -> Tensor:
    slides = _slides(x.shape, kernel_size, stride, padding, 1, ceil_mode)
    windows = counted = [Taps(slide.taps(), slide.inside()) for slide in slides]
    if count_include_pad:  # but not what overhangs the padding in ceil mode
        counted = [Taps(slide.taps(), slide.taps() < slide.length + slide.after) for slide in slides]
    return window_sums(x, windows) / (divisor_override or window_sizes(counted).astype(x.dtype))


def _adaptive_shape(call: Shapes) -> Shape:
    require(all(spatial_shape(call.x, 2)), "x", "x has no elements to average")
    return (*call.x[:2], *each_axis("output_size", call.output_size, 2))


_MEAN_OF_NOTHING = Alternative(
    "mean_of_nothing",
    "The mean of no elements is NaN.",
    accepts=lambda call, y: has_empty_input(call) and bool(np.isnan(y).all()),
)


def _adaptive_term_count(call: Shapes) -> int:
    sizes = _adaptive_shape(call)[2:]
    return largest_gather(call.x, [(size, length // size + 2) for length, size in zip(call.x[2:], sizes, strict=True)])


@operator(
    shape=_adaptive_shape,
    intermediate=_adaptive_term_count,
    alternatives=[REFUSES_EMPTY, EMPTY_RESULT, _MEAN_OF_NOTHING],
)
def adaptive_avg_pool2d(x: Tensor, *, output_size: PerAxis) -> Tensor:
    return adaptive_averages(x, tuple(each_axis("output_size", output_size, 2)))
