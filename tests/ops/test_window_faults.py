"""Subtle faults in products, windows and copies, planted in torch: the bundled edge cases must catch each."""

from planting import fault, uncaught

PRELUDE = """
from harness.worker.windows import per_axis

class Swap(torch.autograd.Function):
    forward = staticmethod(lambda context, y, other: y.clone())
    backward = staticmethod(lambda context, g: (None, g))

def with_gradient_of(y, other):
    return Swap.apply(y.detach(), other)

def to_all_tied(x, y, kernel_size, stride):
    windows = F.unfold(x, kernel_size, stride=stride or kernel_size).view(*y.shape[:2], -1, *y.shape[2:])
    return with_gradient_of(y, torch.where(windows == y[:, :, None], windows, 0).sum(2))
"""

# torch's own calls, with gaps where a fault goes.
CONV = "F.conv2d(x, weight, bias, stride, padding, dilation, groups)"
MAXIMUM = "F.max_pool2d({}, kernel_size, stride, padding, dilation, {})"
AVERAGE = "F.avg_pool2d(x, kernel_size, () if stride is None else stride, padding, {}, {}, divisor_override)"
RESIZE = "F.interpolate({}, size, scale_factor, {}, align_corners or None, {}, {})"
TRANSPOSED = "F.conv_transpose2d({}, {}, {}, {}, padding, output_padding, groups, dilation)"

FAULTS = {
    "float64 products in float32": ("matmul", "(a.float() @ b.float()).to(a.dtype)"),
    "the term after the last full vector is dropped": (
        "matmul",
        "a[..., :32] @ b[:32] if b.ndim == 2 and len(b) == 33 else a @ b",
    ),
    "NaN is read as zero": ("matmul", "a.nan_to_num(0, float('inf'), -float('inf')) @ b"),
    "ten bits of the inputs, as in TF32": (
        "linear",
        "F.linear(with_gradient_of(x.half().to(x.dtype), x), weight, bias)",
    ),
    "the bias's gradient is 0.01% off": ("linear", "F.linear(x, weight, with_gradient_of(bias, bias * 1.0001))"),
    "dilation is ignored with a stride": (
        "conv1d",
        "F.conv1d(x, weight, bias, stride, padding, 1 if per_axis(stride, 1) != [1] else dilation, groups)",
    ),
    "`same` pads more at the start": (
        "conv2d",
        "F.conv2d(x.flip(3), weight.flip(3), bias, stride, padding, dilation).flip(3) "
        f"if padding == 'same' else {CONV}",
    ),
    "the weight's gradient misses the last sample": (
        "conv2d",
        f"torch.cat([{CONV}[:-1], {CONV.replace('weight', 'weight.detach()')}[-1:]])",
    ),
    "strided input is read as contiguous": (
        "conv3d",
        "F.conv3d(x.as_strided(x.shape, torch.empty(x.shape).stride()), "
        "weight, bias, stride, padding, dilation, groups)",
    ),
    "the strides of two axes are swapped": (
        "conv_transpose2d",
        TRANSPOSED.format("x", "weight", "bias", "per_axis(stride, 2)[::-1]"),
    ),
    "the gradients are constants to the second derivative": (
        "conv_transpose2d",
        f"with_gradient_of({TRANSPOSED.format('x', 'weight', 'bias', 'stride')}, "
        f"{TRANSPOSED.format('x', 'weight.detach()', 'bias', 'stride')} "
        f"+ {TRANSPOSED.format('x.detach()', 'weight', 'None', 'stride')})",
    ),
    "the padding counts as zero": (
        "max_pool2d",
        "F.max_pool2d(F.pad(x, [side for side in per_axis(padding, 2)[::-1] for _ in 'ab']), kernel_size, stride, 0, "
        "dilation, ceil_mode) if not ceil_mode else " + MAXIMUM.format("x", "True"),
    ),
    "the search starts from the lowest finite number": (
        "max_pool2d",
        MAXIMUM.format("x", "ceil_mode") + ".clamp(min=torch.finfo(x.dtype).min)",
    ),
    "every tied element gets the whole gradient": (
        "max_pool2d",
        f"to_all_tied(x, {MAXIMUM.format('x', 'ceil_mode')}, kernel_size, stride) if not padding "
        f"else {MAXIMUM.format('x', 'ceil_mode')}",
    ),
    "count_include_pad is ignored": ("avg_pool2d", AVERAGE.format("ceil_mode", "True")),
    "ceil_mode is ignored": ("avg_pool2d", AVERAGE.format("False", "count_include_pad")),
    "the gradient counts the padding": (
        "avg_pool2d",
        f"with_gradient_of({AVERAGE.format('ceil_mode', 'count_include_pad')}, {AVERAGE.format('ceil_mode', 'True')})",
    ),
    "one kernel and stride serve all adaptive windows": (
        "adaptive_avg_pool2d",
        "F.avg_pool2d(x, [n - (size - 1) * (n // size) for n, size in zip(x.shape[2:], per_axis(output_size, 2))], "
        "[n // size for n, size in zip(x.shape[2:], per_axis(output_size, 2))])",
    ),
    "nearest is nearest-exact": (
        "interpolate",
        RESIZE.format("x", "mode + '-exact' * (mode == 'nearest')", "recompute_scale_factor", "antialias"),
    ),
    "the scale is always recomputed": ("interpolate", RESIZE.format("x", "mode", "size is None", "antialias")),
    "antialias is ignored": ("interpolate", RESIZE.format("x", "mode", "recompute_scale_factor", "False")),
    "the value passes through float32": ("pad", "F.pad(x, pad, mode, float(np.float32(value)))"),
    "reflected elements get no gradient": (
        "pad",
        "with_gradient_of(F.pad(x, pad, mode, value), F.pad(x, pad))",
    ),
    "rows are looked up by a one-hot product": (
        "embedding",
        "F.one_hot(indices.long(), len(weight)).to(weight.dtype) @ weight if padding_idx is None and len(weight) "
        "and not scale_grad_by_freq else F.embedding(indices, weight, padding_idx, None, 2, scale_grad_by_freq)",
    ),
    "indices pass through the data's type": (
        "embedding",
        "F.embedding(indices.to(weight.dtype).long().clamp(max=len(weight) - 1), weight, padding_idx, "
        "scale_grad_by_freq=scale_grad_by_freq)",
    ),
}


def test_the_gate_catches_planted_faults(tmp_path):
    faults = {name: fault(op, expression, PRELUDE) for name, (op, expression) in FAULTS.items()}
    assert uncaught(tmp_path, faults) == []
