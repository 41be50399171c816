"""One step of an optimiser, from a given state."""

from __future__ import annotations

from typing import Any

import paddle

from harness.worker.adapter import Native
from harness.worker.adapters.paddle import bind
from harness.worker.passes import copied_whole

_PLAIN = {"maximize": False, "fused": False}


def _step(kind: Any, x: Native, grad: Native, state: dict[str, Native], **settings: Any) -> list[Native]:
    """The next parameter, then the next state."""
    parameter = paddle.create_parameter(x.shape, x.dtype, default_initializer=paddle.nn.initializer.Constant())
    parameter.set_value(x)
    parameter.grad = grad.clone()  # to which Paddle adds the weight decay
    return _stepped(kind(parameters=[parameter], **settings), parameter, state)


@copied_whole
def _stepped(optimizer: Any, parameter: Native, state: dict[str, Native]) -> list[Native]:
    """The keys of the state follow the parameter's name, which depends on the calls before."""
    named = {f"{parameter.name}_{name}_0": one for name, one in state.items()}
    optimizer.set_state_dict(named)
    optimizer.step()
    return [parameter.detach(), *(optimizer.state_dict()[name] for name in named)]


@bind("sgd_step", "paddle.optimizer.SGD", only={"dampening": 0, "nesterov": False, **_PLAIN})
def sgd_step(x: Native, grad: Native, momentum_buffer: Native, lr: float, weight_decay: float, **_: Any) -> Native:
    return _step(paddle.optimizer.SGD, x, grad, {}, learning_rate=lr, weight_decay=weight_decay or None)[
        0
    ], momentum_buffer


@bind(
    "sgd_step", "paddle.optimizer.Momentum", when=lambda call: call.attrs["momentum"], only={"dampening": 0, **_PLAIN}
)
def momentum_step(
    x: Native,
    grad: Native,
    momentum_buffer: Native,
    lr: float,
    momentum: float,
    weight_decay: float,
    nesterov: bool,
    **_: Any,
) -> Native:
    settings = {
        "learning_rate": lr,
        "momentum": momentum,
        "weight_decay": weight_decay or None,
        "use_nesterov": nesterov,
    }
    return _step(paddle.optimizer.Momentum, x, grad, {"velocity": momentum_buffer}, **settings)


def _adam(
    kind: Any,
    x: Native,
    grad: Native,
    exp_avg: Native,
    exp_avg_sq: Native,
    step: int,
    lr: float,
    betas: Any,
    eps: float,
    weight_decay: float,
    **_: Any,
) -> Native:
    state = {"moment1": exp_avg, "moment2": exp_avg_sq}
    state.update({f"beta{n}_pow_acc": paddle.full([1], beta**step, exp_avg.dtype) for n, beta in enumerate(betas, 1)})
    settings = {"learning_rate": lr, "beta1": betas[0], "beta2": betas[1], "epsilon": eps, "weight_decay": weight_decay}
    return _step(kind, x, grad, state, **settings)[:3]


_MOMENTS = ["exp_avg", "exp_avg_sq"]


@bind("adam_step", "paddle.optimizer.Adam", only=_PLAIN, float32_inputs=_MOMENTS)
def adam_step(**arguments: Any) -> Native:
    return _adam(paddle.optimizer.Adam, **arguments)


@bind("adamw_step", "paddle.optimizer.AdamW", only=_PLAIN, float32_inputs=_MOMENTS)
def adamw_step(**arguments: Any) -> Native:
    return _adam(paddle.optimizer.AdamW, **arguments)
