from __future__ import annotations

from typing import Any

import mxnet as mx

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import bind
from harness.worker.windows import output_size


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
