"""Recurrent layers, sampling, quantisation, distances and the rarer norms and losses."""

from __future__ import annotations

from typing import Any

import torch

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind
from harness.worker.adapters.torch.common import table

table(
    storages=["dense"],
    cosine_similarity="F.cosine_similarity(a, b, axis, eps)",
    local_response_norm="F.local_response_norm(x, size, alpha, beta, k)",
    binary_cross_entropy="F.binary_cross_entropy(x, target, weight, reduction=reduction)",
    smooth_l1_loss="F.smooth_l1_loss(x, target, reduction=reduction, beta=beta)",
    grid_sample="F.grid_sample(x, grid, mode, padding_mode, align_corners)",
    ctc_loss="F.ctc_loss(x.log_softmax(-1), target, input_lengths, target_lengths, blank, reduction, zero_infinity)",
)
table(
    storages=["dense"], missing=[r"derivative for '_cdist_backward' is not implemented"], cdist="torch.cdist(a, b, p)"
)
table(when=lambda call: call.attrs["threshold"] is not None, softplus="F.softplus(x, beta, threshold)")


@bind("weight_norm", "torch.nn.utils.parametrizations.weight_norm", storages=["dense"])
def weight_norm(v: Native, g: Native, axis: int | None) -> Native:
    layer = torch.nn.Module()
    layer.weight = torch.nn.Parameter(torch.ones([1] * v.ndim))
    last = v.ndim - 1  # to torch, -1 means None
    torch.nn.utils.parametrizations.weight_norm(layer, dim=last if axis == -1 else axis)
    return layer.parametrizations.weight[0](g, v)


def _recurrent(kind: Any, x: Native, state: Any, weights: dict[str, Native]) -> Native:
    layer = kind(weights["weight_ih"].shape[-1], weights["weight_hh"].shape[-1], device=x.device, dtype=x.dtype)
    return torch.func.functional_call(layer, {f"{name}_l0": one for name, one in weights.items()}, (x, state))


@bind("lstm", "torch.nn.LSTM", storages=["dense"])
def lstm(x: Native, h0: Native, c0: Native, **weights: Native) -> Native:
    y, (h_n, c_n) = _recurrent(torch.nn.LSTM, x, (h0[None], c0[None]), weights)
    return y, h_n[0], c_n[0]


@bind("gru", "torch.nn.GRU", storages=["dense"])
def gru(x: Native, h0: Native, **weights: Native) -> Native:
    y, h_n = _recurrent(torch.nn.GRU, x, h0[None], weights)
    return y, h_n[0]


def _quantized(x: Native, scale: Native, zero_point: Native, axis: int | None, dtype: str) -> Native:
    kind = getattr(torch, "q" + dtype)
    if axis is None:
        return torch.quantize_per_tensor(x, scale, zero_point, kind)
    return torch.quantize_per_channel(x, scale, zero_point, axis + x.ndim if -x.ndim <= axis < 0 else axis, kind)


_FLOAT32_ONLY = [r"Quantize only works on Float Tensor|expects a Float Tensor"]


@bind("quantize", "torch.quantize_per_tensor", storages=["dense"], missing=_FLOAT32_ONLY)
def quantize(x: Native, scale: Native, zero_point: Native, axis: int | None, dtype: str) -> Native:
    return _quantized(x, scale, zero_point, axis, dtype).int_repr()


@bind("dequantize", "torch.dequantize", storages=["dense"], missing=_FLOAT32_ONLY)
def dequantize(x: Native, scale: Native, zero_point: Native, axis: int | None) -> Native:
    levels = _quantized(scale.new_zeros(x.shape), scale, zero_point, axis, str(x.dtype).split(".")[-1])
    levels.untyped_storage().copy_(x.clone(memory_format=torch.contiguous_format).untyped_storage())
    return torch.dequantize(levels)
