from __future__ import annotations

from typing import Any

import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind


@bind("conv1d", "torch.nn.functional.conv1d", storages=["dense"])
def conv1d(x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int) -> Native:
    return F.conv1d(x, weight, bias, stride, padding, dilation, groups)


@bind("conv2d", "torch.nn.functional.conv2d", storages=["dense"])
def conv2d(x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int) -> Native:
    return F.conv2d(x, weight, bias, stride, padding, dilation, groups)


@bind("conv3d", "torch.nn.functional.conv3d", storages=["dense"])
def conv3d(x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int) -> Native:
    return F.conv3d(x, weight, bias, stride, padding, dilation, groups)


@bind("conv_transpose2d", "torch.nn.functional.conv_transpose2d", storages=["dense"])
def conv_transpose2d(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, output_padding: Any, groups: int, dilation: Any
) -> Native:
    return F.conv_transpose2d(x, weight, bias, stride, padding, output_padding, groups, dilation)
