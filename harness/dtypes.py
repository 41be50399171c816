"""The element types of the case format."""

from typing import NamedTuple

import ml_dtypes
import numpy as np


class FloatType(NamedTuple):
    scalar: type
    carrier: type  # the NumPy type that holds its values exactly
    working: type  # what a kernel is expected to compute in
    eps: float
    tiny: float  # the smallest normal number
    max: float

    @property
    def roundoff(self) -> float:
        return self.eps / 2


def _float_type(scalar: type, carrier: type, working: type) -> FloatType:
    limits = ml_dtypes.finfo(scalar)
    return FloatType(scalar, carrier, working, float(limits.eps), float(limits.smallest_normal), float(limits.max))


FLOATS = {
    "float16": _float_type(np.float16, np.float16, np.float32),
    "bfloat16": _float_type(ml_dtypes.bfloat16, np.float32, np.float32),
    "float32": _float_type(np.float32, np.float32, np.float32),
    "float64": _float_type(np.float64, np.float64, np.float64),
}
INDICES = ("int32", "int64")
ALL = (*FLOATS, *INDICES, "bool")


def rounded(values: np.ndarray, dtype: str) -> np.ndarray:
    """The nearest values of a dtype, in its carrier."""
    if dtype not in FLOATS:
        return values.astype(dtype)
    with np.errstate(all="ignore"):
        return values.astype(FLOATS[dtype].scalar).astype(FLOATS[dtype].carrier, copy=False)
