"""`torch:compile`."""

from __future__ import annotations

from typing import Any, Callable

import torch

from harness.worker.adapter import Native, Unsupported


def compiled(function: Callable[..., list[Native]], inputs: dict[str, Native]) -> Any:
    """Call a binding through Inductor, or say that it cannot be: it never runs eagerly under this name."""
    import torch._dynamo.exc as dynamo

    torch.compiler.reset()  # past its recompile limit, torch.compile quietly runs eagerly
    try:
        return torch.compile(function, fullgraph=True, dynamic=False)(**inputs)
    except dynamo.Unsupported as error:
        function(**inputs)  # the binding's own refusal, or torch's, says more than the tracer's view of it
        raise Unsupported("torch.compile cannot trace this call: " + str(error).strip().splitlines()[0]) from None
