"""A product or a quotient and a sum in one kernel, as optimisers use them."""

import numpy as np
from autograd.tracer import getval

from harness.ops.definition import Arrays, Tensor, operator
from harness.ops.elementwise.arithmetic import divide
from harness.ops.numerics.allowances import rounding_error
from harness.ops.numerics.calls import values_of
from harness.ops.pointwise import decided, select
from harness.protocol.calls import Call


def _any_form_at_an_infinity(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """The three usual formulas differ there, and no standard chooses among them."""
    a, b, weight = (values_of(call, name).astype(np.float64) for name in ("a", "b", "weight"))
    y, infinite = got["y"], np.isinf(a) | np.isinf(b) | np.isinf(weight)
    forms = a + weight * (b - a), b - (b - a) * (1 - weight), (1 - weight) * a + weight * b
    valid = np.any([(y == form) | (np.isnan(y) & np.isnan(form)) for form in forms], axis=0)
    valid |= ((weight == 0) & (y == a)) | ((weight == 1) & (y == b))
    return {"y": np.where(infinite & valid, y, want["y"])}


@operator(elementwise=True, nearest=_any_form_at_an_infinity)
def lerp(a: Tensor, b: Tensor, weight: Tensor) -> Tensor:
    """From the nearer end, so that both ends are exact. The bound allows for the rounding of the way from a."""
    way = b - a
    y = select(decided(getval(weight) < 0.5), a + weight * way, b - (1 - weight) * way)
    return y + rounding_error(getval(weight) * getval(way))


@operator(elementwise=True)
def addcmul(x: Tensor, a: Tensor, b: Tensor, *, value: float = 1.0) -> Tensor:
    return x + value * (a * b)


@operator(elementwise=True)
def addcdiv(x: Tensor, a: Tensor, b: Tensor, *, value: float = 1.0) -> Tensor:
    return x + value * divide(a, b)
