"""What the operators that only copy elements share."""

from collections.abc import Callable
from typing import Any

import autograd.numpy as anp
import numpy as np

from harness.ops.alternatives import EMPTY_RESULT
from harness.ops.definition import ANY_DTYPE, Alternative, Shape, Tensor, require
from harness.ops.numerics.evaluation import current
from harness.ops.sums import gather
from harness.protocol.calls import Call
from harness.protocol.dtypes import FLOATS, limits, rounded


def copying(*alternatives: Alternative, signed_zero: bool = True) -> dict[str, Any]:
    """The traits of an operator whose every output element is an input's, bit for bit."""
    others = (*alternatives, EMPTY_RESULT)
    return {"kinds": ANY_DTYPE, "exact": True, "signed_zero": signed_zero, "alternatives": others}


def axis_of(axis: int, rank: int, name: str = "axis") -> int:
    require(-rank <= axis < rank, name, f"{name} {axis} is out of range for rank {rank}")
    return axis % rank


def with_length(shape: Shape, axis: int, length: int) -> Shape:
    return tuple(length if at == axis % len(shape) else old for at, old in enumerate(shape))


def places(x: Tensor) -> np.ndarray:
    """Each element's flat position."""
    return np.arange(x.size).reshape(x.shape)


def flat(x: Tensor) -> Tensor:
    return anp.reshape(x, (x.size,))


def rearranged(x: Tensor, move: Callable[[np.ndarray], Any]) -> Tensor:
    """Move x's elements as a NumPy function does. The gradient of one that is copied several times is a sum."""
    return gather(flat(x), np.asarray(move(places(x))))


def filler(value: float) -> np.ndarray:
    """An attribute as an element of the data. It is masked if it is no value of their integer type."""
    dtype = current().dtype
    with np.errstate(all="ignore"):
        element = rounded(np.array(value), dtype)
    return element if dtype in (*FLOATS, "bool") or element.item() == value else np.ma.masked_array(element, True)


def refuses_overflowing(name: str) -> Alternative:
    def overflows(call: Call) -> bool:
        return call.dtype in FLOATS and limits(call.dtype).max < abs(call.attrs[name]) < np.inf

    return Alternative(
        "refuses_overflow", "A number beyond the dtype's range need not become infinite.", raises=True, when=overflows
    )
