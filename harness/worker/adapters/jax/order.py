"""Order and sets, and the reductions that skip elements."""

from __future__ import annotations

import jax
import jax.numpy as jnp

from harness.protocol.dtypes import FLOATS
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.jax import bind
from harness.worker.adapters.jax.common import table

table(
    argsort="jnp.argsort(x, axis, stable=stable, descending=descending)",
    quantile="jnp.quantile(x, q, axis, method=interpolation, keepdims=keepdims)",
    unique="jnp.unique(x, return_inverse=return_inverse, return_counts=return_counts, equal_nan=False)",
    bincount="jnp.bincount(x, weights, minlength)",
    nonzero="jnp.argwhere(x)",
    nansum="jnp.nansum(x, axis, keepdims=keepdims)",
    nanmean="jnp.nanmean(x, axis, keepdims=keepdims)",
    count_nonzero="jnp.count_nonzero(x, axis, keepdims)",
    kthvalue=None,
)
table(conventions=["values_only"], sort="jnp.sort(x, axis, stable=stable, descending=descending)")
table(only={"largest": True}, topk="jax.lax.top_k(x, k, axis=axis)")
table(
    when=lambda call: call.dtype in FLOATS,  # of integers it is a float
    conventions=["values_only", "mean_of_middles"],
    median="jnp.median(x, axis, keepdims=keepdims)",
)
# These take no negative axis. One that is out of range stays so.
table(
    conventions=["values_only"],
    missing=[r"does not accept dtype bool"],
    cummax="jax.lax.cummax(x, axis + x.ndim if axis < 0 else axis)",
    cummin="jax.lax.cummin(x, axis + x.ndim if axis < 0 else axis)",
)


@bind("logcumsumexp", "jax.lax.cumlogsumexp")
def logcumsumexp(x: Native, axis: int | None) -> Native:
    if axis is None:
        return jax.lax.cumlogsumexp(x.ravel())
    return jax.lax.cumlogsumexp(x, axis + x.ndim if axis < 0 else axis)


@bind("searchsorted", "jax.numpy.searchsorted")
def searchsorted(sorted_sequence: Native, x: Native, right: bool) -> Native:
    if sorted_sequence.ndim > 1:
        raise Unsupported("jax.numpy.searchsorted searches one sequence")
    return jnp.searchsorted(sorted_sequence, x, "right" if right else "left")
