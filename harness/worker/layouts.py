"""Tensors that are views of a buffer, for frameworks that slice, reshape and permute without a copy."""

from __future__ import annotations

from typing import Callable, Sequence

import numpy as np

from harness.protocol import storage
from harness.protocol.calls import TensorData
from harness.worker.passes import Native

ALL_LAYOUTS = tuple(storage.LEAST_RANK)


def laid_out(
    tensor: TensorData,
    dense: Callable[[np.ndarray], Native],
    permute: Callable[[Native, Sequence[int]], Native],
    expand: Callable[[Native, Sequence[int]], Native],
) -> Native:
    """`dense` copies an array into a contiguous tensor. `expand` must give its new lengths the stride 0."""
    values, layout = tensor.values, tensor.layout
    if layout == "contiguous":
        return dense(values)
    if layout == "strided":
        return dense(storage.interleaved(values))[..., ::2]
    if layout == "offset":
        return dense(storage.shifted(values))[1:].reshape(values.shape)
    if layout == "expanded":
        return expand(dense(storage.unexpanded(values)), values.shape)
    rank = values.ndim
    order = storage.channels_last_axes(rank) if layout == "channels_last" else (*range(rank - 2), rank - 1, rank - 2)
    return permute(dense(values.transpose(order)), [order.index(axis) for axis in range(rank)])
