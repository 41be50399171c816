"""Maxima and averages over a window that slides along one to three axes."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from harness.ops.alternatives import EMPTY_RESULT, REFUSES_EMPTY
from harness.ops.definition import Alternative, Invalid, Outputs, Shape, Shapes, Tensor, operator, require
from harness.ops.numerics.calls import shapes_of
from harness.ops.numerics.taps import Taps, largest_gather, window_sizes, window_sums
from harness.ops.numerics.window_maxima import indices_output, nearest_maxima, window_maxima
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


def _slides(rank: int, call: Shapes) -> list[Slide]:
    kernels, paddings = each_axis("kernel_size", call.kernel_size, rank), each_axis("padding", call.padding, rank, 0)
    strides = kernels if call.stride is None else each_axis("stride", call.stride, rank)
    dilations = each_axis("dilation", getattr(call, "dilation", 1), rank)
    axes = zip(spatial_shape(call.x, rank), kernels, strides, dilations, paddings, strict=True)
    return [Slide(length, kernel, step, gap, side, side, call.ceil_mode) for length, kernel, step, gap, side in axes]


def _windows(rank: int, call: Shapes) -> list[Taps]:
    return [Taps(slide.taps(), slide.inside()) for slide in _slides(rank, call)]


def _has_window_of_padding(slide: Slide) -> bool:
    """Only a dilation beyond the input's length lets a window in the middle miss the input."""
    numbers = np.arange(slide.windows) if slide.dilation > slide.length else np.array([0, slide.windows - 1])
    starts = numbers * slide.stride - slide.before
    first_inside = np.maximum(-(starts // slide.dilation), 0)
    return bool(((first_inside >= slide.kernel) | (starts + first_inside * slide.dilation >= slide.length)).any())


def _shape(rank: int, call: Shapes) -> Shape:
    slides = _slides(rank, call)
    counts = output_lengths(slides, "kernel_size")
    require(not any(map(_has_window_of_padding, slides)), "padding", "a window holds nothing but padding")
    require(getattr(call, "divisor_override", None) != 0, "divisor_override", "the divisor must not be zero")
    return (*call.x[:-rank], *counts)


def _on_some_axis(rank: int, holds: Callable[[Slide], bool]) -> Callable[[Call], bool]:
    def when(call: Call) -> bool:
        try:
            return any(map(holds, _slides(rank, shapes_of(call))))
        except Invalid:
            return False

    return when


def _alternatives(rank: int) -> tuple[Alternative, ...]:
    return (
        REFUSES_EMPTY,
        EMPTY_RESULT,
        NEGATIVE_PADDING,
        refuses_unbatched(rank),
        Alternative(
            "refuses_wide_padding",
            "A framework may limit the padding to half of the kernel.",
            when=_on_some_axis(rank, lambda slide: slide.before > slide.kernel // 2),
        ),
        Alternative(
            "refuses_overhanging_kernel",
            "A framework may demand that the first window fits, in ceil mode too.",
            when=_on_some_axis(rank, lambda slide: slide.room < 0),
        ),
        Alternative(
            "pools_padding",
            "A window that holds only padding may give the padding's value.",
            accepts=True,
            when=_on_some_axis(rank, lambda slide: slide.windows > 0 and _has_window_of_padding(slide)),
        ),
    )


def _candidate_count(rank: int, call: Shapes) -> int:
    return max(math.prod(call.x[:-rank]), 1) * math.prod(slide.windows * slide.kernel for slide in _slides(rank, call))


def _define_max_pool(rank: int) -> None:
    @operator(
        f"max_pool{rank}d",
        shape=partial(_shape, rank),
        exact=True,
        further_outputs=[indices_output(partial(_shape, rank))],
        intermediate=partial(_candidate_count, rank),
        nearest=partial(nearest_maxima, partial(_windows, rank)),
        alternatives=_alternatives(rank),
    )
    def max_pool(
        x: Tensor,
        *,
        kernel_size: PerAxis,
        stride: PerAxis | None = None,
        padding: PerAxis = 0,
        dilation: PerAxis = 1,
        ceil_mode: bool = False,
        return_indices: bool = False,
    ) -> Outputs:
        call = Shapes(x=x.shape, kernel_size=kernel_size, stride=stride, padding=padding, ceil_mode=ceil_mode)
        call.dilation = dilation
        return window_maxima(x, _windows(rank, call), return_indices)


_DIVIDES_BY_ZERO = Alternative(
    "divides_by_zero",
    "A divisor of zero may give what IEEE 754 says.",
    accepts=lambda call, y: call.attrs["divisor_override"] == 0 and not np.isfinite(y).any(),
)


def _term_count(rank: int, call: Shapes) -> int:
    return largest_gather(call.x, [(slide.windows, slide.kernel) for slide in _slides(rank, call)])


def _define_avg_pool(rank: int) -> None:
    """Unlike torch's, avg_pool1d has a divisor_override too."""

    @operator(
        f"avg_pool{rank}d",
        shape=partial(_shape, rank),
        intermediate=partial(_term_count, rank),
        alternatives=(*_alternatives(rank), _DIVIDES_BY_ZERO),
    )
    def avg_pool(
        x: Tensor,
        *,
        kernel_size: PerAxis,
        stride: PerAxis | None = None,
        padding: PerAxis = 0,
        ceil_mode: bool = False,
        count_include_pad: bool = True,
        divisor_override: int | None = None,
    ) -> Tensor:
        call = Shapes(x=x.shape, kernel_size=kernel_size, stride=stride, padding=padding, ceil_mode=ceil_mode)
        windows = counted = _windows(rank, call)
        if count_include_pad:  # but not what overhangs the padding in ceil mode
            counted = [Taps(slide.taps(), slide.taps() < slide.length + slide.after) for slide in _slides(rank, call)]
        return window_sums(x, windows) / (divisor_override or window_sizes(counted).astype(x.dtype))


for _rank in (1, 2, 3):
    _define_max_pool(_rank)
    _define_avg_pool(_rank)
