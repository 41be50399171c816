"""Recurrent layers, sampling, quantisation and the rarer norms."""

from __future__ import annotations

from typing import Any

import numpy as np

from harness.worker.adapter import Native
from harness.worker.adapters.onnxruntime import adapter, bind
from harness.worker.adapters.onnxruntime.common import table
from harness.worker.adapters.onnxruntime.node import run_node

table(
    cosine_similarity=None, cdist=None, weight_norm=None, binary_cross_entropy=None, smooth_l1_loss=None, ctc_loss=None
)
adapter.lacks("sgd_step", "adam_step", "adamw_step", why="only ONNX Runtime's training builds have optimisers")

table(
    missing=[r"size_ % 2 == 1", r"NumDimensions\(\) == 4"],
    local_response_norm="run_node('LRN', x, size=size, alpha=alpha, beta=beta, bias=k)",
)


@bind("grid_sample", "GridSample")
def grid_sample(x: Native, grid: Native, mode: str, padding_mode: str, align_corners: bool) -> Native:
    mode = {"bilinear": "linear", "bicubic": "cubic"}.get(mode, mode)
    return run_node("GridSample", x, grid, mode=mode, padding_mode=padding_mode, align_corners=int(align_corners))


@bind("quantize", "QuantizeLinear")
def quantize(x: Native, scale: Native, zero_point: Native, axis: int | None, dtype: str) -> Native:
    return run_node("QuantizeLinear", x, scale, zero_point.astype(dtype), axis=axis)


@bind("dequantize", "DequantizeLinear")
def dequantize(x: Native, scale: Native, zero_point: Native, axis: int | None) -> Native:
    return run_node("DequantizeLinear", x, scale, zero_point.astype(x.dtype), axis=axis)


def _recurrent(
    node: str, x: Native, weights: dict[str, Native], gates: list[int], *states: Native, **more: Any
) -> Native:
    """`gates` puts torch's in the node's order."""
    ordered = {
        name: np.concatenate([np.split(one, len(gates))[gate] for gate in gates])[None] for name, one in weights.items()
    }
    bias, hidden = np.concatenate([ordered["bias_ih"], ordered["bias_hh"]], 1), weights["weight_hh"].shape[-1]
    inputs = [x, ordered["weight_ih"], ordered["weight_hh"], bias, None, *(one[None] for one in states)]
    y, *last = run_node(node, *inputs, outputs=1 + len(states), hidden_size=hidden, **more)
    return [y[:, 0], *(one[0] for one in last)]


_NO_DOUBLE = [r"operator does not support double yet"]


@bind("lstm", "LSTM", missing=_NO_DOUBLE)
def lstm(x: Native, h0: Native, c0: Native, **weights: Native) -> Native:
    return _recurrent("LSTM", x, weights, [0, 3, 1, 2], h0, c0)


@bind("gru", "GRU", missing=_NO_DOUBLE)
def gru(x: Native, h0: Native, **weights: Native) -> Native:
    return _recurrent("GRU", x, weights, [1, 0, 2], h0, linear_before_reset=1)
