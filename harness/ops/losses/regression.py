"""Losses that compare x with a target of numbers, element by element."""

from collections.abc import Callable
from typing import Any, Literal

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from harness.ops.alternatives import REFUSES_EMPTY_STATISTICS
from harness.ops.definition import (
    Alternative,
    Constant,
    Convention,
    Outputs,
    Shape,
    Shapes,
    Tensor,
    broadcast_shape,
    operator,
    require,
)
from harness.ops.losses.parts import ZERO_TIMES_INFINITY, Reduction, loss_shape, mean_of_nothing, reduced, weighted
from harness.ops.numerics.allowances import kept_where
from harness.ops.numerics.calls import has_empty_input, values_of
from harness.ops.numerics.partials import undefined_at
from harness.ops.pointwise import above, below, log1p_exp, logistic, select, with_derivatives
from harness.ops.sums import spread
from harness.protocol.calls import Call

_sigmoid = with_derivatives(logistic, lambda x: logistic(x) * logistic(-x))
_softplus = with_derivatives(log1p_exp, logistic)
# The identity, whose slope is NaN at an infinity: no gradient is defined there.
_smooth_where_finite = with_derivatives(lambda x: x, lambda x: 1 + 0 * x, lambda x: 0 * x)
# Zero at zero, where it is multiplied by zero. Its slopes stay infinite there, as that of t log t is.
_log_of_probability = with_derivatives(lambda t: np.log(np.where(t == 0, 1, t)), lambda t: 1 / t, lambda t: -1 / t / t)


def _shape(call: Shapes) -> Shape:
    return loss_shape(broadcast_shape(call), call.reduction)


def _huber_shape(call: Shapes) -> Shape:
    require(call.delta > 0, "delta", "delta must be positive")
    return _shape(call)


def _bce_shape(call: Shapes) -> Shape:
    require(call.target == call.x, "target", f"target needs the shape {list(call.x)}, not {list(call.target)}")
    for name in call.input_names[2:]:
        fits = broadcast_shape(Shapes(**vars(call) | {"input_names": ("x", name)})) == call.x
        require(fits, name, f"{name} must broadcast to the shape of x")
    return _shape(call)


def _together(x: Tensor, target: Tensor) -> tuple[Tensor, Tensor]:
    shape = np.broadcast_shapes(x.shape, target.shape)
    return spread(x, shape), spread(target, shape)


def _difference(x: Tensor, target: Tensor) -> Tensor:
    return _smooth_where_finite(anp.subtract(*_together(x, target)))


@primitive
def _bce(x: Tensor, target: Tensor, pos_weight: Constant) -> Tensor:
    losses = weighted(target * pos_weight, _softplus(-x)) + weighted(1 - target, _softplus(x))
    infinite = np.isinf(target)  # the loss is linear in the target
    return np.where(infinite, target * _bce_slope_in_target(x, pos_weight), losses) if infinite.any() else losses


def _bce_slope_in_target(x: Tensor, pos_weight: Constant) -> Tensor:
    """pos_weight * softplus(-x) - softplus(x), without its cancellation near zero."""
    negative = getval(x) < 0
    return (pos_weight - 1) * _softplus(select(negative, x, -x)) - select(negative, pos_weight * x, x)


defvjp(
    _bce,
    lambda _, x, target, pos_weight: lambda g: g * ((1 - target) * _sigmoid(x) - target * pos_weight * _sigmoid(-x)),
    lambda _, x, target, pos_weight: lambda g: g * _bce_slope_in_target(x, pos_weight),
)


def _with_constant_target(reference: Callable[..., Outputs], target: Tensor, **arguments: Any) -> Outputs:
    return reference(target=getval(target), **arguments)


def _divided_by_delta(reference: Callable[..., Outputs], **arguments: Any) -> Outputs:
    return {"y": reference(**arguments)["y"] / arguments["delta"]}


CONSTANT_TARGET = Convention("constant_target", "The target is a label, and gets no gradient.", _with_constant_target)
ALTERNATIVES = (REFUSES_EMPTY_STATISTICS, mean_of_nothing(has_empty_input))


@operator(shape=_shape, alternatives=ALTERNATIVES)
def mse_loss(x: Tensor, target: Tensor, *, reduction: Reduction = "mean") -> Tensor:
    difference = _difference(x, target)
    return reduced(difference * difference, reduction)


