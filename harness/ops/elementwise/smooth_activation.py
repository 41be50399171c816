"""Smooth activations. Each derivative is written out, since the chain rule cancels where they saturate.

At an infinite input the value is the limit.
"""

import math
from collections.abc import Callable
from typing import Any, Literal

import numpy as np
from autograd.tracer import getval

from harness.ops.definition import Alternative, Convention, Shape, Shapes, Tensor, operator, require
from harness.ops.numerics.partials import undefined_at
from harness.ops.pointwise import decided, log1p_exp, logistic, select, special, with_derivatives

Array = np.ndarray


def _bell(x: Array) -> Array:
    """The logistic function's slope."""
    small = np.exp(-np.abs(x))
    return small / (1 + small) ** 2


def _bell_slope(x: Array) -> Array:
    return -_bell(x) * np.tanh(x / 2)


def _sech_squared(x: Array) -> Array:
    return 4 * _bell(2 * x)


def _gated(gate: Any, slope: Any, curvature: Any) -> Any:
    """x * gate(x), from the gate and its derivatives."""
    return with_derivatives(
        lambda x: np.where(x == -np.inf, 0, x) * gate(x),
        lambda x: gate(x) + x * slope(x),
        lambda x: 2 * slope(x) + x * curvature(x),
    )


def normal_density(x: Array) -> Array:
    return np.exp(-x * x / 2) / math.sqrt(2 * math.pi)


def _tanh_gelu(two_over_pi: float, coefficient: float) -> Callable[[Tensor], Tensor]:
    # The approximation's gate, (1 + tanh(u)) / 2, is the logistic function of 2u = linear * x + cubic * x**3.
    linear = 2 * math.sqrt(two_over_pi)
    cubic = coefficient * linear

    def inner(x: Array) -> Array:
        return x * (linear + cubic * x * x)

    def slope(x: Array) -> Array:
        return linear + 3 * cubic * x * x

    return _gated(
        lambda x: logistic(inner(x)),
        lambda x: _bell(inner(x)) * slope(x),
        lambda x: _bell_slope(inner(x)) * slope(x) ** 2 + _bell(inner(x)) * 6 * cubic * x,
    )


def _mish_gate(x: Array) -> Array:
    return np.tanh(log1p_exp(x))


def _mish_gate_slope(x: Array) -> Array:
    return _sech_squared(log1p_exp(x)) * logistic(x)


_sigmoid = with_derivatives(logistic, _bell, _bell_slope)
_softplus = with_derivatives(log1p_exp, logistic, _bell)
_tanh = with_derivatives(np.tanh, _sech_squared, lambda x: -2 * np.tanh(x) * _sech_squared(x))
_softsign = with_derivatives(
    lambda x: np.where(np.isinf(x), np.sign(x), x / (1 + np.abs(x))),
    lambda x: (1 + np.abs(x)) ** -2,
    lambda x: -2 * (x / np.abs(x)) * (1 + np.abs(x)) ** -3,  # NaN at 0, where it jumps
)
_silu = _gated(logistic, _bell, _bell_slope)
_mish = _gated(
    _mish_gate, _mish_gate_slope, lambda x: _mish_gate_slope(x) * (logistic(-x) - 2 * _mish_gate(x) * logistic(x))
)
_GELU_CONSTANTS = (2 / math.pi, 0.044715)
_GELU = {
    "none": _gated(lambda x: special("ndtr", x), normal_density, lambda x: -x * normal_density(x)),
    "tanh": _tanh_gelu(*_GELU_CONSTANTS),
}


@operator(elementwise=True)
def sigmoid(x: Tensor) -> Tensor:
    return _sigmoid(x)


@operator(elementwise=True)
def log_sigmoid(x: Tensor) -> Tensor:
    return -_softplus(-x)


def _softplus_shape(call: Shapes) -> Shape:
    require(call.beta != 0, "beta", "softplus divides by beta, which must not be 0")
    return call.x


@operator(
    elementwise=True,
    shape=_softplus_shape,
    alternatives=[Alternative("divides_by_zero", "Dividing by a beta of 0 need not raise.", accepts=True)],
)
def softplus(x: Tensor, *, beta: float = 1.0, threshold: float | None = None) -> Tensor:
    if threshold is None:
        return _softplus(beta * x) / beta
    linear, at_jump = decided((beta * getval(x) > threshold, beta * getval(x) == threshold))
    x = undefined_at(at_jump, x)
    return select(linear, x, _softplus(beta * x) / beta)


@operator(elementwise=True, signed_zero=True)
def tanh(x: Tensor) -> Tensor:
    return _tanh(x)


@operator(elementwise=True)
def softsign(x: Tensor) -> Tensor:
    return _softsign(x)


@operator(elementwise=True)
def silu(x: Tensor) -> Tensor:
    return _silu(x)


@operator(elementwise=True)
def mish(x: Tensor) -> Tensor:
    return _mish(x)


_gelu_of_float32_constants = _tanh_gelu(*np.array(_GELU_CONSTANTS, np.float32).tolist())
_FLOAT32_CONSTANTS = Convention(
    "float32_constants",
    "The model format defines the tanh approximation by a graph whose constants are float32.",
    rewrite=lambda _, x, approximate: {"y": _gelu_of_float32_constants(x)},
    when=lambda call: call.dtype == "float64" and call.attrs["approximate"] == "tanh",
)


@operator(elementwise=True, conventions=[_FLOAT32_CONSTANTS])
def gelu(x: Tensor, *, approximate: Literal["none", "tanh"] = "none") -> Tensor:
    return _GELU[approximate](x)
