"""One step of an optimiser, from a given state."""

from __future__ import annotations

from typing import Any

import torch

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind


def _step(kind: Any, x: Native, grad: Native, state: dict[str, Native], fused: bool, **settings: Any) -> Native:
    parameter = torch.nn.Parameter(x.clone())
    parameter.grad = grad
    optimizer = kind([parameter], **settings, **({"fused": True} if fused else {}))
    optimizer.state[parameter].update(state)
    optimizer.step()
    return parameter.detach()


@bind("sgd_step", "torch.optim.SGD", storages=["dense"])
def sgd_step(x: Native, grad: Native, momentum_buffer: Native, **settings: Any) -> Native:
    return _step(torch.optim.SGD, x, grad, {"momentum_buffer": momentum_buffer}, **settings), momentum_buffer


def _adam(
    kind: Any, x: Native, grad: Native, exp_avg: Native, exp_avg_sq: Native, step: int, **settings: Any
) -> Native:
    taken = torch.tensor(step - 1.0, device=x.device if settings["fused"] else "cpu")
    state = {"step": taken, "exp_avg": exp_avg, "exp_avg_sq": exp_avg_sq}
    return _step(kind, x, grad, state, **settings), exp_avg, exp_avg_sq


@bind("adam_step", "torch.optim.Adam", storages=["dense"])
def adam_step(**arguments: Any) -> Native:
    return _adam(torch.optim.Adam, **arguments)


@bind("adamw_step", "torch.optim.AdamW", storages=["dense"])
def adamw_step(**arguments: Any) -> Native:
    return _adam(torch.optim.AdamW, **arguments)
