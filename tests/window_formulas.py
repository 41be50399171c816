"""Textbook definitions of the operators that slide a window or copy elements, one output at a time, for mpmath."""

import itertools
import math
from fractions import Fraction

import numpy as np
from mpmath import mp, mpf


def _each(value, rank):
    return list(value) if isinstance(value, tuple) else [value] * rank


def _tabulated(shape, element):
    y = np.empty(shape, object)
    for index in np.ndindex(*shape):
        y[index] = element(*index)
    return y


def matmul(a, b):
    return np.matmul(a, b)


def linear(x, weight, bias):
    return np.matmul(x, weight.T) + (0 if bias is None else bias)


def convolution(x, weight, bias, stride, padding, dilation, groups):
    rank, kernel = x.ndim - 2, np.array(weight.shape[2:])
    stride, dilation = np.array(_each(stride, rank)), np.array(_each(dilation, rank))
    overhang = dilation * (kernel - 1)
    padded = overhang if padding == "same" else 2 * np.array(_each(0 if padding == "valid" else padding, rank))
    x = np.pad(x, [(0, 0), (0, 0), *zip(padded // 2, padded - padded // 2, strict=True)])

    def element(sample, channel, *site):
        first = channel // (len(weight) // groups) * weight.shape[1]
        starts = stride * site
        window = map(slice, starts, starts + overhang + 1, dilation)
        terms = x[sample, first : first + weight.shape[1], *window] * weight[channel]
        return mp.fsum(terms.flat) + (0 if bias is None else bias[channel])

    return _tabulated((len(x), len(weight), *(x.shape[2:] - overhang - 1) // stride + 1), element)


def conv_transpose(x, weight, bias, stride, padding, output_padding, groups, dilation):
    settings = stride, padding, output_padding, dilation
    stride, padding, extra, dilation = (np.array(_each(one, x.ndim - 2)) for one in settings)
    full = (np.array(x.shape[2:]) - 1) * stride + dilation * (np.array(weight.shape[2:]) - 1) + 1 + extra
    y = np.full((len(x), weight.shape[1] * groups, *full), mpf(0))
    for (sample, channel, *site), (output, *tap) in itertools.product(
        np.ndindex(x.shape), np.ndindex(weight.shape[1:])
    ):
        target = channel // (len(weight) // groups) * weight.shape[1] + output
        y[sample, target, *(stride * site + dilation * tap)] += (
            x[sample, channel, *site] * weight[channel, output, *tap]
        )
    return y[:, :, *map(slice, padding, full - padding)] + (0 if bias is None else bias.reshape(-1, *[1] * len(full)))


def _windows(length, kernel, stride, padding, dilation, ceil_mode):
    span, start, windows = dilation * (kernel - 1) + 1, -padding, []
    while start + span < length + padding + (stride if ceil_mode else 1) and start < length:
        windows.append(range(start, start + span, dilation))
        start += stride
    return windows


def _pooled(x, kernel_size, stride, padding, dilation, ceil_mode, reduce):
    settings = [_each(one, x.ndim - 2) for one in (kernel_size, stride or kernel_size, padding, dilation, ceil_mode)]
    axes, lengths = list(map(_windows, x.shape[2:], *settings)), np.array(x.shape[2:])

    def element(sample, channel, *output):
        sites = np.array(list(itertools.product(*(windows[at] for windows, at in zip(axes, output, strict=True)))))
        inside = [x[sample, channel, *site] for site in sites if all(site >= 0) and all(site < lengths)]
        return reduce(inside, int((sites < lengths + settings[2]).all(1).sum()))

    return _tabulated((*x.shape[:2], *map(len, axes)), element)


def max_pool(x, kernel_size, stride, padding, dilation, ceil_mode, return_indices):
    """Without the indices."""
    return _pooled(x, kernel_size, stride, padding, dilation, ceil_mode, lambda inside, _: max(inside))


def avg_pool(x, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override):
    def mean(inside, with_padding):
        return mp.fsum(inside) / (divisor_override or (with_padding if count_include_pad else len(inside)))

    return _pooled(x, kernel_size, stride, padding, 1, ceil_mode, mean)


def _adaptively_pooled(x, output_size, reduce):
    sizes = _each(output_size, x.ndim - 2)

    def element(sample, channel, *site):
        axes = zip(site, x.shape[2:], sizes, strict=True)
        window = x[sample, channel, *(slice(at * n // size, math.ceil((at + 1) * n / size)) for at, n, size in axes)]
        return reduce(list(window.flat))

    return _tabulated((*x.shape[:2], *sizes), element)


def adaptive_avg_pool(x, output_size):
    return _adaptively_pooled(x, output_size, lambda window: mp.fsum(window) / len(window))


def adaptive_max_pool(x, output_size, return_indices):
    return _adaptively_pooled(x, output_size, max)


def _filter(distance, mode, antialias):
    if mode != "bicubic":
        return max(1 - distance, 0)
    a = Fraction(-1, 2) if antialias else Fraction(-3, 4)
    if distance <= 1:
        return (a + 2) * distance**3 - (a + 3) * distance**2 + 1
    return a * distance**3 - 5 * a * distance**2 + 8 * a * distance - 4 * a if distance < 2 else 0


def _resize_matrix(length, size, step, mode, align_corners, antialias):
    matrix, half = np.full((size, length), Fraction(0)), Fraction(1, 2)
    for output, row in enumerate(matrix):
        if mode.startswith("nearest"):
            row[math.floor((output + half * (mode == "nearest-exact")) * step)] = Fraction(1)
            continue
        centre = output * Fraction(length - 1, max(size - 1, 1)) if align_corners else (output + half) * step - half
        for pixel in range(length) if antialias else range(-2, length + 2):
            distance = abs(pixel - centre) / (max(step, 1) if antialias else 1)
            row[min(max(pixel, 0), length - 1)] += _filter(distance, mode, antialias)
        row /= row.sum()
    return np.frompyfunc(lambda weight: mpf(weight.numerator) / weight.denominator, 1, 1)(matrix)


def interpolate(x, size, scale_factor, mode, align_corners, recompute_scale_factor, antialias):
    lengths = x.shape[2:]
    sizes = _each(size, len(lengths)) if size else [math.floor(length * scale_factor) for length in lengths]
    if mode == "area":
        return adaptive_avg_pool(x, tuple(sizes))
    for length, new in zip(lengths, sizes, strict=True):
        step = Fraction(length, new) if size or recompute_scale_factor else 1 / Fraction(str(scale_factor))
        x = np.moveaxis(x, 2, -1) @ _resize_matrix(length, new, step, mode, align_corners, antialias).T
    return x


def pad(x, pad, mode, value):
    options = {"constant": {"constant_values": value}, "replicate": {"mode": "edge"}, "circular": {"mode": "wrap"}}
    for axis, pair in enumerate(zip(pad[::2], pad[1::2], strict=True), 1):
        x = np.swapaxes(x, -axis, -1)
        before, after = (max(-width, 0) for width in pair)
        if mode == "circular":
            x, before, after = x[..., before : x.shape[-1] - after], 0, 0
        x = np.pad(x, [(0, 0)] * (x.ndim - 1) + [np.maximum(pair, 0)], **options.get(mode, {"mode": mode}))
        x = np.swapaxes(x[..., before : x.shape[-1] - after], -axis, -1)
    return x


def embedding(indices, weight, padding_idx, scale_grad_by_freq):
    return weight[indices]
