"""How far apart vectors are, by angle and by norm."""

import math

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.alternatives import REFUSES_EMPTY
from harness.ops.definition import Shape, Shapes, Tensor, broadcast_shape, operator, require
from harness.ops.normalization.choices import TAKES_NEGATIVE_EPS
from harness.ops.normalization.stateless import l2_normalize
from harness.ops.numerics.axes import reduced_shape
from harness.ops.numerics.evaluation import current
from harness.ops.numerics.partials import undefined_at
from harness.ops.reductions.reduction import norm
from harness.ops.sums import spread, total
from harness.protocol.dtypes import limits


def _cosine_shape(call: Shapes) -> Shape:
    require(call.eps >= 0, "eps", "eps must not be negative")
    return reduced_shape(broadcast_shape(call), call.axis, False)


@operator(shape=_cosine_shape, promotes=True, alternatives=[REFUSES_EMPTY, TAKES_NEGATIVE_EPS])
def cosine_similarity(a: Tensor, b: Tensor, *, axis: int = 1, eps: float = 1e-8) -> Tensor:
    """Each norm counts as eps at least."""
    shape = np.broadcast_shapes(a.shape, b.shape)
    a, b = (l2_normalize(spread(one, shape), axis=axis, eps=eps) for one in (a, b))
    return anp.reshape(total(a * b, (axis % len(shape),)), reduced_shape(shape, axis, False))


def _pairs_shape(call: Shapes) -> Shape:
    for name in "ab":
        require(len(getattr(call, name)) >= 2, name, f"{name} must have rank 2 or more")
    require(call.a[-1] == call.b[-1], "b", f"a has {call.a[-1]} columns, but b has {call.b[-1]}")
    require(call.p >= 0, "p", "p must not be negative")
    return (*broadcast_shape(Shapes(input_names="ab", a=call.a[:-2], b=call.b[:-2])), call.a[-2], call.b[-2])


@operator(
    shape=_pairs_shape,
    intermediate=lambda call: math.prod(_pairs_shape(call)) * call.a[-1],
    alternatives=[REFUSES_EMPTY],
)
def cdist(a: Tensor, b: Tensor, *, p: float = 2.0) -> Tensor:
    """The p-norm of the difference between each row of a and each row of b."""
    a, b = anp.expand_dims(a, -2), anp.expand_dims(b, -3)
    shape = np.broadcast_shapes(a.shape, b.shape)
    differences = spread(a, shape) - spread(b, shape)
    if p == np.inf:  # among differences that tie once they are rounded, any may take the gradient
        sizes = np.abs(getval(differences))
        top = sizes >= sizes.max(-1, keepdims=True, initial=0) * (1 - limits(current().dtype).eps)
        differences = undefined_at(top & (top.sum(-1, keepdims=True) > 1), differences)
    return norm(differences, ord=p, axis=-1)
