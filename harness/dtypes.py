"""The element types of the case format."""

import math
from typing import NamedTuple

import numpy as np


class FloatType(NamedTuple):
    carrier: type  # the NumPy type that holds its values exactly
    working: type  # what a kernel is expected to compute in
    eps: float
    tiny: float  # the smallest normal number
    max: float
    overflow: float  # the smallest magnitude that rounds to infinity

    @property
    def roundoff(self) -> float:
        return self.eps / 2


def _float_type(carrier: type, working: type, fraction_bits: int, max_exponent: int) -> FloatType:
    eps, top = math.ldexp(1, -fraction_bits), math.ldexp(1, max_exponent)
    return FloatType(carrier, working, eps, 2 / top, top * (2 - eps), top * (2 - eps / 2))


FLOATS = {
    "float16": _float_type(np.float16, np.float32, 10, 15),
    "bfloat16": _float_type(np.float32, np.float32, 7, 127),
    "float32": _float_type(np.float32, np.float32, 23, 127),
    "float64": _float_type(np.float64, np.float64, 52, 1023),
}
INDICES = ("int32", "int64")


@np.errstate(all="ignore")
def rounded(values: np.ndarray, dtype: str) -> np.ndarray:
    """The nearest values of a dtype, in its carrier."""
    if dtype == "bfloat16":
        import ml_dtypes  # takes longer to import than NumPy

        return values.astype(ml_dtypes.bfloat16).astype(np.float32)
    return values.astype(dtype)
