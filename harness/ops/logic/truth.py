"""Operators whose results are true or false."""

from collections.abc import Callable
from typing import Any

import numpy as np
from autograd.tracer import getval

from harness.ops.definition import ANY_DTYPE, NUMBERS, Convention, Tensor, Types, operator
from harness.ops.numerics.axes import SCALAR_AS_VECTOR, Axis, shape_of_reduction

_AS_NUMBERS = Convention(
    "truth_as_numbers", "True and false come as 1 and 0 in the data's dtype. The binding converts them."
)
_PREDICATE: dict[str, Any] = {"elementwise": True, "dtypes": ("bool",), "exact": True, "conventions": [_AS_NUMBERS]}


def _define_binary(function: np.ufunc) -> None:
    @operator(function.__name__, kinds=ANY_DTYPE, **_PREDICATE)
    def reference(a: Tensor, b: Tensor) -> Tensor:
        return function(getval(a), getval(b))


def _define_unary(function: Callable[[np.ndarray], Any], kinds: tuple[str, ...] = ANY_DTYPE) -> None:
    @operator(function.__name__, kinds=kinds, **_PREDICATE)
    def reference(x: Tensor) -> Tensor:
        return function(getval(x))


for _comparison in (np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal):
    _define_binary(_comparison)
for _connective in (np.logical_and, np.logical_or, np.logical_xor):
    _define_binary(_connective)
for _test in (np.logical_not, np.isnan, np.isinf, np.isfinite):
    _define_unary(_test)
_define_unary(np.signbit, NUMBERS)


def _truth_dtypes(call: Types) -> tuple[str, ...]:
    """torch documents that uint8, its mask type of old, stays uint8."""
    return ("bool", "uint8") if call.promoted == "uint8" else ("bool",)


_QUANTIFIER: dict[str, Any] = {
    "shape": shape_of_reduction,
    "kinds": ANY_DTYPE,
    "dtypes": _truth_dtypes,
    "exact": True,
    "alternatives": [SCALAR_AS_VECTOR],
}


@operator("any", **_QUANTIFIER)
def any_(x: Tensor, *, axis: Axis = None, keepdims: bool = False) -> Tensor:
    return np.any(getval(x), axis, keepdims=keepdims)


@operator("all", **_QUANTIFIER)
def all_(x: Tensor, *, axis: Axis = None, keepdims: bool = False) -> Tensor:
    return np.all(getval(x), axis, keepdims=keepdims)
