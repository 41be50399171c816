"""Resizing of the spatial axes."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, Literal

import numpy as np
from autograd.tracer import getval

from harness.ops.alternatives import EMPTY_RESULT, REFUSES_EMPTY, invalid_but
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
from harness.ops.numerics.calls import shapes_of, values_of
from harness.ops.numerics.evaluation import current
from harness.ops.numerics.resampling import Filter, Resize, filter_taps, nearest_taps, rounded_nearest_taps, taps_read
from harness.ops.numerics.taps import Taps, adaptive_averages, largest_gather, window_sums
from harness.ops.numerics.windows import each_axis
from harness.ops.pointwise import select
from harness.protocol.calls import Call

Mode = Literal["nearest", "nearest-exact", "linear", "bilinear", "trilinear", "bicubic", "area"]
_FILTERED_RANKS = {"linear": 1, "bilinear": 2, "trilinear": 3, "bicubic": 2}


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


def _filter(call: Shapes) -> Filter:
    return Filter(call.mode == "bicubic", call.align_corners, call.antialias, truncated=call.antialias)


def _resized(x: Tensor, call: Shapes, resizes: list[Resize], kernel: Filter) -> Tensor:
    if call.mode == "area":
        return adaptive_averages(x, tuple(resize.size for resize in resizes))
    if call.mode not in _FILTERED_RANKS:
        return window_sums(x, [nearest_taps(resize, call.mode == "nearest-exact") for resize in resizes])
    if current().noise:  # a shifted tap must not meet a NaN that the exact one misses
        x = select(np.isfinite(getval(x)), x, 0)
    return window_sums(x, [filter_taps(resize, kernel) for resize in resizes])


def _filters_special_values(call: Call) -> bool:
    return call.attrs["mode"] in _FILTERED_RANKS and not np.isfinite(values_of(call, "x")).all()


def _with_nan_beside_infinity(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """A kernel reads every tap. It may subtract an infinity from itself, or weigh it by zero or a rounding error."""
    if "y" not in got or not _filters_special_values(call):
        return {}
    x, shapes = values_of(call, "x"), shapes_of(call)

    def reached(marked: np.ndarray, taps_of: Callable[[Resize, Filter], Taps]) -> np.ndarray:
        windows = [taps_of(resize, _filter(shapes)) for resize in _resizes(shapes)]
        return np.asarray(window_sums(np.where(marked, np.nan, 0), windows) != 0)

    grazed = reached(np.isinf(x), taps_read) & ~reached(~np.isfinite(x), filter_taps)
    valid = (reached(~np.isfinite(x), taps_read) & np.isnan(got["y"])) | (grazed & np.isinf(got["y"]))
    return {"y": np.where(valid, got["y"], want["y"])}


def _with_keys_cubic(_: Callable[..., Outputs], x: Tensor, **attrs: Any) -> Outputs:
    call = Shapes(x=x.shape, **attrs)
    return {"y": _resized(x, call, _resizes(call), _filter(call)._replace(truncated=True))}


def _with_unchanged_axes_copied(_: Callable[..., Outputs], x: Tensor, **attrs: Any) -> Outputs:
    call = Shapes(x=x.shape, **attrs)
    resizes = [one._replace(step=Fraction(1)) if one.size == one.length else one for one in _resizes(call)]
    return {"y": _resized(x, call, resizes, _filter(call))}


def _with_rounded_coordinates(dividing: bool, _: Callable[..., Outputs], x: Tensor, **attrs: Any) -> Outputs:
    resizes, centred = _resizes(Shapes(x=x.shape, **attrs)), attrs["mode"] == "nearest-exact"
    return {"y": window_sums(x, [rounded_nearest_taps(resize, centred, dividing) for resize in resizes])}


def _is_nearest_and_short(call: Call) -> bool:
    """Short enough for float32 to miss a coordinate by a hundredth of a pixel at most."""
    return "nearest" in call.attrs["mode"] and max(values_of(call, "x").shape[2:], default=0) <= 2**16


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
    Convention(
        "copies_unchanged_axis",
        "The scale is documented as the ratio of the lengths, so an axis that keeps its length is copied.",
        rewrite=_with_unchanged_axes_copied,
        when=lambda call: call.attrs["scale_factor"] is not None,
    ),
)

ALTERNATIVES = (
    REFUSES_EMPTY,
    EMPTY_RESULT,
    *(
        Alternative(
            "rounds_across_pixel_edge",
            "A coordinate on the edge between two pixels may be rounded into either.",
            rewrite=partial(_with_rounded_coordinates, dividing),
            when=_is_nearest_and_short,
        )
        for dividing in (False, True)
    ),
    invalid_but(
        "prefers_size",
        "Of a size and a scale_factor, a framework may take the size.",
        lambda call: (
            _has_valid_sizes(call._replace(attrs=call.attrs | {"scale_factor": None}))
            and call.attrs["scale_factor"] is not None
        ),
    ),
    invalid_but(
        "combines_options",
        "A framework may take any mode at any rank, with or without align_corners and antialias.",
        _has_valid_sizes,
    ),
)


def _term_count(call: Shapes) -> int:
    def taps(resize: Resize) -> int:
        if call.mode == "area":
            return resize.length // resize.size + 2
        stretch = max(float(resize.step), 1) if call.antialias else 1
        return 2 * math.ceil(stretch * _filter(call).radius) + 2 if call.mode in _FILTERED_RANKS else 1

    return largest_gather(call.x, [(resize.size, taps(resize)) for resize in _resizes(call)])


@operator(
    shape=_shape,
    intermediate=_term_count,
    nearest=_with_nan_beside_infinity,
    conventions=CONVENTIONS,
    alternatives=ALTERNATIVES,
)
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
    return _resized(x, call, _resizes(call), _filter(call))
