"""Batch norm and its relatives."""

from __future__ import annotations

import numpy as np
import paddle
import paddle.nn.functional as F

from harness.protocol.calls import Call
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.paddle import adapter, bind
from harness.worker.adapters.paddle.common import table
from harness.worker.arguments import Axis, axes_last, rms_eps

PARAMETERS = ["gamma", "beta", "running_mean", "running_var"]


@bind("batch_norm", "paddle.nn.functional.batch_norm", float32_inputs=PARAMETERS)
def batch_norm(
    x: Native,
    gamma: Native,
    beta: Native,
    running_mean: Native,
    running_var: Native,
    training: bool,
    eps: float,
    momentum: float,
    fix_gamma: bool,
    channels_last: bool,
) -> Native:
    if fix_gamma:  # a constant scale, whose gradient is dropped: Paddle computes beta's only beside one
        gamma = paddle.ones_like(running_mean)
        gamma.stop_gradient = beta is None or beta.stop_gradient
    data_format = "NHWC" if channels_last else "NCHW"
    y = F.batch_norm(x, running_mean, running_var, gamma, beta, training, momentum, eps, data_format)
    return y, running_mean, running_var


def _only_x_is_sparse_by_site(call: Call) -> bool:
    x, *parameters = call.inputs.values()
    assert x
    if x.storage == "dense" or x.values.ndim < 2:
        return x.storage == "coo"
    sites = (x.values != 0).any(axis=1).reshape(len(x.values), int(np.prod(x.values.shape[2:])))
    by_site = x.storage == "coo" or (x.storage == "row_sparse" and (sites.any(1) == sites.all(1)).all())
    return by_site and all(tensor is None or tensor.storage == "dense" for tensor in parameters)


@bind(
    "batch_norm",
    "paddle.sparse.nn.BatchNorm",
    storages=["dense", "coo", "row_sparse"],
    when=_only_x_is_sparse_by_site,
    only_channels_last=True,
    conventions=["stored_sites_only"],
    float32_inputs=PARAMETERS,
)
def sparse_batch_norm(
    x: Native,
    gamma: Native,
    beta: Native,
    running_mean: Native,
    running_var: Native,
    training: bool,
    eps: float,
    momentum: float,
    fix_gamma: bool,
) -> Native:
    weight = paddle.ones_like(running_mean) if fix_gamma or gamma is None else gamma
    bias = paddle.zeros_like(running_mean) if beta is None else beta
    # Backward wants gradients for both or for neither, so a stand-in follows the other.
    if weight is not gamma:
        weight.stop_gradient = bias.stop_gradient
    if bias is not beta:
        bias.stop_gradient = weight.stop_gradient
    layer = paddle.sparse.nn.BatchNorm(x.shape[-1], momentum, eps, data_format="NHWC")
    layer.training = training
    # Under the keys of its state_dict. Assigning them would demand parameters that the layer made.
    vars(layer).update(weight=weight, bias=bias, _mean=running_mean, _variance=running_var)
    y = layer(x)
    return y, running_mean, running_var


def _flat(parameter: Native) -> Native:
    return None if parameter is None else parameter.flatten()


@bind(
    "layer_norm",
    "paddle.nn.functional.layer_norm",
    refusals={"refuses_large_eps": r"'epsilon' in Op\(LayerNorm\) should be between"},
)
def layer_norm(x: Native, gamma: Native, beta: Native, axis: Axis, eps: float) -> Native:
    order, back, lengths = axes_last(x.shape, axis)
    return F.layer_norm(x.transpose(order), lengths, _flat(gamma), _flat(beta), eps).transpose(back)


@bind("rms_norm", "paddle.nn.functional.rms_norm")
def rms_norm(x: Native, gamma: Native, axis: Axis, eps: float | None) -> Native:
    order, back, lengths = axes_last(x.shape, axis)
    return F.rms_norm(x.transpose(order), lengths, gamma, rms_eps(eps, x.dtype))[0].transpose(back)


@bind("rms_norm", "paddle.incubate.nn.functional.fused_rms_norm", when=lambda call: "cuda" not in adapter.options)
def fused_rms_norm(x: Native, gamma: Native, axis: Axis, eps: float | None) -> Native:
    """The one that has a kernel for the CPU."""
    order, back, lengths = axes_last(x.shape, axis)
    weight = paddle.ones(lengths, x.dtype) if gamma is None else gamma
    y = paddle.incubate.nn.functional.fused_rms_norm(
        x.transpose(order), weight.flatten(), None, rms_eps(eps, x.dtype), x.ndim - len(lengths)
    )
    return y[0].transpose(back)


@bind("group_norm", "paddle.nn.functional.group_norm")
def group_norm(x: Native, gamma: Native, beta: Native, num_groups: int, eps: float, channels_last: bool) -> Native:
    return F.group_norm(
        x, num_groups, epsilon=eps, weight=gamma, bias=beta, data_format="NHWC" if channels_last else "NCHW"
    )


table(float32_inputs=["gamma", "beta"], instance_norm="F.instance_norm(x, weight=gamma, bias=beta, eps=eps)")


@bind("l2_normalize", "paddle.nn.functional.normalize")
def l2_normalize(x: Native, axis: Axis, eps: float) -> Native:
    if not isinstance(axis, int):
        raise Unsupported("paddle normalises along one axis only")
    return F.normalize(x, 2, axis, eps)
