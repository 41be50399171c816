from __future__ import annotations

from typing import Any

import mxnet as mx

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import adapter, bind
from harness.worker.windows import of_rank, per_axis

adapter.missing_kernel += (r"FP16 gemm on cpu not implemented",)


@bind("conv1d", "mxnet.ndarray.Convolution", when=of_rank(3))
@bind("conv2d", "mxnet.ndarray.Convolution", when=of_rank(4))
@bind("conv3d", "mxnet.ndarray.Convolution", when=of_rank(5))
def convolution(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int
) -> Native:
    if padding == "same":
        raise Unsupported("Convolution has no padding `same`")
    rank = x.ndim - 2
    return mx.nd.Convolution(
        x,
        weight,
        bias,
        kernel=weight.shape[2:],
        stride=per_axis(stride, rank),
        dilate=per_axis(dilation, rank),
        pad=per_axis(0 if padding == "valid" else padding, rank),
        num_filter=weight.shape[0],
        num_group=groups,
        no_bias=bias is None,
    )


@bind("conv_transpose2d", "mxnet.ndarray.Deconvolution")
def conv_transpose2d(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, output_padding: Any, groups: int, dilation: Any
) -> Native:
    return mx.nd.Deconvolution(
        x,
        weight,
        bias,
        kernel=weight.shape[2:],
        stride=per_axis(stride, 2),
        dilate=per_axis(dilation, 2),
        pad=per_axis(padding, 2),
        adj=per_axis(output_padding, 2),
        num_filter=weight.shape[1] * groups,
        num_group=groups,
        no_bias=bias is None,
    )
