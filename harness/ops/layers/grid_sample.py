"""Reading an image or a volume at given coordinates, which run from -1 to 1 and name the last axis first."""

import itertools
import math
from typing import Literal

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.alternatives import EMPTY_RESULT, REFUSES_EMPTY
from harness.ops.definition import Shape, Shapes, Tensor, operator, require
from harness.ops.numerics.allowances import kept_where, rounding_error
from harness.ops.numerics.evaluation import current
from harness.ops.numerics.partials import undefined_at
from harness.ops.pointwise import select
from harness.ops.sums import gather, spread, total
from harness.protocol.dtypes import limits

_FAR = 2.0**40  # beyond any image, and within an index's range
_CUBIC = -0.75


def _shape(call: Shapes) -> Shape:
    x, grid = call.x, call.grid
    require(len(x) in (4, 5), "x", f"x must have rank 4 or 5, not {len(x)}")
    require(all(x[2:]), "x", "x has no elements to sample")
    fits = len(grid) == len(x) and (grid[0], grid[-1]) == (x[0], len(x) - 2)
    require(fits, "grid", f"grid needs rank {len(x)}, a batch of {x[0]} and a last axis of {len(x) - 2}")
    require(call.mode != "bicubic" or len(x) == 4, "mode", "bicubic is for images only")
    return (*x[:2], *grid[1:-1])


def _pixels(coordinate: Tensor, length: int, align_corners: bool) -> Tensor:
    """In torch's documentation, NaN stands for -1."""
    values = getval(coordinate)
    coordinate = select(np.abs(values) < _FAR, coordinate, np.clip(np.nan_to_num(values, nan=-1), -_FAR, _FAR))
    pixels = (coordinate + 1) / 2 * (length - 1) if align_corners else ((coordinate + 1) * length - 1) / 2
    return pixels + rounding_error(np.abs(getval(pixels)) + length / 2)


def _brought_inside(pixels: Tensor, length: int, padding_mode: str, align_corners: bool) -> Tensor:
    if padding_mode == "zeros":
        return pixels
    low, span = (0, length - 1) if align_corners else (-0.5, length)
    if padding_mode == "reflection" and span:
        turns = np.floor((getval(pixels) - low) / span)
        rest = pixels - low - turns * span
        pixels = low + select(turns % 2 == 0, rest, span - rest)
    values = getval(pixels)
    return select((values > 0) & (values < length - 1), pixels, np.clip(values, 0, length - 1))


def _cubic_weights(t: Tensor) -> list[Tensor]:
    def near(d: Tensor) -> Tensor:
        return ((_CUBIC + 2) * d - (_CUBIC + 3)) * d * d + 1

    def far(d: Tensor) -> Tensor:
        return ((_CUBIC * d - 5 * _CUBIC) * d + 8 * _CUBIC) * d - 4 * _CUBIC

    return [
        weight + rounding_error(np.ones_like(getval(t))) for weight in (far(t + 1), near(t), near(1 - t), far(2 - t))
    ]


def _taps(
    coordinate: Tensor, length: int, mode: str, padding_mode: str, align_corners: bool
) -> list[tuple[np.ndarray, Tensor]]:
    """Along one axis, the pixels that are read and their weights."""
    pixels = _pixels(coordinate, length, align_corners)
    values, padding = getval(pixels), (length, padding_mode, align_corners)
    if mode == "nearest":  # halves go to the even pixel
        return [(np.rint(_brought_inside(kept_where(values % 1 == 0.5, values), *padding)), np.ones_like(values))]
    if mode == "bicubic":
        first = np.floor(values)
        weights = _cubic_weights(pixels - first)
        return [(_brought_inside(first + step, *padding), weight) for step, weight in enumerate(weights, -1)]
    # The slope jumps at each pixel, and a kernel's rounding decides on which side of it a coordinate falls.
    reach = 2 * limits(current().dtype).roundoff * (np.abs(values) + length)
    pixels = _brought_inside(undefined_at(np.abs(values - np.rint(values)) <= reach, pixels), *padding)
    first = np.floor(getval(pixels))
    return [(first, first + 1 - pixels), (first + 1, pixels - first)]


def _sampled(x: Tensor, taps: list[list[tuple[np.ndarray, Tensor]]]) -> Tensor:
    """(channels, batch, sites), from taps of the shape (batch, sites)."""
    batch, channels, *lengths = x.shape
    planes, terms = anp.reshape(anp.swapaxes(x, 0, 1), (channels, batch * math.prod(lengths))), []
    for corner in itertools.product(*taps):
        positions, inside = np.arange(batch)[:, None], np.ones((), bool)
        for length, (pixels, _) in zip(lengths, corner, strict=True):
            positions = positions * length + np.clip(pixels, 0, length - 1).astype(np.int64)
            inside = inside & (pixels >= 0) & (pixels < length)
        elements = select(inside, gather(planes, positions), 0)
        terms.append(elements * spread(math.prod(weight for _, weight in corner), elements.shape))
    return total(anp.stack(terms), (0,))[0]


@operator(
    shape=_shape,
    intermediate=lambda call: math.prod(_shape(call)) * {"nearest": 1, "bilinear": 8, "bicubic": 16}[call.mode],
    alternatives=[REFUSES_EMPTY, EMPTY_RESULT],
)
def grid_sample(
    x: Tensor,
    grid: Tensor,
    *,
    mode: Literal["bilinear", "nearest", "bicubic"] = "bilinear",
    padding_mode: Literal["zeros", "border", "reflection"] = "zeros",
    align_corners: bool = False,
) -> Tensor:
    sites = anp.reshape(grid, (len(grid), math.prod(grid.shape[1:-1]), grid.shape[-1]))
    taps = [
        _taps(sites[..., -axis], length, mode, padding_mode, align_corners)
        for axis, length in enumerate(x.shape[2:], 1)
    ]
    return anp.reshape(anp.swapaxes(_sampled(x, taps), 0, 1), (*x.shape[:2], *grid.shape[1:-1]))
