from __future__ import annotations

import paddle.nn.functional as F

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.paddle import bind
from harness.worker.arguments import Axis, axes_last, rms_eps


def _flat(parameter: Native) -> Native:
    return None if parameter is None else parameter.flatten()


@bind("layer_norm", "paddle.nn.functional.layer_norm")
def layer_norm(x: Native, gamma: Native, beta: Native, axis: Axis, eps: float) -> Native:
    order, back, lengths = axes_last(x.shape, axis)
    return F.layer_norm(x.transpose(order), lengths, _flat(gamma), _flat(beta), eps).transpose(back)


@bind("rms_norm", "paddle.nn.functional.rms_norm")
def rms_norm(x: Native, gamma: Native, axis: Axis, eps: float | None) -> Native:
    order, back, lengths = axes_last(x.shape, axis)
    return F.rms_norm(x.transpose(order), lengths, gamma, rms_eps(eps, x.dtype))[0].transpose(back)


@bind("group_norm", "paddle.nn.functional.group_norm")
def group_norm(x: Native, gamma: Native, beta: Native, num_groups: int, eps: float, channels_last: bool) -> Native:
    return F.group_norm(
        x, num_groups, epsilon=eps, weight=gamma, bias=beta, data_format="NHWC" if channels_last else "NCHW"
    )


@bind("instance_norm", "paddle.nn.functional.instance_norm")
def instance_norm(x: Native, gamma: Native, beta: Native, eps: float) -> Native:
    return F.instance_norm(x, weight=gamma, bias=beta, eps=eps)


@bind("l2_normalize", "paddle.nn.functional.normalize")
def l2_normalize(x: Native, axis: Axis, eps: float) -> Native:
    if not isinstance(axis, int):
        raise Unsupported("paddle normalises along one axis only")
    return F.normalize(x, 2, axis, eps)
