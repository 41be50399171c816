"""Recurrent layers, sampling, and the rarer norms and losses."""

from __future__ import annotations

from typing import Any

import mxnet as mx

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import adapter, bind
from harness.worker.adapters.mxnet.common import table, transposed
from harness.worker.adapters.mxnet.losses import by_element
from harness.worker.adapters.mxnet.window_layers import NO_HALF_GEMM
from harness.worker.conditions import of_rank, target_has_shape_of_x

_FLOAT32_ONLY = [r"data type do not match specified type.Expected: (half|double) v.s. given float"]

table(cosine_similarity=None, cdist=None, weight_norm=None)
adapter.lacks("quantize", "dequantize", why="MXNet quantises to a range, and takes no scale or zero point")

table(
    when=of_rank(4),
    missing=_FLOAT32_ONLY,
    local_response_norm="mx.nd.LRN(x, nsize=size, alpha=alpha, beta=beta, knorm=k)",
)


@bind(
    "grid_sample",
    "mxnet.ndarray.BilinearSampler",
    when=of_rank(4),
    only={"mode": "bilinear", "padding_mode": "zeros", "align_corners": True},
)
def grid_sample(x: Native, grid: Native, **_: Any) -> Native:
    return mx.nd.BilinearSampler(x, transposed(grid, [0, 3, 1, 2]))


@bind("binary_cross_entropy", "mxnet.gluon.loss.SigmoidBinaryCrossEntropyLoss", when=target_has_shape_of_x)
def binary_cross_entropy(x: Native, target: Native, weight: Native, reduction: str) -> Native:
    loss = mx.gluon.loss.SigmoidBinaryCrossEntropyLoss(from_sigmoid=True)
    return by_element(loss, x, reduction, target, None if weight is None else weight.broadcast_to(x.shape))


@bind("smooth_l1_loss", "mxnet.gluon.loss.HuberLoss", when=target_has_shape_of_x)
def smooth_l1_loss(x: Native, target: Native, reduction: str, beta: float) -> Native:
    if not beta:
        raise Unsupported("HuberLoss divides by rho in Python, so it takes no 0")
    return by_element(mx.gluon.loss.HuberLoss(beta), x, reduction, target)


@bind("ctc_loss", "mxnet.ndarray.CTCLoss", missing=_FLOAT32_ONLY, only={"reduction": "none", "zero_infinity": False})
def ctc_loss(x: Native, target: Native, input_lengths: Native, target_lengths: Native, blank: int, **_: Any) -> Native:
    if blank not in (0, x.shape[-1] - 1):
        raise Unsupported("CTCLoss takes the first or the last class for the blank")
    indices = [one.astype(x.dtype) for one in (target, input_lengths, target_lengths)]
    label = "last" if blank else "first"
    return mx.nd.CTCLoss(x, *indices, use_data_lengths=True, use_label_lengths=True, blank_label=label)


def _recurrent(mode: str, x: Native, states: list[Native], *weights: Native) -> Native:
    parameters = mx.nd.concat(*[one.reshape(-1) for one in weights], dim=0)
    first = [one.expand_dims(0) for one in states]
    y, *last = mx.nd.RNN(
        x, parameters, *first, state_size=weights[1].shape[-1], num_layers=1, mode=mode, state_outputs=True
    )
    return [y, *(one.squeeze(0) for one in last)]


@bind("lstm", "mxnet.ndarray.RNN", missing=NO_HALF_GEMM)
def lstm(
    x: Native, weight_ih: Native, weight_hh: Native, bias_ih: Native, bias_hh: Native, h0: Native, c0: Native
) -> Native:
    return _recurrent("lstm", x, [h0, c0], weight_ih, weight_hh, bias_ih, bias_hh)


@bind("gru", "mxnet.ndarray.RNN", missing=NO_HALF_GEMM)
def gru(x: Native, weight_ih: Native, weight_hh: Native, bias_ih: Native, bias_hh: Native, h0: Native) -> Native:
    return _recurrent("gru", x, [h0], weight_ih, weight_hh, bias_ih, bias_hh)
