"""Arrays as a script spells them, exactly: a literal, an expression, or an entry of the .npz file beside it."""

import re

import numpy as np

from harness.cases.dump import shortest

MOST_LITERALS = 100
_MOST_IN_PATTERN = 8


class Literals:
    def __init__(self) -> None:
        self.stored: dict[str, np.ndarray] = {}

    def array(self, name: str, values: np.ndarray) -> str:
        """A NumPy array of the values' own type."""
        data, carrier = self.data(name, values), values.dtype.name
        return data if self._is_array(data) else f"np.array({data}, {carrier!r})"

    def data(self, name: str, values: np.ndarray) -> str:
        """Nested lists, or else a NumPy array."""
        shape, carrier = values.shape, values.dtype.name
        if not values.size:
            return f"np.zeros({shape}, {carrier!r})"
        if values.size > _MOST_IN_PATTERN and (expression := _patterned(values)):
            return expression
        if values.size <= MOST_LITERALS:
            return _nested(values)
        self.stored[name] = values
        return f"data[{name!r}]"

    def _is_array(self, text: str) -> bool:
        return text.startswith(("np.", "data")) and text not in ("np.nan", "np.inf")


def _nested(values: np.ndarray) -> str:
    return re.sub(r"\b(nan|inf)\b", r"np.\1", repr(shortest(np.asarray(values), values.dtype.name)))


def _patterned(values: np.ndarray) -> str | None:
    """One value, a few runs of values, or a short cycle of them."""
    flat, carrier = np.ascontiguousarray(values).ravel(), values.dtype.name
    bits = flat.view(f"u{flat.itemsize}")
    starts = np.flatnonzero(np.concatenate([[True], bits[1:] != bits[:-1]]))
    if len(starts) == 1:
        return f"np.full({values.shape}, {_nested(flat[0])}, {carrier!r})"
    if len(starts) <= min(_MOST_IN_PATTERN, flat.size // 4):
        runs = f"np.array({_nested(flat[starts])}, {carrier!r}).repeat({np.diff([*starts, flat.size]).tolist()})"
        return f"{runs}.reshape{values.shape}" if values.ndim > 1 else runs
    for period in range(2, min(_MOST_IN_PATTERN, flat.size // 4) + 1):
        if np.array_equal(bits[period:], bits[:-period]):
            return f"np.resize(np.array({_nested(flat[:period])}, {carrier!r}), {values.shape})"
    return None
