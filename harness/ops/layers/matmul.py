"""Matrix products."""

import math

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive

from harness.ops.alternatives import REFUSES_EMPTY
from harness.ops.definition import NUMBERS, Invalid, Shape, Shapes, Tensor, operator, require
from harness.ops.numerics.evaluation import current, own_shape
from harness.ops.sums import contract, spread, summed


def with_bias(y: Tensor, bias: Tensor, axis: int, terms: int) -> Tensor:
    """Add a bias along an axis of y, whose elements are sums of that many terms."""
    if bias is None:
        return y
    return y + _carried(spread(anp.reshape(bias, bias.shape + (1,) * (y.ndim - 1 - axis)), y.shape), terms + 1)


@primitive
def _carried(bias: Tensor, terms: int) -> Tensor:
    """A kernel may start its sum from the bias, which then takes part in every rounding."""
    return summed(np.array, terms, bias)


defvjp(_carried, lambda _, bias, terms: lambda g: g)


def require_bias(bias: Shape | None, outputs: int) -> None:
    require(bias in (None, (outputs,)), "bias", f"bias needs the shape [{outputs}], not {list(bias or ())}")


def _matmul_shape(call: Shapes) -> Shape:
    a, b = call.a, call.b
    require(a, "a", "a needs at least one axis")
    require(b, "b", "b needs at least one axis")
    inner = b[-2] if len(b) > 1 else b[0]
    require(a[-1] == inner, "b", f"a has {a[-1]} columns, but b has {inner} rows")
    try:
        batch = np.broadcast_shapes(a[:-2], b[:-2])
    except ValueError:
        raise Invalid("b", f"the batch axes {list(a[:-2])} and {list(b[:-2])} do not broadcast") from None
    return (*batch, *a[-2:-1], *(b[-1:] if len(b) > 1 else ()))


def _broadcast_count(call: Shapes) -> int:
    if len(call.b) <= 2:
        return 0
    batch = math.prod(np.broadcast_shapes(call.a[:-2], call.b[:-2]))
    return batch * max(math.prod(call.a[-2:]), math.prod(call.b[-2:]))


@operator(
    shape=_matmul_shape,
    intermediate=_broadcast_count,
    alternatives=[REFUSES_EMPTY],
    stacks=True,
    kinds=NUMBERS,
    on_integers=lambda a, b: a @ b,
)
def matmul(a: Tensor, b: Tensor) -> Tensor:
    stack, left, right = current().stack, own_shape(a), own_shape(b)
    shape = stack + _matmul_shape(Shapes(a=left, b=right))
    if len(right) <= 2:  # all of a's rows meet one matrix, so b's gradient is a single sum
        rows = anp.reshape(a, (*stack, math.prod(left[:-1]), left[-1]))
        columns = b if len(right) == 2 else b[..., None]
        return anp.reshape(contract("nik,nkj->nij" if stack else "ik,kj->ij", rows, columns), shape)
    batch = stack + np.broadcast_shapes(left[:-2], right[:-2])
    a, b = stack_of_matrices(a[..., None, :] if len(left) == 1 else a, batch), stack_of_matrices(b, batch)
    return anp.reshape(contract("nik,nkj->nij", a, b), shape)


def stack_of_matrices(x: Tensor, batch: Shape) -> Tensor:
    """x with its leading axes broadcast to `batch`, and then merged into one."""
    return anp.reshape(spread(x, batch + x.shape[-2:]), (math.prod(batch), *x.shape[-2:]))


def _linear_shape(call: Shapes) -> Shape:
    require(call.x, "x", "x needs at least one axis")
    require(len(call.weight) == 2, "weight", f"weight must have rank 2 (outputs, features), not {len(call.weight)}")
    outputs, features = call.weight
    require(features == call.x[-1], "weight", f"weight takes {features} features, but x has {call.x[-1]}")
    require_bias(call.bias, outputs)
    return (*call.x[:-1], outputs)


@operator(shape=_linear_shape, alternatives=[REFUSES_EMPTY], stacks=True)
def linear(x: Tensor, weight: Tensor, bias: Tensor = None) -> Tensor:
    return with_bias(matmul(x, anp.swapaxes(weight, -1, -2)), bias, x.ndim - 1, x.shape[-1])
