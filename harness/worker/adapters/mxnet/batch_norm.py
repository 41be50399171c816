from __future__ import annotations

import mxnet as mx

from harness.worker.adapter import Native
from harness.worker.adapters.mxnet import bind


@bind(
    "batch_norm",
    "mxnet.ndarray.BatchNorm",
    conventions=["statistics_updated_in_backward"],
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
