from __future__ import annotations

import jax

from harness.worker.adapter import Native
from harness.worker.adapters.jax import bind


@bind("relu", "jax.nn.relu")
def relu(x: Native) -> Native:
    return jax.nn.relu(x)


@bind("elu", "jax.nn.elu")
def elu(x: Native, alpha: float) -> Native:
    return jax.nn.elu(x, alpha)
