from __future__ import annotations

import jax.numpy as jnp

from harness.worker.adapter import Native
from harness.worker.adapters.jax import adapter, bind

adapter.lacks("linear", why="JAX has no linear layer; Flax builds one from matmul and add")


@bind("matmul", "jax.numpy.matmul")
def matmul(a: Native, b: Native) -> Native:
    return jnp.matmul(a, b)
