"""The one normalisation of JAX's own. It goes before Flax's for the calls that it can take."""

from __future__ import annotations

import jax

from harness.worker.adapter import Native
from harness.worker.adapters.jax import bind
from harness.worker.arguments import Axis


@bind("layer_norm", "jax.nn.standardize", when=lambda call: not (call.inputs["gamma"] or call.inputs["beta"]))
def layer_norm(x: Native, gamma: Native, beta: Native, axis: Axis, eps: float) -> Native:
    return jax.nn.standardize(x, axis, epsilon=eps)
