from __future__ import annotations

from typing import Any

import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import adapter, bind

adapter.missing_kernel += (
    r"Padding size \d+ is not supported for \d+D input",
    r"padding with non-constant padding are",
)


@bind("pad", "torch.nn.functional.pad", storages=["dense"])
def pad(x: Native, pad: Any, mode: str, value: float) -> Native:
    return F.pad(x, pad, mode, value)


@bind("embedding", "torch.nn.functional.embedding", storages=["dense"])
def embedding(indices: Native, weight: Native, padding_idx: int | None, scale_grad_by_freq: bool) -> Native:
    return F.embedding(indices, weight, padding_idx, scale_grad_by_freq=scale_grad_by_freq)
