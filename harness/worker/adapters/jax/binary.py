from __future__ import annotations

import jax
import jax.numpy as jnp

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.jax import bind


@bind("add", "jax.numpy.add")
def add(a: Native, b: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("jax.numpy.add has no alpha")
    return jnp.add(a, b)


@bind("subtract", "jax.numpy.subtract")
def subtract(a: Native, b: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("jax.numpy.subtract has no alpha")
    return jnp.subtract(a, b)


@bind("multiply", "jax.numpy.multiply")
def multiply(a: Native, b: Native) -> Native:
    return jnp.multiply(a, b)


@bind("divide", "jax.numpy.divide")
def divide(a: Native, b: Native) -> Native:
    return jnp.divide(a, b)


@bind("floor_divide", "jax.numpy.floor_divide")
def floor_divide(a: Native, b: Native) -> Native:
    return jnp.floor_divide(a, b)


@bind("remainder", "jax.numpy.remainder")
def remainder(a: Native, b: Native) -> Native:
    return jnp.remainder(a, b)


@bind("pow", "jax.numpy.power")
def power(a: Native, b: Native) -> Native:
    return jnp.power(a, b)


@bind("maximum", "jax.numpy.maximum")
def maximum(a: Native, b: Native) -> Native:
    return jnp.maximum(a, b)


@bind("minimum", "jax.numpy.minimum")
def minimum(a: Native, b: Native) -> Native:
    return jnp.minimum(a, b)


@bind("atan2", "jax.numpy.arctan2")
def atan2(a: Native, b: Native) -> Native:
    return jnp.arctan2(a, b)


@bind("hypot", "jax.numpy.hypot")
def hypot(a: Native, b: Native) -> Native:
    return jnp.hypot(a, b)


@bind("logaddexp", "jax.numpy.logaddexp")
def logaddexp(a: Native, b: Native) -> Native:
    return jnp.logaddexp(a, b)


@bind("where", "jax.numpy.where")
def where(condition: Native, a: Native, b: Native) -> Native:
    return jnp.where(condition, a, b)


@bind("prelu", "jax.nn.leaky_relu")
def prelu(x: Native, weight: Native) -> Native:
    per_channel = (weight.size,) + (1,) * (x.ndim - 2) if x.ndim else ()
    return jax.nn.leaky_relu(x, weight.reshape(per_channel))
