from __future__ import annotations

from typing import Any

import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind
from harness.worker.windows import per_axis


@bind("interpolate", "torch.nn.functional.interpolate", storages=["dense"])
def interpolate(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
) -> Native:
    size = size and per_axis(size, x.ndim - 2)
    scale_factor = scale_factor and per_axis(scale_factor, x.ndim - 2)
    return F.interpolate(x, size, scale_factor, mode, align_corners or None, recompute_scale_factor, antialias)
