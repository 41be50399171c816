"""Scaled dot-product attention, on tensors of shape [..., heads, length, features]."""

import math
from collections.abc import Callable
from typing import Annotated, Any, Literal

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.alternatives import REFUSES_EMPTY_STATISTICS
from harness.ops.definition import (
    Alternative,
    Convention,
    Invalid,
    Outputs,
    Role,
    Shape,
    Shapes,
    Tensor,
    operator,
    require,
)
from harness.ops.layers.matmul import stack_of_matrices
from harness.ops.numerics.allowances import with_noisy_gradient
from harness.ops.numerics.evaluation import current, lined_up, own_shape
from harness.ops.pointwise import select
from harness.ops.reductions.softmax import softmax
from harness.ops.sums import contract, spread, total
from harness.protocol.calls import Call
from harness.protocol.dtypes import FLOATS, limits

MaskOrBias = Annotated[Any, Role.MASK, *FLOATS]  # true where a key takes part, or a constant added to the scores
NoKey = Literal["zeros", "nan"]  # the result of a query that sees no key

_LARGEST_SLIP = 1e-3  # of a weight; a kernel that is further off has lost the gradient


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


def _with_tiled_backward(y: Tensor, scores: Tensor, weights: np.ndarray) -> Tensor:
    """y, with the rounding in its gradient that a tiled (flash) kernel has, for the samples that make the bound.

    Such a kernel keeps no weights. It makes them again as exp(scores - logsumexp), which is off by the rounding of the
    largest score; and it takes sum(weights * their gradient) as sum(y * its gradient), from the rounded y.
    """
    evaluation = current()
    assert evaluation.noise
    roundoff = limits(evaluation.dtype).roundoff + evaluation.sum_roundoff * math.sqrt(y.shape[-1])
    error = np.asarray(getval(y) * roundoff * evaluation.noise.standard_normal(y.shape), weights.dtype)
    finite = select(np.isfinite(getval(scores)), scores, 0)
    nothing = total((finite - getval(finite)) * weights, (2,))  # zero, but its gradient is the weights
    y = y + spread(nothing, y.shape) * np.where(np.isfinite(error), error, 0)
    top = np.nan_to_num(np.abs(getval(scores).max(-1, keepdims=True)), posinf=0)
    return with_noisy_gradient(y, np.minimum(evaluation.sum_roundoff * top, _LARGEST_SLIP))


def _attend(
    no_key: NoKey,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    mask: MaskOrBias,
    is_causal: bool,
    scale: float | None,
    enable_gqa: bool,
    selects: bool = False,
) -> Tensor:
    if enable_gqa:
        k, v = _repeated(k, q.shape[-3]), _repeated(v, q.shape[-3])
    batch = current().stack + np.broadcast_shapes(*(own_shape(x)[:-2] for x in (q, k, v)))
    mask = None if mask is None else mask.reshape(lined_up(mask, len(batch) + 2))
    q, k, v = (stack_of_matrices(x, batch) for x in (q, k, v))
    scores = contract("ble,bse->bls", q, k)
    scores = scores / math.sqrt(max(q.shape[-1], 1)) if scale is None else scores * scale

    def flat(values: np.ndarray) -> np.ndarray:
        return np.broadcast_to(values, batch + scores.shape[1:]).reshape(scores.shape)

    seen = np.tril(np.ones(scores.shape[1:], bool)) if is_causal else np.ones((), bool)
    if mask is not None and mask.dtype == bool:
        seen = seen & mask
    elif mask is not None:
        scores = scores + flat(mask)
    if not seen.all():
        bias = flat(np.where(seen, 0, -np.inf).astype(getval(scores).dtype))
        scores = select(flat(seen), scores, -np.inf) if selects else scores + bias
    blind = (getval(scores) == -np.inf).all(-1, keepdims=True)
    weights = softmax(scores if no_key == "nan" else select(blind, 0, scores))
    y = contract("bls,bsf->blf", select(blind, 0, weights) if no_key == "zeros" else weights, v)
    if current().noise and scores.size:
        y = _with_tiled_backward(y, scores, getval(weights))
    return anp.reshape(y, batch + y.shape[1:])


def _rewrite(no_key: NoKey, selects: bool = False) -> Callable[..., Outputs]:
    return lambda _, **arguments: {"y": _attend(no_key, **arguments, selects=selects)}


def _is_masked(call: Call) -> bool:
    return bool(call.inputs["mask"] or call.attrs["is_causal"])


ALTERNATIVES = (
    REFUSES_EMPTY_STATISTICS,
    Alternative(
        "refuses_two_masks",
        "is_causal may stand in place of a mask, and not beside one.",
        raises=True,
        when=lambda call: bool(call.inputs["mask"] and call.attrs["is_causal"]),
    ),
    Alternative(
        "refuses_scale",
        "A scale that is not positive turns the scores over or erases them.",
        when=lambda call: call.attrs["scale"] is not None and call.attrs["scale"] <= 0,
    ),
    Alternative(
        "masks_by_selection",
        "A masked score may be replaced instead of lowered, which also drops a NaN in it.",
        rewrite=_rewrite("zeros", selects=True),
        when=_is_masked,
    ),
    Alternative("no_key_gives_nan", "The softmax over no key at all is 0 / 0.", rewrite=_rewrite("nan")),
)


def _score_count(call: Shapes) -> int:
    """The scores are held three times over. The operands, once broadcast, may be larger still."""
    queries, keys, features = call.q[-2], call.k[-2], max(call.q[-1], call.v[-1])
    return math.prod(_shape(call)[:-2]) * max(3 * queries * keys, (queries + keys) * features)


CAUSAL_REPLACES_MASK = Convention(
    "causal_replaces_mask",
    "With is_causal, the mask is ignored.",
    rewrite=lambda reference, **arguments: reference(**arguments | {"mask": None}),
    when=lambda call: call.attrs["is_causal"],
)


@operator(
    shape=_shape, intermediate=_score_count, conventions=[CAUSAL_REPLACES_MASK], alternatives=ALTERNATIVES, stacks=True
)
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
    return _attend("zeros", q, k, v, mask, is_causal, scale, enable_gqa)
