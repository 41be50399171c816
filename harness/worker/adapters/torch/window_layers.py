"""Convolution and pooling."""

from __future__ import annotations

from harness.worker.adapters.torch.common import table

_WIDE_PADDING = {"refuses_wide_padding": r"pad(ding)? should be (at most|smaller than or equal to) half of"}

table(
    storages=["dense"],
    conv1d="F.conv1d(x, weight, bias, stride, padding, dilation, groups)",
    conv2d="F.conv2d(x, weight, bias, stride, padding, dilation, groups)",
    conv3d="F.conv3d(x, weight, bias, stride, padding, dilation, groups)",
    conv_transpose1d="F.conv_transpose1d(x, weight, bias, stride, padding, output_padding, groups, dilation)",
    conv_transpose3d="F.conv_transpose3d(x, weight, bias, stride, padding, output_padding, groups, dilation)",
    conv_transpose2d="F.conv_transpose2d(x, weight, bias, stride, padding, output_padding, groups, dilation)",
)
table(
    storages=["dense"],
    refusals=_WIDE_PADDING,
    max_pool1d="F.max_pool1d(x, kernel_size, stride, padding, dilation, ceil_mode, return_indices)",
    max_pool2d="F.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode, return_indices)",
    max_pool3d="F.max_pool3d(x, kernel_size, stride, padding, dilation, ceil_mode, return_indices)",
)
table(
    storages=["dense"],
    refusals={"refuses_empty": r"grad_output to have non-zero size"},
    adaptive_avg_pool1d="F.adaptive_avg_pool1d(x, output_size)",
    adaptive_avg_pool2d="F.adaptive_avg_pool2d(x, per_axis(output_size, 2))",
    adaptive_avg_pool3d="F.adaptive_avg_pool3d(x, per_axis(output_size, 3))",
    adaptive_max_pool2d="F.adaptive_max_pool2d(x, per_axis(output_size, 2), return_indices)",
)

_WINDOW = "x, kernel_size, kernel_size if stride is None else stride, padding, ceil_mode, count_include_pad"
table(
    storages=["dense"], refusals=_WIDE_PADDING, only={"divisor_override": None}, avg_pool1d=f"F.avg_pool1d({_WINDOW})"
)
table(
    storages=["dense"],
    refusals={**_WIDE_PADDING, "refuses_overhanging_kernel": r"input image .* smaller than kernel size"},
    avg_pool2d=f"F.avg_pool2d({_WINDOW}, divisor_override)",
    avg_pool3d=f"F.avg_pool3d({_WINDOW}, divisor_override)",
)
