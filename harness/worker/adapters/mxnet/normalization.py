"""Batch norm and its relatives."""

from __future__ import annotations

import mxnet as mx
import numpy as np

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import bind
from harness.worker.adapters.mxnet.common import table, transposed
from harness.worker.arguments import Axis, axes_last


@bind(
    "batch_norm",
    "mxnet.ndarray.BatchNorm",
    conventions=["statistics_updated_in_backward"],
    refusals={"refuses_sparse_fix_gamma": r"fix_gamma=True is not supported for sparse"},
    float32_inputs=["gamma", "beta", "running_mean", "running_var"],
)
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
    y = mx.nd.BatchNorm(
        x,
        mx.nd.ones(running_mean.shape, x.context, running_mean.dtype) if gamma is None else gamma,
        mx.nd.zeros(running_mean.shape, x.context, running_mean.dtype) if beta is None else beta,
        running_mean,
        running_var,
        eps=eps,
        momentum=momentum,
        fix_gamma=fix_gamma,
        use_global_stats=not training,
        axis=x.ndim - 1 if channels_last else 1,
    )
    return y, running_mean, running_var


table(rms_norm=None)


def _affine(x: Native, gamma: Native, beta: Native, length: int) -> tuple[Native, Native]:
    """The kernels want both parameters."""
    return (
        mx.nd.ones(length, x.context, x.dtype) if gamma is None else gamma,
        mx.nd.zeros(length, x.context, x.dtype) if beta is None else beta,
    )


@bind("layer_norm", "mxnet.ndarray.LayerNorm")
def layer_norm(x: Native, gamma: Native, beta: Native, axis: Axis, eps: float) -> Native:
    if not isinstance(axis, int):
        raise Unsupported("mxnet normalises along one axis only")
    return mx.nd.LayerNorm(x, *_affine(x, gamma, beta, x.shape[axis % x.ndim]), axis=axis, eps=eps)


@bind("group_norm", "mxnet.ndarray.GroupNorm")
def group_norm(x: Native, gamma: Native, beta: Native, num_groups: int, eps: float) -> Native:
    if num_groups != x.shape[1] and (gamma is not None or beta is not None):
        raise Unsupported("mxnet has a gamma and a beta per group, not per channel")
    return mx.nd.GroupNorm(x, *_affine(x, gamma, beta, num_groups), num_groups=num_groups, eps=eps)


@bind("instance_norm", "mxnet.ndarray.InstanceNorm", missing=[r"default_type_flag.* Unsupported data type"])
def instance_norm(x: Native, gamma: Native, beta: Native, eps: float) -> Native:
    return mx.nd.InstanceNorm(x, *_affine(x, gamma, beta, x.shape[1]), eps=eps)


@bind("l2_normalize", "mxnet.ndarray.L2Normalization", conventions=["eps_under_the_root"])
def l2_normalize(x: Native, axis: Axis, eps: float) -> Native:
    order, back, lengths = axes_last(x.shape, axis)
    moved = transposed(x, order)
    rows = moved.reshape((int(np.prod(moved.shape[: -len(lengths)])), *lengths))
    return transposed(mx.nd.L2Normalization(rows, eps=eps, mode="instance").reshape(moved.shape), back)