@operator(shape=_shape, alternatives=ALTERNATIVES)
def l1_loss(x: Tensor, target: Tensor, *, reduction: Reduction = "mean") -> Tensor:
    difference = _difference(x, target)
    return reduced(select(below(difference, 0), -difference, difference), reduction)


@operator(
    shape=_huber_shape,
    conventions=[Convention("divided_by_delta", "The loss is divided by delta, as smooth L1 is.", _divided_by_delta)],
    alternatives=(
        *ALTERNATIVES,
        Alternative(
            "takes_any_delta",
            "The formula can be evaluated with any delta, so a kernel need not check its sign.",
            accepts=True,
            when=lambda call: call.attrs["delta"] <= 0,
        ),
    ),
)
def huber_loss(x: Tensor, target: Tensor, *, reduction: Reduction = "mean", delta: float = 1.0) -> Tensor:
    difference = _difference(x, target)
    far = above(np.abs(getval(difference)), delta)
    near = select(far, 0, difference)
    distance = difference * np.sign(getval(difference))
    return reduced(select(far, delta * (distance - delta / 2), near * near / 2), reduction)


@operator(
    shape=_bce_shape,
    conventions=[CONSTANT_TARGET],
    alternatives=(*ALTERNATIVES, ZERO_TIMES_INFINITY),
)
def bce_with_logits(
    x: Tensor, target: Tensor, weight: Constant = None, pos_weight: Constant = None, *, reduction: Reduction = "mean"
) -> Tensor:
    losses = _bce(x, target, 1 if pos_weight is None else pos_weight)
    return reduced(losses if weight is None else losses * weight, reduction)


@operator(shape=_shape, conventions=[CONSTANT_TARGET], alternatives=(*ALTERNATIVES, ZERO_TIMES_INFINITY))
def kl_div(
    x: Tensor, target: Tensor, *, reduction: Literal[Reduction, "batchmean"] = "mean", log_target: bool = False
) -> Tensor:
    """x holds log-probabilities."""
    x, target = _together(x, target)
    probability, logarithm = (anp.exp(target), target) if log_target else (target, _log_of_probability(target))
    return reduced(weighted(probability, logarithm - x), reduction)


def _smooth_l1_shape(call: Shapes) -> Shape:
    require(call.beta >= 0, "beta", "beta must not be negative")
    return _shape(call)


@operator(
    shape=_smooth_l1_shape,
    alternatives=(
        *ALTERNATIVES,
        Alternative(
            "takes_any_beta",
            "The formula can be evaluated with any beta, so a kernel need not check its sign.",
            accepts=True,
            when=lambda call: call.attrs["beta"] < 0,
        ),
    ),
)
def smooth_l1_loss(x: Tensor, target: Tensor, *, reduction: Reduction = "mean", beta: float = 1.0) -> Tensor:
    if not beta:
        return l1_loss(x, target, reduction=reduction)
    return huber_loss(x, target, reduction=reduction, delta=beta) / beta


def _floored_log(probability: np.ndarray, logarithm: Callable[[Tensor], Tensor], x: Tensor) -> Tensor:
    """The logarithm of that probability, which x gives, but no less than -100."""
    floored = (probability >= 0) & (probability < np.exp(-100.0))
    return select(floored, -100, logarithm(select(floored, 0.5, x)))


def _is_no_probability(call: Call) -> bool:
    return not all(((values >= 0) & (values <= 1)).all() for values in (values_of(call, n) for n in ("x", "target")))


@operator(
    shape=_bce_shape,
    conventions=[CONSTANT_TARGET],
    alternatives=(
        *ALTERNATIVES,
        Alternative("refuses_no_probability", "x and target lie between 0 and 1.", True, when=_is_no_probability),
    ),
)
def binary_cross_entropy(
    x: Tensor, target: Tensor, weight: Constant = None, *, reduction: Reduction = "mean"
) -> Tensor:
    x = kept_where(getval(x) == 1, x)
    values = getval(x)
    x = undefined_at((values == 0) | (values == 1), x)
    log_yes, log_no = _floored_log(values, anp.log, x), _floored_log(1 - values, lambda x: anp.log1p(-x), x)
    losses = -target * log_yes - (1 - target) * log_no
    return reduced(losses if weight is None else losses * weight, reduction)
