from __future__ import annotations

import jax

from harness.worker.adapter import Native
from harness.worker.adapters.jax import bind


@bind("softmax", "jax.nn.softmax")
def softmax(x: Native, axis: int) -> Native:
    return jax.nn.softmax(x, axis)


@bind("log_softmax", "jax.nn.log_softmax")
def log_softmax(x: Native, axis: int) -> Native:
    return jax.nn.log_softmax(x, axis)
