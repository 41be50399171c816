"""Flax's layers, with their defaults wherever the operator has no attribute.

Its Conv, max_pool and Embed are not here: they only call the functions of JAX that are bound already.
"""

from __future__ import annotations

import contextlib
from typing import Any

import jax

from harness.worker.adapter import Native
from harness.worker.adapters.jax import adapter, bind
from harness.worker.adapters.jax.companions import companion
from harness.worker.arguments import Axis, rms_eps
from harness.worker.conditions import of_rank
from harness.worker.windows import per_axis

nn = companion("flax.linen")

adapter.lacks("l2_normalize", "adaptive_avg_pool2d", why="neither JAX nor Flax has this layer")


def _parameters(**tensors: Native) -> dict[str, Any]:
    return {"params": {name: tensor for name, tensor in tensors.items() if tensor is not None}}


def _uses(gamma: Native, beta: Native) -> dict[str, bool]:
    return {"use_scale": gamma is not None, "use_bias": beta is not None}


@bind("linear", "flax.linen.Dense")
def linear(x: Native, weight: Native, bias: Native) -> Native:
    return nn.Dense(weight.shape[0], use_bias=bias is not None).apply(_parameters(kernel=weight.T, bias=bias), x)


@bind("batch_norm", "flax.linen.BatchNorm", float32_inputs=["running_mean", "running_var"])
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
    gamma, axis = None if fix_gamma else gamma, -1 if channels_last else 1
    layer = nn.BatchNorm(
        use_running_average=not training, axis=axis, momentum=momentum, epsilon=eps, **_uses(gamma, beta)
    )
    variables = {**_parameters(scale=gamma, bias=beta), "batch_stats": {"mean": running_mean, "var": running_var}}
    y, updated = layer.apply(variables, x, mutable=["batch_stats"])
    return y, updated["batch_stats"]["mean"], updated["batch_stats"]["var"]


@bind("layer_norm", "flax.linen.LayerNorm")
def layer_norm(x: Native, gamma: Native, beta: Native, axis: Axis, eps: float) -> Native:
    layer = nn.LayerNorm(epsilon=eps, reduction_axes=axis, feature_axes=axis, **_uses(gamma, beta))
    return layer.apply(_parameters(scale=gamma, bias=beta), x)


@bind("rms_norm", "flax.linen.RMSNorm")
def rms_norm(x: Native, gamma: Native, axis: Axis, eps: float | None) -> Native:
    eps = rms_eps(eps, x.dtype)
    layer = nn.RMSNorm(epsilon=eps, reduction_axes=axis, feature_axes=axis, use_scale=gamma is not None)
    return layer.apply(_parameters(scale=gamma), x)


@bind("group_norm", "flax.linen.GroupNorm", only_channels_last=True)
def group_norm(x: Native, gamma: Native, beta: Native, num_groups: int, eps: float) -> Native:
    return nn.GroupNorm(num_groups, epsilon=eps, **_uses(gamma, beta)).apply(_parameters(scale=gamma, bias=beta), x)


@bind("instance_norm", "flax.linen.InstanceNorm")
def instance_norm(x: Native, gamma: Native, beta: Native, eps: float, channels_last: bool) -> Native:
    layer = nn.InstanceNorm(epsilon=eps, feature_axes=-1 if channels_last else 1, **_uses(gamma, beta))
    return layer.apply(_parameters(scale=gamma, bias=beta), x)


_OF_AVG_POOL: dict[str, Any] = {"only_channels_last": True, "only": {"ceil_mode": False, "divisor_override": None}}


@bind("avg_pool1d", "flax.linen.avg_pool", when=of_rank(3), **_OF_AVG_POOL)
@bind("avg_pool2d", "flax.linen.avg_pool", when=of_rank(4), **_OF_AVG_POOL)
@bind("avg_pool3d", "flax.linen.avg_pool", when=of_rank(5), **_OF_AVG_POOL)
def avg_pool(
    x: Native,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int | None,
) -> Native:
    rank = x.ndim - 2
    window, strides = (
        tuple(per_axis(kernel_size, rank)),
        tuple(per_axis(kernel_size if stride is None else stride, rank)),
    )
    # It counts a window's elements in the default float type, which only the adapter has made float64.
    with contextlib.nullcontext() if count_include_pad else jax.enable_x64(x.dtype == "float64"):
        return nn.avg_pool(x, window, strides, [(side, side) for side in per_axis(padding, rank)], count_include_pad)
