"""The conventions that several families of operators share."""

from collections.abc import Callable
from typing import Any

import numpy as np

from harness.ops.definition import Convention, Outputs


def _with_rounded_attributes(reference: Callable[..., Outputs], **arguments: Any) -> Outputs:
    held = {name: float(np.float32(arguments[name])) for name in ("eps", "momentum", "alpha") if arguments.get(name)}
    return reference(**{**arguments, **held})


FLOAT32_ATTRIBUTES = Convention(
    "float32_attributes",
    "The model format stores attributes in float32, so the runtime never sees their other digits.",
    rewrite=_with_rounded_attributes,
    when=lambda call: call.dtype == "float64",
)
