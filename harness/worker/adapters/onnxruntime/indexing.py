"""Indexing."""

from __future__ import annotations

from typing import Any

import numpy as np

from harness.worker.adapter import Native
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.common import table
from harness.worker.adapters.onnxruntime.node import run_node
from harness.worker.index_conditions import (
    has_index_vector,
    has_one_index,
    has_one_shape,
    has_stackable_indices,
    puts_whole_values,
    uses_all_of_src,
)
from harness.worker.subscripts import given, listed

_NO_HALF_REDUCTION = [r"MLFloat16 data type is not supported|data type is not supported with Scatter"]

table(
    gather="run_node('GatherElements', x, index, axis=axis)",
    masked_fill="run_node('Where', mask, np.array(value).astype(x.dtype), x)",
    embedding_bag=None,
)
table(when=has_index_vector, index_select="run_node('Gather', x, index, axis=axis)")
table(when=has_one_shape, masked_select="run_node('Compress', x, mask.ravel())")
table(
    when=uses_all_of_src,
    missing=_NO_HALF_REDUCTION,
    scatter="run_node('ScatterElements', x, index, src, axis=axis)",
    scatter_add="run_node('ScatterElements', x, index, src, axis=axis, reduction='add')",
)
table(
    when=has_index_vector,
    only={"axis": 0, "alpha": 1},
    missing=_NO_HALF_REDUCTION,
    index_add="run_node('ScatterND', x, index[:, None].astype(np.int64), source, reduction='add')",
)


@bind(
    "scatter_reduce",
    "ScatterElements",
    when=lambda call: uses_all_of_src(call) and call.attrs["reduce"] != "mean",
    only={"include_self": True},
    missing=_NO_HALF_REDUCTION,
)
def scatter_reduce(x: Native, index: Native, src: Native, reduce: str, axis: int, include_self: bool) -> Native:
    reduction = {"sum": "add", "prod": "mul", "amax": "max", "amin": "min"}[reduce]
    return run_node("ScatterElements", x, index, src, axis=axis, reduction=reduction)


def _coordinates(*indices: Native) -> Native:
    return np.stack(given(*indices), -1).astype(np.int64)


@bind("index", "GatherND", when=has_stackable_indices)
def subscripted(x: Native, index: Native, index1: Native, index2: Native, index3: Native, axis: Any) -> Native:
    return run_node("GatherND", x, _coordinates(index, index1, index2, index3))


@bind("index", "Gather", when=has_one_index)
def subscripted_once(x: Native, index: Native, index1: None, index2: None, index3: None, axis: Any) -> Native:
    return run_node("Gather", x, index, axis=listed(axis)[0])


@bind(
    "index_put",
    "ScatterND",
    when=lambda call: has_stackable_indices(call) and puts_whole_values(call),
    missing=_NO_HALF_REDUCTION,
)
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
    places = _coordinates(index, index1, index2, index3)
    return run_node("ScatterND", x, places, values, reduction="add" if accumulate else "none")
