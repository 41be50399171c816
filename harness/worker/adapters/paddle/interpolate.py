from __future__ import annotations

from typing import Any

import paddle.nn.functional as F

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.paddle import adapter, bind
from harness.worker.windows import data_format, per_axis

adapter.missing_kernel += (r"'NEAREST' only support 4-D", r"output size can not be None in AREA mode")


@bind("interpolate", "paddle.nn.functional.interpolate")
def interpolate(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
    channels_last: bool,
) -> Native:
    if mode == "nearest-exact":
        raise Unsupported("interpolate has no nearest-exact mode")
    if size is not None and scale_factor is not None:
        raise Unsupported("interpolate takes size in place of scale_factor, not beside it")
    # Old releases lack these two.
    asked = {"recompute_scale_factor": recompute_scale_factor, "antialias": antialias}
    return F.interpolate(
        x,
        None if size is None else per_axis(size, x.ndim - 2),
        None if scale_factor is None else per_axis(scale_factor, x.ndim - 2),
        mode,
        align_corners,
        data_format=data_format("DHW"[5 - x.ndim :], channels_last),
        **{name: True for name in asked if asked[name]},
    )
