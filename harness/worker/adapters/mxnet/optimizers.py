"""One step of an optimiser, from a given state."""

from __future__ import annotations

from typing import Any

import mxnet as mx

from harness.worker.adapter import Native
from harness.worker.adapters.mxnet import adapter, bind

adapter.lacks("adamw_step", why="MXNet has no AdamW optimiser, and its kernel leaves the correction of the bias out")

_PLAIN = {"maximize": False, "fused": False}


def _step(optimizer: Any, x: Native, grad: Native, state: Any) -> Native:
    with mx.autograd.pause():
        parameter = x.copy()
        optimizer.update(0, parameter, grad, state)
    return parameter


@bind("sgd_step", "mxnet.optimizer.SGD", conventions=["velocity"], only={"dampening": 0, **_PLAIN})
def sgd_step(
    x: Native,
    grad: Native,
    momentum_buffer: Native,
    lr: float,
    momentum: float,
    weight_decay: float,
    nesterov: bool,
    **_: Any,
) -> Native:
    optimizer = (mx.optimizer.NAG if nesterov else mx.optimizer.SGD)(momentum, learning_rate=lr, wd=weight_decay)
    return _step(optimizer, x, grad, momentum_buffer if momentum else None), momentum_buffer


@bind("adam_step", "mxnet.optimizer.Adam", conventions=["eps_hat"], only=_PLAIN)
def adam_step(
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
    optimizer = mx.optimizer.Adam(lr, *betas, eps, wd=weight_decay, begin_num_update=step - 1)
    return _step(optimizer, x, grad, (exp_avg, exp_avg_sq)), exp_avg, exp_avg_sq
