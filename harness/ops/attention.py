"""Scaled dot-product attention, on tensors of shape [..., heads, length, features]."""

import math
from collections.abc import Callable
from typing import Annotated, Any

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.dtypes import FLOATS
from harness.ops.definition import Alternative, Invalid, Kind, Outputs, Shape, Shapes, Tensor, operator, require
from harness.ops.degenerate import REFUSES_EMPTY
from harness.ops.pointwise import select
from harness.ops.softmax import softmax
from harness.ops.sums import contract, spread
from harness.worker.wire import Call

MaskOrBias = Annotated[Any, Kind.MASK, *FLOATS]  # true where a key takes part, or a constant added to the scores


def _shape(call: Shapes) -> Shape:
    q, k, v = call.q, call.k, call.v
    least = 3 if call.enable_gqa else 2
    for name in "qkv":
        require(len(getattr(call, name)) >= least, name, f"{name} must have rank {least} or more")
    require(k[-1] == q[-1], "k", f"k has {k[-1]} features, but q has {q[-1]}")
    require(v[-2] == k[-2], "v", f"v has length {v[-2]}, but k has {k[-2]}")
    if call.enable_gqa:
        for name, heads in (("k", k[-3]), ("v", v[-3])):
            divides = heads == q[-3] or (heads and q[-3] % heads == 0)
            require(divides, name, f"the {heads} heads of {name} do not divide the {q[-3]} of q")
        k, v = ((*shape[:-3], q[-3], *shape[-2:]) for shape in (k, v))
    try:
        batch = np.broadcast_shapes(q[:-2], k[:-2], v[:-2])
    except ValueError:
        raise Invalid("k", "the leading axes of q, k and v do not broadcast") from None
    if call.mask is not None:
        scores = (*batch, q[-2], k[-2])
        fits = len(call.mask) <= len(scores) and all(
            length in (1, wanted) for length, wanted in zip(call.mask[::-1], scores[::-1], strict=False)
        )
        require(fits, "mask", f"mask {list(call.mask)} does not broadcast to the scores {list(scores)}")
    return (*batch, q[-2], v[-1])


def _repeated(x: Tensor, heads: int) -> Tensor:
    *batch, own, length, features = x.shape
    copies = (*batch, own, heads // max(own, 1), length, features)
    return anp.reshape(spread(anp.expand_dims(x, -3), copies), (*batch, heads, length, features))


def _attend(
    blind_score: float | None,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    mask: MaskOrBias,
    is_causal: bool,
    scale: float | None,
    enable_gqa: bool,
    selects: bool = False,
) -> Tensor:
    """A query with no key to see gives zeros, or else gives every key `blind_score`."""
    if enable_gqa:
        k, v = _repeated(k, q.shape[-3]), _repeated(v, q.shape[-3])
    batch = np.broadcast_shapes(q.shape[:-2], k.shape[:-2], v.shape[:-2])
    q, k, v = (anp.reshape(spread(x, batch + x.shape[-2:]), (math.prod(batch), *x.shape[-2:])) for x in (q, k, v))
    scores = contract("ble,bse->bls", q, k)
    scores = scores / math.sqrt(max(q.shape[-1], 1)) if scale is None else scores * scale

    def flat(values: np.ndarray) -> np.ndarray:
        return np.broadcast_to(values, batch + scores.shape[1:]).reshape(scores.shape)

    seen = np.tri(*scores.shape[1:], dtype=bool) if is_causal else np.ones((), bool)
    if mask is not None and mask.dtype == bool:
        seen = seen & mask
    elif mask is not None:
        scores = scores + flat(mask)
    if not seen.all():
        bias = flat(np.where(seen, 0, -np.inf).astype(getval(scores).dtype))
        scores = select(flat(seen), scores, -np.inf) if selects else scores + bias
    blind = (getval(scores) == -np.inf).all(-1, keepdims=True)
    weights = softmax(select(blind, blind_score or 0, scores))
    y = contract("bls,bsf->blf", select(blind, 0, weights) if blind_score is None else weights, v)
    return anp.reshape(y, batch + y.shape[1:])


def _rewrite(blind_score: float | None, selects: bool = False) -> Callable[..., Outputs]:
    return lambda _, **arguments: {"y": _attend(blind_score, **arguments, selects=selects)}


def _is_masked(call: Call) -> bool:
    return bool(call.inputs["mask"] or call.attrs["is_causal"])


ALTERNATIVES = (
    REFUSES_EMPTY,
    Alternative(
        "refuses_two_masks",
        "is_causal may stand in place of a mask, and not beside one.",
        raises=True,
        when=lambda call: bool(call.inputs["mask"] and call.attrs["is_causal"]),
    ),
    Alternative(
        "masks_by_selection",
        "A masked score may be replaced instead of lowered, which also drops a NaN in it.",
        rewrite=_rewrite(None, selects=True),
        when=_is_masked,
    ),
    Alternative("no_key_gives_nan", "The softmax over no key at all is 0 / 0.", rewrite=_rewrite(math.nan)),
    Alternative(
        "no_key_gives_mean",
        "Where masked scores are replaced by one large negative number, a query with no key sees all alike.",
        rewrite=_rewrite(0.0, selects=True),
        when=_is_masked,
    ),
)


@operator(shape=_shape, alternatives=ALTERNATIVES)
def attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    mask: MaskOrBias = None,
    *,
    is_causal: bool = False,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Tensor:
    return _attend(None, q, k, v, mask, is_causal, scale, enable_gqa)
