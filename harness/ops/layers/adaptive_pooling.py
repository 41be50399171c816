"""Averages and maxima over as many windows as the output is to have."""

import math
from functools import partial

import numpy as np

from harness.ops.alternatives import EMPTY_RESULT, REFUSES_EMPTY
from harness.ops.definition import Alternative, Outputs, Shape, Shapes, Tensor, operator, require
from harness.ops.numerics.calls import has_empty_input
from harness.ops.numerics.taps import Taps, adaptive_averages, adaptive_windows, largest_gather
from harness.ops.numerics.window_maxima import indices_output, nearest_maxima, window_maxima
from harness.ops.numerics.windows import PerAxis, each_axis, refuses_unbatched, spatial_shape

_MEAN_OF_NOTHING = Alternative(
    "mean_of_nothing",
    "The mean of no elements is NaN.",
    accepts=lambda call, y: has_empty_input(call) and bool(np.isnan(y).all()),
)


def _shape(rank: int, call: Shapes) -> Shape:
    require(all(spatial_shape(call.x, rank)), "x", "x has no elements to pool")
    return (*call.x[:-rank], *each_axis("output_size", call.output_size, rank))


def _outputs_and_taps(rank: int, call: Shapes) -> list[tuple[int, int]]:
    sizes = _shape(rank, call)[-rank:]
    return [(size, length // size + 2) for length, size in zip(call.x[-rank:], sizes, strict=True)]


def _define_average(rank: int) -> None:
    @operator(
        f"adaptive_avg_pool{rank}d",
        shape=partial(_shape, rank),
        intermediate=lambda call: largest_gather(call.x, _outputs_and_taps(rank, call)),
        alternatives=[REFUSES_EMPTY, EMPTY_RESULT, _MEAN_OF_NOTHING, refuses_unbatched(rank)],
    )
    def adaptive_avg_pool(x: Tensor, *, output_size: PerAxis) -> Tensor:
        return adaptive_averages(x, tuple(each_axis("output_size", output_size, rank)))


for _rank in (1, 2, 3):
    _define_average(_rank)


def _windows(call: Shapes) -> list[Taps]:
    return adaptive_windows(call.x, _shape(2, call)[-2:])


@operator(
    shape=partial(_shape, 2),
    exact=True,
    further_outputs=[indices_output(partial(_shape, 2))],
    intermediate=lambda call: max(math.prod(call.x[:-2]), 1) * math.prod(map(math.prod, _outputs_and_taps(2, call))),
    nearest=partial(nearest_maxima, _windows),
    alternatives=[REFUSES_EMPTY, EMPTY_RESULT, refuses_unbatched(2)],
)
def adaptive_max_pool2d(x: Tensor, *, output_size: PerAxis, return_indices: bool = False) -> Outputs:
    return window_maxima(x, _windows(Shapes(x=x.shape, output_size=output_size)), return_indices)
