"""Sums and products of integers, whose result may have another type than they."""

from collections.abc import Callable
from typing import Any

import numpy as np

from harness.ops.definition import ANY_DTYPE, Convention, Outputs
from harness.ops.numerics.evaluation import current
from harness.protocol.dtypes import FLOATS, INTEGERS, rounded


def _wrapped(reference: Callable[..., Outputs], **arguments: Any) -> Outputs:
    return {"y": rounded(np.asarray(reference(**arguments)["y"]), current().dtype).astype(np.int64)}


_CONVENTIONS = (
    Convention(
        "keeps_integer_dtype",
        "The result has the data's integer type, and wraps around in it. The Array API standard widens it to int64.",
        rewrite=_wrapped,
        when=lambda call: call.dtype in INTEGERS,
        dtype=lambda call: call.dtype,
    ),
    Convention("unsigned_result", "Unsigned data give uint64, whose bits the binding reads as int64."),
)


def accumulating(function: Callable[..., np.ndarray]) -> dict[str, Any]:
    """The traits of an operator that is this NumPy function of integers and bool."""
    return {
        "kinds": ANY_DTYPE,
        "on_integers": lambda x, **attrs: function(x, dtype=np.int64, **attrs),
        "dtypes": lambda call: () if call.promoted in FLOATS else ("int64",),
        "conventions": _CONVENTIONS,
    }
