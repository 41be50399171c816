"""The element types of the case format."""

from __future__ import annotations

import importlib
from functools import lru_cache
from typing import Any, Iterable, NamedTuple

import numpy as np


class DType(NamedTuple):
    kind: str  # float, integer or bool
    carrier: type  # the NumPy type that holds its values exactly, also where a worker has no `ml_dtypes`
    working: type  # what a kernel is expected to compute in


DTYPES = {
    "float16": DType("float", np.float16, np.float32),
    "bfloat16": DType("float", np.float32, np.float32),
    "float32": DType("float", np.float32, np.float32),
    "float64": DType("float", np.float64, np.float64),
    "uint8": DType("integer", np.uint8, np.uint8),
    "int8": DType("integer", np.int8, np.int8),
    "int16": DType("integer", np.int16, np.int16),
    "int32": DType("integer", np.int32, np.int32),
    "int64": DType("integer", np.int64, np.int64),
    "bool": DType("bool", np.bool_, np.bool_),
}
FLOATS = tuple(name for name, dtype in DTYPES.items() if dtype.kind == "float")
INTEGERS = tuple(name for name, dtype in DTYPES.items() if dtype.kind == "integer")
INDICES = ("int32", "int64")
HALF_TYPES = ("float16", "bfloat16")


class Limits(NamedTuple):
    eps: float
    roundoff: float
    tiny: float  # the smallest normal number
    max: float
    overflow: float  # the smallest magnitude that rounds to infinity


def _library(dtype: str) -> Any:
    """`ml_dtypes` takes longer to import than NumPy, so only its own types ask for it."""
    return np if np.dtype(DTYPES[dtype].carrier).name == dtype else importlib.import_module("ml_dtypes")


@lru_cache(maxsize=None)
def numpy_type(dtype: str) -> np.dtype:
    return np.dtype(getattr(_library(dtype), dtype))


@lru_cache(maxsize=None)
def limits(dtype: str) -> Limits:
    """Of a floating-point type."""
    info = _library(dtype).finfo(numpy_type(dtype))
    eps, largest = float(info.eps), float(info.max)
    return Limits(eps, eps / 2, float(info.smallest_normal), largest, largest + 2.0 ** (info.maxexp - 2) * eps)


def coarsest(dtypes: Iterable[str]) -> str:
    """The floating-point type among these that has the fewest digits."""
    return max((dtype for dtype in dtypes if dtype in FLOATS), key=lambda dtype: limits(dtype).eps)


def rounded(values: np.ndarray, dtype: str) -> np.ndarray:
    """The nearest values of a dtype, in its carrier. Whole numbers wrap around."""
    with np.errstate(all="ignore"):
        if dtype in INTEGERS and values.dtype.kind == "f":
            values = values.astype(np.int64)
        return values.astype(numpy_type(dtype)).astype(DTYPES[dtype].carrier, copy=False)
