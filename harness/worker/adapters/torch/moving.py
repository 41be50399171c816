"""Moving data."""

from __future__ import annotations

import torch
import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import adapter, bind
from harness.worker.subscripts import HELPERS, along
from harness.worker.table import Table

table = Table(adapter, {"torch": torch, "F": F, **HELPERS}, {"F": "torch.nn.functional"})

table(
    storages=["dense", "coo", "row_sparse"],
    identity="torch.clone(x)",
    cast="torch.Tensor.to(x, getattr(torch, dtype))",
    transpose="torch.transpose(x, axis0, axis1)",
    unsqueeze="torch.unsqueeze(x, axis)",
)
table(
    storages=["dense"],
    reshape="torch.reshape(x, shape)",
    permute="torch.permute(x, axes)",
    flatten="torch.flatten(x, start_axis, end_axis)",
    broadcast_to="torch.broadcast_to(x, shape)",
    concat="torch.cat(given(a, b, c, d, e, f, g, h), axis)",
    stack="torch.stack(given(a, b, c, d, e, f, g, h), axis)",
    split="torch.split(x, list(sizes), axis)",
    flip="torch.flip(x, axes_or_all(axis, x.dim()))",
    roll="torch.roll(x, shifts, axis)",
    tile="torch.tile(x, reps)",
    tril="torch.tril(x, diagonal)",
    triu="torch.triu(x, diagonal)",
    diagonal="torch.diagonal(x, offset, axis1, axis2)",
    sliding_window="torch.Tensor.unfold(x, axis, size, step)",
    unfold="F.unfold(x, kernel_size, dilation, padding, stride)",
    pixel_shuffle="F.pixel_shuffle(x, upscale_factor)",
    pixel_unshuffle="F.pixel_unshuffle(x, downscale_factor)",
    full_like="torch.full_like(x, fill_value)",
    one_hot="F.one_hot(x, num_classes)",
)


@bind("squeeze", "torch.squeeze", storages=["dense"])
def squeeze(x: Native, axis: int | tuple[int, ...] | None) -> Native:
    return torch.squeeze(x) if axis is None else torch.squeeze(x, axis)


@bind("slice", "torch.Tensor.__getitem__", storages=["dense"], when=lambda call: call.attrs["step"] >= 0)
def sliced(x: Native, axis: int, start: int | None, end: int | None, step: int) -> Native:
    return x[along(axis, x.dim(), slice(start, end, step))]


@bind("repeat_interleave", "torch.repeat_interleave", storages=["dense"])
def repeat_interleave(x: Native, repeats: int | tuple[int, ...], axis: int | None) -> Native:
    counts = repeats if isinstance(repeats, int) else torch.tensor(repeats, dtype=torch.int64, device=x.device)
    return torch.repeat_interleave(x, counts, axis)


@bind("arange", "torch.arange")
def arange(start: float, end: float, step: float, dtype: str) -> Native:
    device = "cuda" if "cuda" in adapter.options else "cpu"
    return torch.arange(start, end, step, dtype=getattr(torch, dtype), device=device)
