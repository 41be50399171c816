from __future__ import annotations

from typing import Any

from harness.protocol.calls import Call
from harness.worker.adapter import Native
from harness.worker.adapters.caffe2 import bind

_MOMENTUM = {"refuses_extrapolating_momentum": r"momentum_ [<>]= "}


@bind("batch_norm", "caffe2.SpatialBN", refusals=_MOMENTUM)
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
    net = x.Net()
    scale = net.ConstantFill(running_mean, "ones", value=1.0) if fix_gamma or gamma is None else gamma
    bias = net.ConstantFill(running_mean, "zeros", value=0.0) if beta is None else beta
    results = net.SpatialBN(
        [x, scale, bias, running_mean, running_var],
        ["y", running_mean, running_var, "saved_mean", "saved_rstd"] if training else ["y"],
        is_test=not training,
        epsilon=float(eps),
        momentum=float(momentum),
        order="NHWC" if channels_last else "NCHW",
    )
    y = results[0] if training else results
    return y, running_mean, running_var


def _is_matrix(call: Call) -> bool:
    x = call.inputs["x"]
    return bool(x and x.values.ndim == 2)


@bind("batch_norm", "caffe2.SpatialBN", refusals=_MOMENTUM, when=_is_matrix)
def batch_norm_of_matrix(x: Native, channels_last: bool, **others: Any) -> Native:
    """The kernel takes rank 3 and above."""
    net, site = x.Net(), [1 if channels_last else 2]
    y, *statistics = batch_norm(net.ExpandDims(x, "x_3d", dims=site), channels_last=channels_last, **others)
    return (net.Squeeze(y, "y_2d", dims=site), *statistics)
