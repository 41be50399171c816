"""Recurrent layers, sampling, distances and the rarer norms and losses."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.paddle import adapter, bind
from harness.worker.adapters.paddle.common import table
from harness.worker.conditions import target_has_shape_of_x
from harness.worker.passes import copied_whole
from harness.worker.windows import data_format

adapter.lacks("quantize", "dequantize", why="Paddle's public quantisers only simulate, in floating point")

table(cosine_similarity="F.cosine_similarity(a, b, axis, eps)", cdist="paddle.cdist(a, b, p)")
table(conventions=["constant_target"], binary_cross_entropy="F.binary_cross_entropy(x, target, weight, reduction)")
table(when=target_has_shape_of_x, smooth_l1_loss="F.smooth_l1_loss(x, target, reduction, beta, is_huber=False)")
table(
    missing=[r"The mode of grid sample function should be in"],
    grid_sample="F.grid_sample(x, grid, mode, padding_mode, align_corners)",
)
table(when=lambda call: call.attrs["threshold"] is not None, softplus="F.softplus(x, beta, threshold)")


@bind("local_response_norm", "paddle.nn.functional.local_response_norm")
def local_response_norm(x: Native, size: int, alpha: float, beta: float, k: float, channels_last: bool) -> Native:
    return F.local_response_norm(x, size, alpha, beta, k, data_format("HW", channels_last))


@bind("ctc_loss", "paddle.nn.functional.ctc_loss")
def ctc_loss(
    x: Native,
    target: Native,
    input_lengths: Native,
    target_lengths: Native,
    blank: int,
    reduction: str,
    zero_infinity: bool,
) -> Native:
    indices = target.astype("int32"), input_lengths.astype("int64"), target_lengths.astype("int64")
    return F.ctc_loss(x, *indices, blank, reduction, **({"zero_infinity": True} if zero_infinity else {}))


@copied_whole
def _holding(layer: Any, **tensors: Native) -> Any:
    """These tensors take the place of the layer's parameters."""
    for name, tensor in tensors.items():
        delattr(layer, name)
        setattr(layer, name, tensor)
    return layer


@bind("weight_norm", "paddle.nn.utils.weight_norm")
def weight_norm(v: Native, g: Native, axis: int | None) -> Native:
    layer = paddle.nn.Identity()
    layer.weight = paddle.create_parameter([1] * v.ndim, "float32")
    paddle.nn.utils.weight_norm(layer, dim=v.ndim - 1 if axis == -1 else axis)  # to Paddle, -1 means None
    _holding(layer, weight_v=v, weight_g=g.flatten())(v)
    return layer.weight


def _recurrent(kind: Any, x: Native, state: Any, weights: dict[str, Native]) -> Native:
    cell = _holding(kind(weights["weight_ih"].shape[-1], weights["weight_hh"].shape[-1]), **weights)
    return paddle.nn.RNN(cell, time_major=True)(x, state)


@bind("lstm", "paddle.nn.LSTMCell")
def lstm(x: Native, h0: Native, c0: Native, **weights: Native) -> Native:
    y, (h_n, c_n) = _recurrent(paddle.nn.LSTMCell, x, (h0, c0), weights)
    return y, h_n, c_n


@bind("gru", "paddle.nn.GRUCell")
def gru(x: Native, h0: Native, **weights: Native) -> Native:
    return _recurrent(paddle.nn.GRUCell, x, h0, weights)
