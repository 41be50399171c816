"""One step of a Keras optimiser, from a given state."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from harness.worker.adapter import Native
from harness.worker.adapters.tensorflow import bind

_PLAIN = {"maximize": False, "fused": False}
_COUPLED = {"weight_decay": 0}  # Keras's shrinks the parameter, as AdamW's does


def _step(optimizer: Any, x: Native, grad: Native, state: list[Native], step: int = 1) -> list[Native]:
    """The next parameter, then the next state."""
    parameter = tf.Variable(x)
    optimizer.build([parameter])
    optimizer.iterations.assign(step - 1)
    slots = optimizer.variables[len(optimizer.variables) - len(state) :]
    for slot, values in zip(slots, state):
        slot.assign(values)
    optimizer.apply_gradients([(grad, parameter)])
    return [tf.convert_to_tensor(one) for one in (parameter, *slots)]


@bind("sgd_step", "tf.keras.optimizers.SGD", conventions=["velocity"], only={"dampening": 0, **_COUPLED, **_PLAIN})
def sgd_step(
    x: Native, grad: Native, momentum_buffer: Native, lr: float, momentum: float, nesterov: bool, **_: Any
) -> Native:
    optimizer = tf.keras.optimizers.SGD(lr, momentum, nesterov)
    if momentum:
        return _step(optimizer, x, grad, [momentum_buffer])
    return _step(optimizer, x, grad, [])[0], momentum_buffer


@bind("adam_step", "tf.keras.optimizers.Adam", conventions=["eps_hat"], only={**_COUPLED, **_PLAIN})
def adam_step(
    x: Native, grad: Native, exp_avg: Native, exp_avg_sq: Native, step: int, lr: float, betas: Any, eps: float, **_: Any
) -> Native:
    return _step(tf.keras.optimizers.Adam(lr, *betas, eps), x, grad, [exp_avg, exp_avg_sq], step)


@bind("adamw_step", "tf.keras.optimizers.AdamW", conventions=["eps_hat"], only=_PLAIN)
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
    return _step(tf.keras.optimizers.AdamW(lr, weight_decay, *betas, eps), x, grad, [exp_avg, exp_avg_sq], step)
