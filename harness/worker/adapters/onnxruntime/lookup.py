from __future__ import annotations

from typing import Any

import numpy as np

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.node import run_node
from harness.worker.windows import axis_pairs


@bind("pad", "Pad")
def pad(x: Native, pad: Any, mode: str, value: float) -> Native:
    pads = np.array(axis_pairs(pad, x.ndim), np.int64).T.ravel()
    mode = {"replicate": "edge", "circular": "wrap"}.get(mode, mode)
    return run_node("Pad", x, pads, np.array(value, x.dtype), mode=mode)


@bind("embedding", "Gather")
def embedding(indices: Native, weight: Native, padding_idx: int | None, scale_grad_by_freq: bool) -> Native:
    if padding_idx is not None or scale_grad_by_freq:
        raise Unsupported("Gather has neither padding_idx nor scale_grad_by_freq")
    return run_node("Gather", weight, indices)
