"""Resizing of the spatial axes."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any, Literal, NamedTuple

import numpy as np
from autograd.tracer import getval

from harness.dtypes import FLOATS
from harness.ops.definition import (
    Alternative,
    Arrays,
    Convention,
    Invalid,
    Outputs,
    Shape,
    Shapes,
    Tensor,
    operator,
    require,
)
from harness.ops.evaluation import current
from harness.ops.pointwise import select
from harness.ops.taps import Taps, adaptive_averages, window_sums
from harness.ops.windows import EMPTY_RESULT, REFUSES_EMPTY, each_axis, invalid_but, shapes_of, values_of
from harness.worker.wire import Call

Mode = Literal["nearest", "nearest-exact", "linear", "bilinear", "trilinear", "bicubic", "area"]
_FILTERED_RANKS = {"linear": 1, "bilinear": 2, "trilinear": 3, "bicubic": 2}
_RADII = {"bicubic": 2}  # of the filter, in pixels; 1 for the linear ones


class Resize(NamedTuple):
    """One spatial axis."""

    length: int
    size: int
    step: Fraction  # between two outputs, in input pixels


def _resizes(call: Shapes) -> list[Resize]:
    lengths, rank = call.x[2:], len(call.x) - 2
    require((call.size is None) != (call.scale_factor is None), "size", "give either size or scale_factor")
    if call.size is None:
        factors = each_axis("scale_factor", call.scale_factor, rank, None)
        require(all(0 < factor < 2**31 for factor in factors), "scale_factor", "scale_factor must be in (0, 2**31)")
        sizes = [math.floor(length * factor) for length, factor in zip(lengths, factors, strict=True)]
        require(all(sizes), "scale_factor", "the output would be empty")
    else:
        require(not call.recompute_scale_factor, "recompute_scale_factor", "there is no scale_factor to recompute")
        sizes = each_axis("size", call.size, rank)
    if call.align_corners:
        steps = [Fraction(length - 1, size - 1 or 1) for length, size in zip(lengths, sizes, strict=True)]
    elif call.size is None and not call.recompute_scale_factor:
        steps = [1 / Fraction(repr(factor)) for factor in factors]  # as written: 0.1 is a tenth
    else:
        steps = list(map(Fraction, lengths, sizes))
    return list(map(Resize, lengths, sizes, steps))


def _shape(call: Shapes) -> Shape:
    require(3 <= len(call.x) <= 5, "x", f"x must have rank 3 to 5 (batch, channels, space), not {len(call.x)}")
    require(all(call.x[2:]), "x", "x has no pixels")
    rank = _FILTERED_RANKS.get(call.mode)
    require(rank in (None, len(call.x) - 2), "mode", f"{call.mode} takes {rank} spatial axes, not {len(call.x) - 2}")
    require(rank or not call.align_corners, "align_corners", f"{call.mode} has no corners to align")
    if call.antialias:
        require(rank == 2, "antialias", "antialias goes with bilinear and bicubic only")
        require(not call.align_corners, "antialias", "antialias does not go with align_corners")
    return (*call.x[:2], *(resize.size for resize in _resizes(call)))


def _nearest_taps(resize: Resize, exact: bool) -> Taps:
    """In whole numbers, since a rounded coordinate can fall on the wrong side of a pixel's edge."""
    halves = 2 * np.arange(resize.size, dtype=np.int64 if resize.step.numerator < 2**32 else object) + exact
    positions = (halves * resize.step.numerator // (2 * resize.step.denominator)).astype(np.int64)
    return Taps(positions[:, None], np.ones((resize.size, 1)))


def _coordinates(resize: Resize, align_corners: bool) -> np.ndarray:
    """Of the outputs, where the input's pixels are at 0, 1, 2 and so on."""
    half = 0 if align_corners else 0.5
    index = np.arange(resize.size, dtype=np.longdouble)[:, None] + half
    return index * resize.step.numerator / resize.step.denominator - half


def _triangle(distance: np.ndarray) -> np.ndarray:
    return np.maximum(1 - distance, 0)


def _cubic(distance: np.ndarray, a: float) -> np.ndarray:
    near = (distance - 1) * (((a + 2) * distance - 1) * distance - 1)
    return np.where(distance < 1, near, np.where(distance < 2, a * (distance - 1) * (distance - 2) ** 2, 0))


def _footprint(resize: Resize, call: Shapes) -> tuple[np.ndarray, np.ndarray, Any]:
    """The outputs' coordinates, the positions around each with one to spare, and how far antialiasing stretches."""
    stretch = max(np.longdouble(resize.step.numerator) / resize.step.denominator, 1) if call.antialias else 1
    centres, reach = _coordinates(resize, call.align_corners), math.ceil(stretch * _RADII.get(call.mode, 1))
    return centres, np.floor(centres).astype(np.int64) + np.arange(-reach, reach + 2), stretch


def _filter_taps(resize: Resize, call: Shapes, keys: bool) -> Taps:
    """Antialiasing and Keys's cubic drop the taps outside the image; otherwise the edge pixel stands in for them."""
    cubic, truncated = call.mode == "bicubic", call.antialias or keys
    centres, positions, stretch = _footprint(resize, call)
    pixels = np.clip(positions, 0, resize.length - 1)

    def weights_at(centres: np.ndarray) -> np.ndarray:
        distance = np.abs(positions - centres) / stretch
        weights = _cubic(distance, -0.5 if truncated else -0.75) if cubic else _triangle(distance)
        weights = weights * (positions == pixels) if truncated else weights
        return np.asarray(weights / weights.sum(1, keepdims=True))

    evaluation = current()
    if evaluation.noise:  # a kernel rounds its coordinates, up or down, and then their fractions to the data's type
        rounding = 4 * evaluation.sum_roundoff * (np.abs(centres) + 1) + FLOATS[evaluation.dtype].roundoff
        shifts = evaluation.noise.random((2, *centres.shape)) * rounding
        weights = (weights_at(centres + shifts[0]) + weights_at(centres - shifts[1])) / 2
        if cubic:  # the polynomial's terms reach 6, and cancel
            weights += (weights != 0) * 2 * evaluation.sum_roundoff * evaluation.noise.standard_normal(weights.shape)
    else:
        weights = weights_at(centres)
    merged = np.zeros_like(weights)  # one tap per pixel: an infinite one must not meet weights of both signs
    np.add.at(merged, (np.arange(resize.size)[:, None], pixels - pixels[:, :1]), weights)
    return Taps(pixels[:, :1] + np.arange(pixels.shape[1]), merged)


def _resized(x: Tensor, call: Shapes, keys: bool = False) -> Tensor:
    resizes = _resizes(call)
    if call.mode == "area":
        return adaptive_averages(x, tuple(resize.size for resize in resizes))
    if call.mode in _FILTERED_RANKS:
        if current().noise:  # a shifted tap must not meet a NaN that the exact one misses
            x = select(np.isfinite(getval(x)), x, 0)
        return window_sums(x, [_filter_taps(resize, call, keys) for resize in resizes])
    return window_sums(x, [_nearest_taps(resize, call.mode == "nearest-exact") for resize in resizes])


def _with_nan_beside_infinity(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """A kernel reads every tap, and may multiply an infinity by a weight of zero or subtract it from itself."""
    special = ~np.isfinite(values_of(call, "x"))
    if "y" not in got or not _filters_special_values(call):
        return {}
    shapes, windows = shapes_of(call), []
    for resize in _resizes(shapes):
        centres, positions, stretch = _footprint(resize, shapes)
        distances = np.abs(positions - np.maximum(centres, 0))
        windows.append(Taps(positions, distances < stretch * _RADII.get(shapes.mode, 1) + 0.001))
    reached = window_sums(special.astype(np.float64), windows) > 0
    return {"y": np.where(reached & np.isnan(got["y"]), np.nan, want["y"])}


def _filters_special_values(call: Call) -> bool:
    return call.attrs["mode"] in _FILTERED_RANKS and not np.isfinite(values_of(call, "x")).all()


def _as_matrix_products(reference: Callable[..., Outputs], **arguments: Any) -> Outputs:
    x, y = getval(arguments["x"]), reference(**arguments)["y"]
    resized = tuple(axis for axis in range(2, x.ndim) if x.shape[axis] != y.shape[axis])
    spoiled = (~np.isfinite(x)).any(resized, keepdims=True) & np.isfinite(getval(y))
    return {"y": select(spoiled, np.nan, y)}


def _with_keys_cubic(reference: Callable[..., Outputs], x: Tensor, **attrs: Any) -> Outputs:
    return {"y": _resized(x, Shapes(x=x.shape, **attrs), keys=True)}


def _from_first_pixel(reference: Callable[..., Outputs], x: Tensor, **attrs: Any) -> Outputs:
    call = Shapes(x=x.shape, **attrs)
    resizes = [resize._replace(step=resize.step * (resize.size > 1)) for resize in _resizes(call)]
    return {"y": window_sums(x, [_filter_taps(resize, call, keys=False) for resize in resizes])}


def _is_linear_to_one_pixel(call: Call) -> bool:
    return "linear" in call.attrs["mode"] and not call.attrs["antialias"] and 1 in (call.shape or ())[2:]


def _has_valid_sizes(call: Call) -> bool:
    try:
        _shape(
            shapes_of(call._replace(attrs=call.attrs | {"mode": "area", "align_corners": False, "antialias": False}))
        )
    except Invalid:
        return False
    return True


CONVENTIONS = (
    Convention(
        "keys_cubic",
        "Bicubic uses Keys's kernel (a = -0.5, where torch has -0.75) and leaves out the taps beyond the edge.",
        rewrite=_with_keys_cubic,
        when=lambda call: call.attrs["mode"] == "bicubic" and not call.attrs["align_corners"],
    ),
)

ALTERNATIVES = (
    REFUSES_EMPTY,
    EMPTY_RESULT,
    Alternative(
        "dense_weights",
        "Resizing by dense weight matrices multiplies every pixel by zero, so a NaN or an infinity spoils its plane.",
        rewrite=_as_matrix_products,
        when=_filters_special_values,
    ),
    Alternative(
        "single_output_takes_first_pixel",
        "An axis resized to one pixel may take the first and not the middle, as ONNX's pytorch_half_pixel does.",
        rewrite=_from_first_pixel,
        when=_is_linear_to_one_pixel,
    ),
    invalid_but(
        "combines_options",
        "A framework may take any mode at any rank, with or without align_corners and antialias.",
        _has_valid_sizes,
    ),
)


@operator(shape=_shape, nearest=_with_nan_beside_infinity, conventions=CONVENTIONS, alternatives=ALTERNATIVES)
def interpolate(
    x: Tensor,
    *,
    size: int | tuple[int, ...] | None = None,
    scale_factor: float | tuple[float, ...] | None = None,
    mode: Mode = "nearest",
    align_corners: bool = False,
    recompute_scale_factor: bool = False,
    antialias: bool = False,
) -> Tensor:
    call = Shapes(x=x.shape, size=size, scale_factor=scale_factor, recompute_scale_factor=recompute_scale_factor)
    call.mode, call.align_corners, call.antialias = mode, align_corners, antialias
    return _resized(x, call)
