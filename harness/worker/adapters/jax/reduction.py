from __future__ import annotations

import jax
import jax.numpy as jnp

from harness.worker.adapter import Native
from harness.worker.adapters.jax import bind


@bind("sum", "jax.numpy.sum")
def sum_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return jnp.sum(x, axis, keepdims=keepdims)


@bind("mean", "jax.numpy.mean")
def mean(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return jnp.mean(x, axis, keepdims=keepdims)


@bind("prod", "jax.numpy.prod")
def prod(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return jnp.prod(x, axis, keepdims=keepdims)


@bind("max", "jax.numpy.max")
def max_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return jnp.max(x, axis, keepdims=keepdims)


@bind("min", "jax.numpy.min")
def min_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return jnp.min(x, axis, keepdims=keepdims)


@bind("argmax", "jax.numpy.argmax")
def argmax(x: Native, axis: int | None, keepdims: bool) -> Native:
    return jnp.argmax(x, axis, keepdims=keepdims)


@bind("argmin", "jax.numpy.argmin")
def argmin(x: Native, axis: int | None, keepdims: bool) -> Native:
    return jnp.argmin(x, axis, keepdims=keepdims)


@bind("var", "jax.numpy.var")
def var(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool, correction: float) -> Native:
    return jnp.var(x, axis, keepdims=keepdims, correction=correction)


@bind("std", "jax.numpy.std")
def std(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool, correction: float) -> Native:
    return jnp.std(x, axis, keepdims=keepdims, correction=correction)


@bind("norm", "jax.numpy.linalg.vector_norm")
def norm(x: Native, ord: float, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return jnp.linalg.vector_norm(x, axis=axis, keepdims=keepdims, ord=ord)


@bind("logsumexp", "jax.nn.logsumexp")
def logsumexp(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return jax.nn.logsumexp(x, axis, keepdims=keepdims)


@bind("cumsum", "jax.numpy.cumsum")
def cumsum(x: Native, axis: int | None) -> Native:
    return jnp.cumsum(x, axis)


@bind("cumprod", "jax.numpy.cumprod")
def cumprod(x: Native, axis: int | None) -> Native:
    return jnp.cumprod(x, axis)
