from __future__ import annotations

import jax
import jax.numpy as jnp
import jax.scipy.special

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.jax import bind


@bind("relu", "jax.nn.relu")
def relu(x: Native) -> Native:
    return jax.nn.relu(x)


@bind("relu6", "jax.nn.relu6")
def relu6(x: Native) -> Native:
    return jax.nn.relu6(x)


@bind("leaky_relu", "jax.nn.leaky_relu")
def leaky_relu(x: Native, negative_slope: float) -> Native:
    return jax.nn.leaky_relu(x, negative_slope)


@bind("elu", "jax.nn.elu")
def elu(x: Native, alpha: float) -> Native:
    return jax.nn.elu(x, alpha)


@bind("selu", "jax.nn.selu")
def selu(x: Native) -> Native:
    return jax.nn.selu(x)


@bind("celu", "jax.nn.celu")
def celu(x: Native, alpha: float) -> Native:
    return jax.nn.celu(x, alpha)


@bind("hardsigmoid", "jax.nn.hard_sigmoid")
def hardsigmoid(x: Native) -> Native:
    return jax.nn.hard_sigmoid(x)


@bind("hardswish", "jax.nn.hard_swish")
def hardswish(x: Native) -> Native:
    return jax.nn.hard_swish(x)


@bind("hardtanh", "jax.nn.hard_tanh")
def hardtanh(x: Native, min_val: float, max_val: float) -> Native:
    if (min_val, max_val) != (-1, 1):
        raise Unsupported("jax.nn.hard_tanh has no min_val or max_val")
    return jax.nn.hard_tanh(x)


@bind("clip", "jax.numpy.clip")
def clip(x: Native, min: float | None, max: float | None) -> Native:
    return jnp.clip(x, min, max)


@bind("sigmoid", "jax.nn.sigmoid")
def sigmoid(x: Native) -> Native:
    return jax.nn.sigmoid(x)


@bind("log_sigmoid", "jax.nn.log_sigmoid")
def log_sigmoid(x: Native) -> Native:
    return jax.nn.log_sigmoid(x)


@bind("softplus", "jax.nn.softplus")
def softplus(x: Native, beta: float) -> Native:
    if beta != 1:
        raise Unsupported("jax.nn.softplus has no beta")
    return jax.nn.softplus(x)


@bind("tanh", "jax.numpy.tanh")
def tanh(x: Native) -> Native:
    return jnp.tanh(x)


@bind("softsign", "jax.nn.soft_sign")
def softsign(x: Native) -> Native:
    return jax.nn.soft_sign(x)


@bind("silu", "jax.nn.silu")
def silu(x: Native) -> Native:
    return jax.nn.silu(x)


@bind("mish", "jax.nn.mish")
def mish(x: Native) -> Native:
    return jax.nn.mish(x)


@bind("gelu", "jax.nn.gelu")
def gelu(x: Native, approximate: str) -> Native:
    return jax.nn.gelu(x, approximate == "tanh")
