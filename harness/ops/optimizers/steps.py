"""One step of `torch.optim`'s optimisers. x is the parameter and y its next value; the optimiser's buffers are state.

`fused` chooses a kernel, and changes no value.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np

from harness.ops.definition import Alternative, Convention, Outputs, Shape, Shapes, State, Tensor, operator, require
from harness.ops.pointwise import like
from harness.protocol.dtypes import limits

_NOT_NEGATIVE = ("lr", "momentum", "weight_decay", "eps")


def _shape(call: Shapes) -> Shape:
    for name in call.input_names[1:]:
        require(getattr(call, name) in (None, call.x), name, f"{name} needs the shape of x, {list(call.x)}")
    for name in _NOT_NEGATIVE:
        require(getattr(call, name, 0) >= 0, name, f"{name} must not be negative")
    return tuple(call.x)


def _sgd_shape(call: Shapes) -> Shape:
    fits = not call.nesterov or (call.momentum > 0 and not call.dampening)
    require(fits, "nesterov", "Nesterov's method needs a momentum, and no dampening")
    return _shape(call)


def _adam_shape(call: Shapes) -> Shape:
    require(call.step > 0, "step", "steps count from 1")
    require(all(0 <= beta < 1 for beta in call.betas), "betas", "betas must be at least 0, and below 1")
    return _shape(call)


def _zeros(names: tuple[str, ...], call: Shapes) -> Mapping[str, tuple[Shape, float]]:
    return dict.fromkeys(names, (call.x, 0.0))


def _descent(x: Tensor, grad: Tensor, weight_decay: float, maximize: bool) -> Tensor:
    grad = -grad if maximize else grad
    return grad + weight_decay * x if weight_decay else grad


_TAKES_ANY_SETTING = Alternative(
    "takes_any_setting",
    "The formula can be evaluated with a negative setting, or Nesterov's without a momentum, so none need be checked.",
    accepts=True,
    when=lambda call: (
        any(call.attrs.get(name, 0) < 0 for name in _NOT_NEGATIVE)
        or (call.attrs.get("nesterov", False) and not call.attrs["momentum"])
    ),
)


def _with_velocity(reference: Callable[..., Outputs], momentum_buffer: State, **arguments: Any) -> Outputs:
    x, lr, momentum = arguments["x"], arguments["lr"], arguments["momentum"]
    if not momentum:
        return reference(momentum_buffer=momentum_buffer, **arguments)
    move = -lr * _descent(x, arguments["grad"], arguments["weight_decay"], arguments["maximize"])
    velocity = momentum * momentum_buffer + move
    return {"y": x + (momentum * velocity + move if arguments["nesterov"] else velocity), "momentum_buffer": velocity}


@operator(
    shape=_sgd_shape,
    differentiable=False,
    defaults=partial(_zeros, ("momentum_buffer",)),
    conventions=[Convention("velocity", "The buffer holds the last move: gradients times -lr.", _with_velocity)],
    alternatives=[_TAKES_ANY_SETTING],
)
def sgd_step(
    x: Tensor,
    grad: Tensor,
    momentum_buffer: State = None,
    *,
    lr: float = 1e-3,
    momentum: float = 0.0,
    dampening: float = 0.0,
    weight_decay: float = 0.0,
    nesterov: bool = False,
    maximize: bool = False,
    fused: bool = False,
) -> Outputs:
    direction = _descent(x, grad, weight_decay, maximize)
    if momentum:
        momentum_buffer = momentum * momentum_buffer + (1 - like(x, dampening)) * direction
        direction = direction + momentum * momentum_buffer if nesterov else momentum_buffer
    return {"y": x - lr * direction, "momentum_buffer": momentum_buffer}


def _adam(x: Tensor, grad: Tensor, mean: State, square: State, step: int, lr: float, betas: Any, eps: float) -> Outputs:
    first, second = (like(x, beta) for beta in betas)
    mean, square = first * mean + (1 - first) * grad, second * square + (1 - second) * grad * grad
    with np.errstate(under="ignore"):
        first_share, second_share = 1 - first**step, 1 - second**step
    scale = np.sqrt(square / second_share) + eps
    return {"y": x - lr / first_share * mean / scale, "exp_avg": mean, "exp_avg_sq": square}


def _with_eps_hat(reference: Callable[..., Outputs], eps: float, **arguments: Any) -> Outputs:
    return reference(eps=eps / (1 - arguments["betas"][1] ** arguments["step"]) ** 0.5, **arguments)


_OF_ADAM: dict[str, Any] = {
    "shape": _adam_shape,
    "differentiable": False,
    "defaults": partial(_zeros, ("exp_avg", "exp_avg_sq")),
    "conventions": [Convention("eps_hat", "eps is added before the correction of the bias.", _with_eps_hat)],
    "alternatives": [
        _TAKES_ANY_SETTING,
        Alternative(
            "refuses_lost_eps",
            "An eps that the dtype cannot hold lets a zero gradient divide by zero.",
            raises=True,
            when=lambda call: call.attrs["eps"] < limits(call.dtype).tiny,
        ),
    ],
}


@operator(**_OF_ADAM)
def adam_step(
    x: Tensor,
    grad: Tensor,
    exp_avg: State = None,
    exp_avg_sq: State = None,
    *,
    step: int = 1,
    lr: float = 1e-3,
    betas: tuple[float, float] = (0.9, 0.999),
    eps: float = 1e-8,
    weight_decay: float = 0.0,
    maximize: bool = False,
    fused: bool = False,
) -> Outputs:
    return _adam(x, _descent(x, grad, weight_decay, maximize), exp_avg, exp_avg_sq, step, lr, betas, eps)


@operator(**_OF_ADAM)
def adamw_step(
    x: Tensor,
    grad: Tensor,
    exp_avg: State = None,
    exp_avg_sq: State = None,
    *,
    step: int = 1,
    lr: float = 1e-3,
    betas: tuple[float, float] = (0.9, 0.999),
    eps: float = 1e-8,
    weight_decay: float = 1e-2,
    maximize: bool = False,
    fused: bool = False,
) -> Outputs:
    decayed = x * (1 - lr * weight_decay)
    return _adam(decayed, _descent(x, grad, 0, maximize), exp_avg, exp_avg_sq, step, lr, betas, eps)
