from __future__ import annotations

from typing import Any

import paddle.nn.functional as F

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.paddle import bind
from harness.worker.windows import axis_pairs, data_format


@bind("pad", "paddle.nn.functional.pad")
def pad(x: Native, pad: Any, mode: str, value: float) -> Native:
    pairs = axis_pairs(pad, x.ndim)
    if 3 <= x.ndim <= 5 and pairs[:2] == [[0, 0], [0, 0]]:  # the spatial axes, from the last
        widths = [width for pair in pairs[:1:-1] for width in pair]
        return F.pad(x, widths, mode, value, data_format(["L", "HW", "DHW"][x.ndim - 3], False))
    if mode != "constant":
        raise Unsupported(f"{mode} padding takes the spatial axes of ranks 3 to 5 only")
    return F.pad(x, [width for pair in pairs for width in pair], mode, value)  # all axes, from the first


@bind("embedding", "paddle.nn.functional.embedding", conventions=["padding_gives_zeros"])
def embedding(indices: Native, weight: Native, padding_idx: int | None, scale_grad_by_freq: bool) -> Native:
    if scale_grad_by_freq:  # old releases lack it
        return F.embedding(indices, weight, padding_idx, scale_grad_by_freq=True)
    return F.embedding(indices, weight, padding_idx)
