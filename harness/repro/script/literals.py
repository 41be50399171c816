"""Arrays as a script spells them, exactly: a literal, an expression, or an entry of the .npz file beside it."""

import re

import numpy as np

from harness.cases.dump import shortest

MOST_LITERALS = 100
_MOST_IN_PATTERN = 8


class Literals:
    def __init__(self) -> None:
        self.stored: dict[str, np.ndarray] = {}

    def array(self, name: str, values: np.ndarray, dtype: str = "") -> str:
        """A NumPy array of the values' own type. `dtype` is bfloat16 where they will be rounded to that."""
        data, carrier = self.data(name, values, dtype), values.dtype.name
        return data if self._is_array(data) else f"np.array({data}, {carrier!r})"

    def data(self, name: str, values: np.ndarray, dtype: str = "") -> str:
        """Nested lists, or else a NumPy array."""
        shape, carrier, dtype = values.shape, values.dtype.name, dtype or values.dtype.name
        if not values.size:
            return f"np.zeros({shape}, {carrier!r})"
        if values.size > _MOST_IN_PATTERN and (expression := _patterned(values, dtype)):
            return expression
        if values.size <= MOST_LITERALS:
            return _nested(values, dtype)
        self.stored[name] = values
        return f"data[{name!r}]"

    def _is_array(self, text: str) -> bool:
        return text.startswith(("np.", "data")) and text not in ("np.nan", "np.inf")


def _nested(values: np.ndarray, dtype: str) -> str:
    return re.sub(r"\b(nan|inf)\b", r"np.\1", repr(shortest(np.asarray(values), dtype)))


def _patterned(values: np.ndarray, dtype: str) -> str | None:
    """One value, a few runs of values, or a short cycle of them."""
    flat, carrier = np.ascontiguousarray(values).ravel(), values.dtype.name
    bits = flat.view(f"u{flat.itemsize}")
    starts = np.flatnonzero(np.concatenate([[True], bits[1:] != bits[:-1]]))
    if len(starts) == 1:
        return f"np.full({values.shape}, {_nested(flat[0], dtype)}, {carrier!r})"
    if len(starts) <= min(_MOST_IN_PATTERN, flat.size // 4):
        runs = f"np.array({_nested(flat[starts], dtype)}, {carrier!r}).repeat({np.diff([*starts, flat.size]).tolist()})"
        return runs + f".reshape{values.shape}" * (values.ndim > 1)
    for period in range(2, min(_MOST_IN_PATTERN, flat.size // 4) + 1):
        if np.array_equal(bits[period:], bits[:-period]):
            return f"np.resize(np.array({_nested(flat[:period], dtype)}, {carrier!r}), {values.shape})"
    return None
