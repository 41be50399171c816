"""Operators that choose, element by element, between two values."""

from functools import partial

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.definition import ANY_DTYPE, Alternative, Arrays, Mask, Shape, Shapes, Tensor, operator, require
from harness.ops.numerics.calls import values_of
from harness.ops.numerics.partials import undefined_at
from harness.ops.numerics.ties import nearest_split
from harness.ops.pointwise import above, below, select
from harness.ops.sums import spread
from harness.protocol.calls import Call
from harness.protocol.dtypes import limits


def _nearest_shares(sign: int, call: Call, got: Arrays, want: Arrays) -> Arrays:
    """At a tie each gradient alone may be any share, as at a kink. Together they must be the whole."""
    a, b = (tensor.values for tensor in call.inputs.values() if tensor)
    if not (call.upstream and {"grad:a", "grad:b"} <= got.keys() and np.any(a == b)):
        return {}
    places = np.arange(a.size).reshape(a.shape), a.size + np.arange(b.size).reshape(b.shape)
    split = nearest_split(
        np.append(got["grad:a"], got["grad:b"]),
        sign * np.append(a, b),
        np.stack(np.broadcast_arrays(*places), axis=-1),
        call.upstream.values,
        limits(call.dtype).roundoff,
    )
    return {"grad:a": split[: a.size].reshape(a.shape), "grad:b": split[a.size :].reshape(b.shape)}


@operator(
    elementwise=True,
    exact=True,
    nearest=partial(_nearest_shares, 1),
    kinds=ANY_DTYPE,
    on_integers=lambda a, b: np.maximum(a, b),
)
def maximum(a: Tensor, b: Tensor) -> Tensor:
    return select(above(a, b) | np.isnan(getval(a)), a, b)


@operator(
    elementwise=True,
    exact=True,
    nearest=partial(_nearest_shares, -1),
    kinds=ANY_DTYPE,
    on_integers=lambda a, b: np.minimum(a, b),
)
def minimum(a: Tensor, b: Tensor) -> Tensor:
    return select(below(a, b) | np.isnan(getval(a)), a, b)


@operator(elementwise=True, exact=True, kinds=ANY_DTYPE, nearest=partial(_nearest_shares, 1))
def fmax(a: Tensor, b: Tensor) -> Tensor:
    return select(above(a, b) | np.isnan(getval(b)), a, b)


@operator(elementwise=True, exact=True, kinds=ANY_DTYPE, nearest=partial(_nearest_shares, -1))
def fmin(a: Tensor, b: Tensor) -> Tensor:
    return select(below(a, b) | np.isnan(getval(b)), a, b)


@operator(elementwise=True, exact=True, signed_zero=True, kinds=ANY_DTYPE)
def where(condition: Mask, a: Tensor, b: Tensor) -> Tensor:
    return select(condition, a, b)


def _prelu_shape(call: Shapes) -> Shape:
    channels = call.x[1] if len(call.x) > 1 else 1
    cause = f"weight has shape {list(call.weight)}, but needs one value, or one for each of {channels} channels"
    require(call.weight in ((), (1,), (channels,)), "weight", cause)
    return tuple(call.x)


_REFUSES_NO_CHANNELS = Alternative(
    "refuses_no_channels",
    "A layer needs at least one weight.",
    raises=True,
    when=lambda call: values_of(call, "x").shape[1:2] == (0,),
)


@operator(shape=_prelu_shape, alternatives=[_REFUSES_NO_CHANNELS])
def prelu(x: Tensor, weight: Tensor) -> Tensor:
    per_channel = (weight.size,) + (1,) * (x.ndim - 2) if x.ndim else ()
    positive = above(x, 0)
    slope = spread(anp.reshape(weight, per_channel), x.shape)
    singular = ~(np.isfinite(getval(x)) & np.isfinite(getval(slope)))
    x, slope = undefined_at(singular, x), undefined_at(singular, slope)
    return select(positive, x, slope * select(positive, 0, x))
