"""Batch norm and its relatives."""

from __future__ import annotations

import jax

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.jax import adapter, bind
from harness.worker.arguments import Axis

adapter.lacks("batch_norm", why="JAX has no batch norm; Flax builds one from other operators")

adapter.lacks("rms_norm", "group_norm", "instance_norm", "l2_normalize", why="JAX leaves this normalisation to Flax")


@bind("layer_norm", "jax.nn.standardize")
def layer_norm(x: Native, gamma: Native, beta: Native, axis: Axis, eps: float) -> Native:
    if gamma is not None or beta is not None:
        raise Unsupported("jax.nn.standardize has no gamma or beta")
    return jax.nn.standardize(x, axis, epsilon=eps)
