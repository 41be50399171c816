"""The median and other quantiles. A NaN among the elements makes them NaN."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, Literal

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.alternatives import REFUSES_EMPTY, invalid_but
from harness.ops.definition import (
    NUMBERS,
    Alternative,
    Arrays,
    Convention,
    Output,
    Outputs,
    Shape,
    Shapes,
    Tensor,
    operator,
    require,
)
from harness.ops.numerics.axes import (
    SCALAR_AS_VECTOR,
    count_of,
    in_rows,
    reduce_rows,
    reduced_shape,
    reduces_nothing,
    shape_of_reduction,
)
from harness.ops.numerics.calls import values_of
from harness.ops.numerics.evaluation import current
from harness.ops.numerics.partials import undefined_at
from harness.ops.order.ranks import INDEX_TRAITS, VALUES_ONLY, among_ties, order_of, picked
from harness.ops.pointwise import decided, select
from harness.protocol.calls import Call
from harness.protocol.dtypes import DTYPES

Interpolation = Literal["linear", "lower", "higher", "midpoint", "nearest"]

_OF_ALL = (
    SCALAR_AS_VECTOR,
    REFUSES_EMPTY,
    Alternative(
        "nan_of_nothing",
        "No elements have no quantile, which NaN says as well as an exception does.",
        accepts=lambda call, y: bool(np.isnan(y).all()),
        when=reduces_nothing,
    ),
)


def _shape(call: Shapes) -> Shape:
    require(count_of(call.x, call.axis), "x", "an empty axis has no quantile")
    return shape_of_reduction(call)


def _mean_of_middles(reference: Callable[..., Outputs], x: Tensor, **attrs: Any) -> Outputs:
    return reference(x=x, **attrs) | {"y": quantile(x, q=0.5, interpolation="midpoint", **attrs)}


@operator(
    shape=_shape,
    kinds=NUMBERS,
    exact=True,
    further_outputs=[Output("indices", _shape, when=lambda call: call.axis is not None, **INDEX_TRAITS)],
    nearest=among_ties,
    conventions=[
        VALUES_ONLY,
        Convention("mean_of_middles", "Of an even number it is the mean of the middle two.", _mean_of_middles),
    ],
    alternatives=_OF_ALL,
)
def median(x: Tensor, *, axis: int | None = None, keepdims: bool = False) -> Outputs:
    """The lower of two middle elements."""
    rows, shape = in_rows(x, axis), reduced_shape(x.shape, axis, keepdims)
    missing = np.isnan(getval(rows)).any(1, keepdims=True)
    index = np.take_along_axis(order_of(rows), np.where(missing, -1, (rows.shape[1] - 1) // 2), 1)
    y = anp.reshape(picked(undefined_at(missing, rows), index), shape)
    return {"y": y} if axis is None else {"y": y, "indices": index.reshape(shape)}


def _quantile_shape(call: Shapes) -> Shape:
    require(0 <= call.q <= 1, "q", "q must be between 0 and 1")
    return _shape(call)


def _position(q: float, count: int, interpolation: Interpolation) -> Fraction:
    position = Fraction(q) * (count - 1)
    low, high = math.floor(position), math.ceil(position)
    steps: dict[str, int | Fraction] = {
        "lower": low,
        "higher": high,
        "midpoint": Fraction(low + high, 2),
        "nearest": round(position),
    }
    return Fraction(steps.get(interpolation, position))


def _quantiles(q: float, interpolation: Interpolation, rows: Tensor) -> Tensor:
    values, evaluation, last = getval(rows), current(), rows.shape[1] - 1
    exact = _position(q, last + 1, interpolation)
    position = np.full((len(values), 1), np.longdouble(exact.numerator) / exact.denominator)
    if evaluation.noise and interpolation == "linear":  # a kernel rounds q, and its product with the length
        shift = 2 * evaluation.sum_roundoff * evaluation.noise.uniform(-1, 1, position.shape)
        position = np.minimum(position * (1 + shift.astype(position.dtype)), last)
    missing, order = np.isnan(values).any(1, keepdims=True), decided(order_of(rows))
    rows = undefined_at(missing, rows)
    low, high = (picked(rows, np.take_along_axis(order, to(position).astype(int), 1)) for to in (np.floor, np.ceil))
    weight = (position % 1).astype(values.dtype)
    return select(missing, np.nan, select(weight == 0, low, (1 - weight) * low + weight * high))


def _rounded_position(direction: int) -> Alternative:
    """Where the position is within a rounding of a step, a kernel may land on either side of it."""

    def nudged(q: float, dtype: str) -> float:
        return min(q * (1 + direction * 2 * float(np.finfo(DTYPES[dtype].working).eps)), 1)

    def is_at_a_step(call: Call) -> bool:
        q, interpolation = call.attrs["q"], call.attrs["interpolation"]
        if call.shape is None or interpolation == "linear":
            return False
        count = count_of(values_of(call, "x").shape, call.attrs["axis"])
        is_exact = float(DTYPES[call.dtype].working(q)) == q and (Fraction(q) * (count - 1)).denominator == 1
        return not is_exact and _position(q, count, interpolation) != _position(
            nudged(q, call.dtype), count, interpolation
        )

    return Alternative(
        "position_rounded_up" if direction > 0 else "position_rounded_down",
        "q times the length lies on a step between two ranks, or within a rounding of one.",
        rewrite=lambda reference, q, **arguments: reference(q=nudged(q, current().dtype), **arguments),
        when=is_at_a_step,
    )


def _on_the_step(reference: Callable[..., Outputs], **arguments: Any) -> Outputs:
    return reference(**arguments | {"interpolation": "nearest"})


def _rounds_onto_a_rank(call: Call) -> bool:
    if call.shape is None or call.attrs["interpolation"] != "midpoint":
        return False
    position = call.attrs["q"] * (count_of(values_of(call, "x").shape, call.attrs["axis"]) - 1)
    return bool(abs(position - round(position)) <= 2 * np.finfo(DTYPES[call.dtype].working).eps * position)


def _among_ties(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """The weights of two ranks are as precise as the position between them."""
    count = count_of(values_of(call, "x").shape, call.attrs["axis"])
    return among_ties(call, got, want, roundings=4 * count if call.dtype in ("float32", "float64") else 0)


@operator(
    shape=_quantile_shape,
    nearest=_among_ties,
    alternatives=[
        *_OF_ALL,
        invalid_but("any_q", "A q that is a tensor is not checked.", lambda call: not 0 <= call.attrs["q"] <= 1),
        _rounded_position(-1),
        _rounded_position(1),
        Alternative(
            "position_rounded_whole",
            "q times the length rounds to a whole rank, which leaves no two to take the midpoint of.",
            rewrite=_on_the_step,
            when=_rounds_onto_a_rank,
        ),
    ],
)
def quantile(
    x: Tensor, *, q: float, axis: int | None = None, keepdims: bool = False, interpolation: Interpolation = "linear"
) -> Tensor:
    return reduce_rows(partial(_quantiles, q, interpolation), x, axis, keepdims)
