"""Reductions and softmax."""

from __future__ import annotations

from harness.worker.adapters.jax.common import table
from harness.worker.conditions import has_dtype

table(
    sum="jnp.sum(x, axis, keepdims=keepdims)",
    mean="jnp.mean(x, axis, keepdims=keepdims)",
    prod="jnp.prod(x, axis, keepdims=keepdims)",
    max="jnp.max(x, axis, keepdims=keepdims)",
    min="jnp.min(x, axis, keepdims=keepdims)",
    argmax="jnp.argmax(x, axis, keepdims=keepdims)",
    argmin="jnp.argmin(x, axis, keepdims=keepdims)",
    var="jnp.var(x, axis, keepdims=keepdims, correction=correction)",
    std="jnp.std(x, axis, keepdims=keepdims, correction=correction)",
    norm="jnp.linalg.vector_norm(x, axis=axis, keepdims=keepdims, ord=ord)",
    logsumexp="jax.nn.logsumexp(x, axis, keepdims=keepdims)",
)
table(conventions=["keeps_integer_dtype"], cumsum="jnp.cumsum(x, axis)", cumprod="jnp.cumprod(x, axis)")
table(softmax="jax.nn.softmax(x, axis)", log_softmax="jax.nn.log_softmax(x, axis)")
table(
    when=has_dtype("uint8"),
    conventions=["unsigned_result"],
    sum="jnp.sum(x, axis, keepdims=keepdims).view('int64')",
    prod="jnp.prod(x, axis, keepdims=keepdims).view('int64')",
)
