"""Products, attention, resizing and lookup."""

from __future__ import annotations

from typing import Any

import mxnet as mx

from harness.protocol.calls import Call
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import bind
from harness.worker.adapters.mxnet.common import table
from harness.worker.arguments import PLAIN_LOOKUP
from harness.worker.windows import axis_pairs, output_size

_NO_HALF_DOT = [r"dot only supports float32/float64 for CPU"]


def _batch_axes(call: Call) -> list[tuple[int, ...]]:
    return [tensor.values.shape[:-2] for tensor in call.inputs.values() if tensor]


@bind("matmul", "mxnet.numpy.matmul", storages=["dense"], missing=_NO_HALF_DOT)
def broadcasting_matmul(a: Native, b: Native) -> Native:
    if not hasattr(getattr(mx, "np", None), "matmul"):
        raise Unsupported("this release has no matmul that broadcasts")
    return mx.np.matmul(a.as_np_ndarray(), b.as_np_ndarray()).as_nd_ndarray()


table(when=lambda call: len(set(_batch_axes(call))) == 1, missing=_NO_HALF_DOT, matmul="mx.nd.batch_dot(a, b)")
table(when=lambda call: not _batch_axes(call)[1], missing=_NO_HALF_DOT, matmul="mx.nd.dot(a, b)")
table(
    missing=[
        r"float16 fully connected layer is currently ?only supported by CuDNN",
        r"Operator not implemented: operator = _backward_FullyConnected",  # for sparse input
    ],
    linear="mx.nd.FullyConnected(x, weight, bias, num_hidden=weight.shape[0], no_bias=bias is None, flatten=False)",
)
table(attention=None)


@bind("interpolate", "mxnet.ndarray.contrib.BilinearResize2D")
def interpolate(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
) -> Native:
    if mode != "bilinear" or antialias or x.ndim != 4:
        raise Unsupported("MXNet resizes images only, by nearest or by bilinear without antialias")
    height, width = output_size(x.shape[2:], size, scale_factor, recompute_scale_factor)
    if align_corners:  # the default, and all that old releases have
        return mx.nd.contrib.BilinearResize2D(x, height=height, width=width)
    return mx.nd.contrib.BilinearResize2D(x, height=height, width=width, align_corners=False)


@bind("interpolate", "mxnet.ndarray.UpSampling", when=lambda call: call.attrs["mode"].startswith("nearest"))
def nearest(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
) -> Native:
    sizes = output_size(x.shape[2:], size, scale_factor, recompute_scale_factor)
    scale = sizes[0] // max(x.shape[2], 1)
    if align_corners or antialias or x.ndim != 4 or sizes != [length * scale for length in x.shape[2:]]:
        raise Unsupported("UpSampling takes one whole scale for both axes of an image, and nothing else")
    return mx.nd.UpSampling(x, scale=scale, sample_type="nearest")


def _pads_image(call: Call) -> bool:
    x = call.inputs["x"]
    return bool(x and x.values.ndim in (4, 5) and not any(call.attrs["pad"][2 * x.values.ndim - 4 :]))


@bind("pad", "mxnet.numpy.pad", storages=["dense"], only_in_backward={"mode": "constant"})
def pad(x: Native, pad: Any, mode: str, value: float) -> Native:
    if mode == "circular" or min(pad, default=0) < 0:
        raise Unsupported("mxnet.numpy.pad neither wraps nor crops")
    widths = tuple(map(tuple, axis_pairs(pad, x.ndim)))
    if mode == "constant":
        return mx.np.pad(x.as_np_ndarray(), widths, constant_values=value).as_nd_ndarray()
    return mx.np.pad(x.as_np_ndarray(), widths, mode.replace("replicate", "edge")).as_nd_ndarray()


@bind("pad", "mxnet.ndarray.pad", when=_pads_image)
def pad_image(x: Native, pad: Any, mode: str, value: float) -> Native:
    if mode == "circular":
        raise Unsupported("pad does not wrap")
    widths = [width for pair in axis_pairs(pad, x.ndim) for width in pair]
    return mx.nd.pad(x, mode=mode.replace("replicate", "edge"), pad_width=widths, constant_value=value)


def _has_no_scalar(call: Call) -> bool:
    return all(tensor and tensor.values.ndim for tensor in call.inputs.values())


@bind(
    "embedding",
    "mxnet.ndarray.Embedding",
    storages=["dense", "row_sparse"],
    when=_has_no_scalar,
    only_in_backward=PLAIN_LOOKUP,
)
def embedding(indices: Native, weight: Native, padding_idx: int | None, scale_grad_by_freq: bool) -> Native:
    if weight.ndim != 2:
        raise Unsupported("Embedding takes a matrix only")
    rows, features = weight.shape
    if weight.stype == "row_sparse":  # old releases lack sparse_grad
        return mx.nd.Embedding(indices, weight, rows, features, weight.dtype, sparse_grad=True)
    return mx.nd.Embedding(indices, weight, rows, features, weight.dtype)
