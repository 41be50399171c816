"""`torch:compile`."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Callable

import torch

from harness.worker.adapter import Native, Unsupported


def compiled(function: Callable[..., list[Native]], inputs: dict[str, Native]) -> Any:
    """Call a binding through Inductor, or say that it cannot be: it never runs eagerly under this name."""
    if not hasattr(torch, "compile"):
        raise Unsupported("torch.compile came with torch 2.0")
    import torch._dynamo.exc as dynamo

    try:
        return _compile(function)(**inputs)
    except dynamo.Unsupported as error:
        function(**inputs)  # the binding's own refusal, or torch's, says more than the tracer's view of it
        raise Unsupported("torch.compile cannot trace this call: " + str(error).strip().splitlines()[0]) from None


@lru_cache(maxsize=1)  # the probes call the same function again
def _compile(function: Callable[..., list[Native]]) -> Any:
    torch._dynamo.reset()  # past its recompile limit, torch.compile quietly runs eagerly
    return torch.compile(function, fullgraph=True, dynamic=False)
