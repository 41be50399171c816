"""Indexing."""

from __future__ import annotations

from typing import Any

from harness.worker.adapter import Native
from harness.worker.adapters.jax import bind
from harness.worker.adapters.jax.common import table
from harness.worker.index_conditions import has_coordinates, has_index_vector, has_one_shape, spans_other_axes
from harness.worker.subscripts import along, coordinates, subscript

table(when=spans_other_axes, gather="jnp.take_along_axis(x, index, axis)")
table(when=has_index_vector, index_select="jnp.take(x, index, axis)")
table(masked_fill="jnp.where(mask, jnp.full((), value, x.dtype), x)", embedding_bag=None)


@bind("masked_select", "jax.Array.__getitem__", when=has_one_shape)
def masked_select(x: Native, mask: Native) -> Native:
    return x[mask]


@bind("index", "jax.Array.__getitem__")
def subscripted(x: Native, index: Native, index1: Native, index2: Native, index3: Native, axis: Any) -> Native:
    return x[subscript(x.ndim, axis, index, index1, index2, index3)]


@bind("index_put", "jax.Array.at")
def index_put(
    x: Native,
    index: Native,
    values: Native,
    index1: Native,
    index2: Native,
    index3: Native,
    axis: Any,
    accumulate: bool,
) -> Native:
    places = x.at[subscript(x.ndim, axis, index, index1, index2, index3)]
    return places.add(values) if accumulate else places.set(values)


@bind("index_add", "jax.Array.at", when=has_index_vector, only={"alpha": 1})
def index_add(x: Native, index: Native, source: Native, axis: int, alpha: float) -> Native:
    return x.at[along(axis, x.ndim, index)].add(source)


@bind("scatter", "jax.Array.at", when=has_coordinates)
def scatter(x: Native, index: Native, src: Native, axis: int) -> Native:
    return x.at[tuple(coordinates(index, axis))].set(src)


@bind("scatter_add", "jax.Array.at", when=has_coordinates)
def scatter_add(x: Native, index: Native, src: Native, axis: int) -> Native:
    return x.at[tuple(coordinates(index, axis))].add(src)


@bind(
    "scatter_reduce",
    "jax.Array.at",
    when=lambda call: has_coordinates(call) and call.attrs["reduce"] != "mean",
    only={"include_self": True},
    missing=[r"scatter_mul gradients are only implemented if `unique_indices=True`"],
)
def scatter_reduce(x: Native, index: Native, src: Native, reduce: str, axis: int, include_self: bool) -> Native:
    method = {"sum": "add", "prod": "multiply", "amax": "max", "amin": "min"}[reduce]
    return getattr(x.at[tuple(coordinates(index, axis))], method)(src)
