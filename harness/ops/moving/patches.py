"""Moving windows and blocks of pixels onto another axis."""

import math
from collections.abc import Callable

import autograd.numpy as anp
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from harness.ops.alternatives import REFUSES_EMPTY
from harness.ops.definition import Convention, Outputs, Shape, Shapes, Tensor, operator, require
from harness.ops.moving.parts import axis_of, copying, flat, places, rearranged, with_length
from harness.ops.sums import gather
from harness.worker.subscripts import along
from harness.worker.windows import per_axis

Sizes = int | tuple[int, ...]


def _windows_shape(call: Shapes) -> Shape:
    length = call.x[axis_of(call.axis, len(call.x))]
    require(0 <= call.size <= length, "size", f"size must be between 0 and the axis's length, {length}")
    require(call.step > 0, "step", "step must be positive")
    return (*with_length(call.x, call.axis, (length - call.size) // call.step + 1), call.size)


@operator(shape=_windows_shape, **copying())
def sliding_window(x: Tensor, *, size: int, step: int = 1, axis: int = -1) -> Tensor:
    """The method `Tensor.unfold`: each window along an axis lies on a new last one."""
    every_step = along(axis, x.ndim, slice(None, None, step))
    return rearranged(x, lambda places: sliding_window_view(places, size, axis)[every_step])


def _columns_shape(call: Shapes) -> Shape:
    require(len(call.x) in (3, 4), "x", f"x must be an image or a batch of them, not of rank {len(call.x)}")
    pairs = {name: per_axis(getattr(call, name), 2) for name in ("kernel_size", "dilation", "padding", "stride")}
    for name, pair in pairs.items():
        least = 0 if name == "padding" else 1
        require(len(pair) == 2 and min(pair) >= least, name, f"{name} takes one or two numbers of at least {least}")
    counts = [
        (length + 2 * padding - dilation * (kernel - 1) - 1) // stride + 1
        for length, kernel, dilation, padding, stride in zip(call.x[-2:], *pairs.values(), strict=True)
    ]
    require(min(counts) > 0, "kernel_size", "the kernel is larger than the padded input")
    return (*call.x[:-3], call.x[-3] * math.prod(pairs["kernel_size"]), math.prod(counts))


def _padded_count(call: Shapes) -> int:
    image = zip(call.x[-2:], per_axis(call.padding, 2), strict=True)
    return math.prod([*call.x[:-2], *(length + 2 * padding for length, padding in image)])


@operator(shape=_columns_shape, intermediate=_padded_count, **copying(REFUSES_EMPTY, signed_zero=False))
def unfold(x: Tensor, *, kernel_size: Sizes, dilation: Sizes = 1, padding: Sizes = 0, stride: Sizes = 1) -> Tensor:
    """im2col: each column holds one window, channel by channel."""
    shape = _columns_shape(
        Shapes(x=x.shape, kernel_size=kernel_size, dilation=dilation, padding=padding, stride=stride)
    )
    kernel, gaps, margins, steps = (per_axis(sizes, 2) for sizes in (kernel_size, dilation, padding, stride))
    padded = np.pad(places(x), [(0, 0)] * (x.ndim - 2) + [(margin, margin) for margin in margins], constant_values=-1)
    spans = [gap * (size - 1) + 1 for size, gap in zip(kernel, gaps, strict=True)]
    windows = sliding_window_view(padded, spans, (-2, -1))[..., :: steps[0], :: steps[1], :: gaps[0], :: gaps[1]]
    positions = np.moveaxis(windows, (-4, -3), (-2, -1)).reshape(shape)
    return gather(anp.concatenate([flat(x), np.zeros(1, x.dtype)]), positions % (x.size + 1))


def _require_images(shape: Shape, name: str, factor: int) -> None:
    require(len(shape) >= 3, "x", f"x needs channels, height and width, but has rank {len(shape)}")
    require(factor > 0, name, f"{name} must be positive")


def _shuffled_shape(call: Shapes) -> Shape:
    _require_images(call.x, "upscale_factor", factor := call.upscale_factor)
    *batch, channels, height, width = call.x
    require(channels % factor**2 == 0, "upscale_factor", f"{channels} channels are no multiple of {factor**2}")
    return (*batch, channels // factor**2, height * factor, width * factor)


def _unshuffled_shape(call: Shapes) -> Shape:
    _require_images(call.x, "downscale_factor", factor := call.downscale_factor)
    *batch, channels, height, width = call.x
    require(not (height % factor or width % factor), "downscale_factor", f"{factor} does not divide {height}x{width}")
    return (*batch, channels * factor**2, height // factor, width // factor)


def _regrouped(x: Tensor, lengths: Shape, order: Shape, shape: Shape) -> Tensor:
    """Split the last three axes into these lengths, reorder them, and merge them into that shape."""
    images = anp.reshape(x, (math.prod(x.shape[:-3]), *lengths))
    return anp.reshape(anp.transpose(images, (0, *(1 + axis for axis in order))), shape)


def _channels_transposed(x: Tensor, rows: int, columns: int) -> Tensor:
    return _regrouped(x, (rows, columns, *x.shape[-2:]), (1, 0, 2, 3), x.shape)


def _from_blocks_of_channels(reference: Callable[..., Outputs], x: Tensor, upscale_factor: int) -> Outputs:
    block = upscale_factor**2
    return reference(x=_channels_transposed(x, block, x.shape[-3] // block), upscale_factor=upscale_factor)


def _to_blocks_of_channels(reference: Callable[..., Outputs], x: Tensor, downscale_factor: int) -> Outputs:
    y = reference(x=x, downscale_factor=downscale_factor)["y"]
    return {"y": _channels_transposed(y, x.shape[-3], downscale_factor**2)}


def _depth_order(rewrite: Callable[..., Outputs]) -> Convention:
    why = "The channels go by a pixel's place in its block first (ONNX's DCR), not by the image's channel (CRD)."
    return Convention("depth_column_row", why, rewrite)


@operator(shape=_shuffled_shape, conventions=[_depth_order(_from_blocks_of_channels)], **copying(REFUSES_EMPTY))
def pixel_shuffle(x: Tensor, *, upscale_factor: int) -> Tensor:
    shape = _shuffled_shape(Shapes(x=x.shape, upscale_factor=upscale_factor))
    return _regrouped(x, (shape[-3], upscale_factor, upscale_factor, *x.shape[-2:]), (0, 3, 1, 4, 2), shape)


@operator(shape=_unshuffled_shape, conventions=[_depth_order(_to_blocks_of_channels)], **copying(REFUSES_EMPTY))
def pixel_unshuffle(x: Tensor, *, downscale_factor: int) -> Tensor:
    shape = _unshuffled_shape(Shapes(x=x.shape, downscale_factor=downscale_factor))
    lengths = (x.shape[-3], shape[-2], downscale_factor, shape[-1], downscale_factor)
    return _regrouped(x, lengths, (0, 2, 4, 1, 3), shape)
