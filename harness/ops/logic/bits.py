"""Operators on the bits of whole numbers, and their common divisor."""

from collections.abc import Callable
from typing import Any

import numpy as np

from harness.ops.definition import Convention, Outputs, Tensor, operator
from harness.ops.numerics.evaluation import current

_BITWISE: dict[str, Any] = {"elementwise": True, "exact": True, "kinds": ("integer", "bool")}


@operator(**_BITWISE)
def bitwise_and(a: Tensor, b: Tensor) -> Tensor:
    return a & b


@operator(**_BITWISE)
def bitwise_or(a: Tensor, b: Tensor) -> Tensor:
    return a | b


@operator(**_BITWISE)
def bitwise_xor(a: Tensor, b: Tensor) -> Tensor:
    return a ^ b


@operator(**_BITWISE)
def bitwise_not(x: Tensor) -> Tensor:
    return ~x


def _open_past_width(reference: Callable[..., Outputs], a: Tensor, b: Tensor) -> Outputs:
    y = reference(a=a, b=b)["y"]
    return {"y": np.ma.masked_where(np.broadcast_to(b >= np.iinfo(current().dtype).bits, y.shape), y)}


_OPEN_PAST_WIDTH = Convention(
    "open_past_width", "A shift by the type's width or more may give anything.", rewrite=_open_past_width
)


def _define_shift(shift: np.ufunc) -> None:
    """A product or a floored quotient with 2 ** b, however large b is. No standard defines a negative b."""

    def reference(a: Tensor, b: Tensor) -> Tensor:
        return np.ma.masked_where(b < 0, shift(a, np.maximum(b, 0)))

    traits: dict[str, Any] = _BITWISE | {
        "kinds": ("integer",),
        "on_integers": reference,
        "conventions": [_OPEN_PAST_WIDTH],
    }
    operator(shift.__name__, **traits)(reference)


_define_shift(np.left_shift)
_define_shift(np.right_shift)


@operator(elementwise=True, exact=True, kinds=("integer",))
def gcd(a: Tensor, b: Tensor) -> Tensor:
    return np.gcd(a, b)
