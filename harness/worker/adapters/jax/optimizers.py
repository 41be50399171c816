"""One step of an Optax optimiser, from a given state."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp

from harness.worker.adapter import Native
from harness.worker.adapters.jax import bind
from harness.worker.adapters.jax.companions import companion

optax = companion("optax")

_PLAIN = {"maximize": False, "fused": False}


def _step(optimizer: Any, x: Native, grad: Native, coupled_decay: float, **state: Native) -> list[Native]:
    """The next parameter, then the next state."""
    if coupled_decay:
        optimizer = optax.chain(optax.add_decayed_weights(coupled_decay), optimizer)
    move, updated = optimizer.update(grad, optax.tree_utils.tree_set(optimizer.init(x), **state), x)
    return [optax.apply_updates(x, move), *(optax.tree_utils.tree_get(updated, name) for name in state)]


@bind("sgd_step", "optax.sgd", only={"dampening": 0, **_PLAIN})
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
    if momentum:
        return _step(optax.sgd(lr, momentum, nesterov), x, grad, weight_decay, trace=momentum_buffer)
    return _step(optax.sgd(lr, None, nesterov), x, grad, weight_decay)[0], momentum_buffer


@bind("adam_step", "optax.adam", only=_PLAIN)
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
    optimizer = optax.adam(lr, *betas, eps)
    return _step(optimizer, x, grad, weight_decay, mu=exp_avg, nu=exp_avg_sq, count=jnp.int32(step - 1))[:3]


@bind("adamw_step", "optax.adamw", only=_PLAIN)
def adamw_step(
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
    optimizer = optax.adamw(lr, *betas, eps, weight_decay=weight_decay)
    return _step(optimizer, x, grad, 0, mu=exp_avg, nu=exp_avg_sq, count=jnp.int32(step - 1))[:3]
