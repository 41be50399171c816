"""The `vmap` modes, in which a case is the middle member of a batch of three."""

from __future__ import annotations

from typing import Any, Callable, Sequence

from harness.protocol.calls import Call
from harness.protocol.dtypes import FLOATS
from harness.worker.bindings import Unsupported
from harness.worker.conditions import has_sparse_input
from harness.worker.passes import Function, Native


def mapped(function: Function, call: Call, vmap: Any, stack: Any, constant: Callable[[Native], Native]) -> Function:
    """The other members hold half of each floating-point value, which keeps to most domains and shows a leak."""
    if has_sparse_input(call) or not call.tensors:
        raise Unsupported("vmap maps over dense tensors")

    def one_member(tensors: dict[str, Native]) -> Sequence[Native]:
        return function(**tensors)

    def forward(**inputs: Native) -> Sequence[Native]:
        batch = {}
        for name, tensor in inputs.items():
            other = constant(tensor) * 0.5 if call.tensors[name].dtype in FLOATS else tensor
            batch[name] = stack([other, tensor, other])
        results = vmap(one_member)(batch)
        return [results[position][1] for position in range(len(results))]

    return forward
