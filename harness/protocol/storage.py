"""NumPy's part in building sparse and strided tensors, shared by the adapters and the judge."""

from __future__ import annotations

import numpy as np

# Below its rank, a layout is the contiguous one.
LEAST_RANK = {"contiguous": 0, "offset": 0, "strided": 1, "expanded": 1, "transposed": 2, "channels_last": 3}
_GAP = 77  # in a buffer but not in its tensor, and spoils the result of a kernel that reads it


def stored_rows(values: np.ndarray) -> np.ndarray:
    """The indices of the rows that a row-sparse tensor stores."""
    return np.flatnonzero((values != 0).any(axis=tuple(range(1, values.ndim))))


def stored(values: np.ndarray, storage: str) -> np.ndarray:
    """A mask of the elements that a sparse tensor stores."""
    if storage != "row_sparse":
        return values != 0
    mask = np.zeros(values.shape, bool)
    mask[stored_rows(values)] = True
    return mask


def coo_parts(values: np.ndarray, storage: str) -> tuple[np.ndarray, np.ndarray]:
    """Indices of shape (sparse axes, entries), and the entries: elements, whole rows, or each site's channels."""
    if storage == "row_sparse":
        indices = stored_rows(values)[None]
    else:
        indices = np.array(np.nonzero((values != 0).any(axis=-1) if storage == "sites" else values))
    return indices.astype(np.int64), values[tuple(indices)]


def csr_parts(values: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Row offsets, column indices and entries."""
    rows, columns = np.nonzero(values)
    offsets = np.searchsorted(rows, np.arange(len(values) + 1))
    return offsets.astype(np.int64), columns.astype(np.int64), values[rows, columns]


def interleaved(values: np.ndarray) -> np.ndarray:
    """A buffer whose `[..., ::2]` is `values`."""
    buffer = np.full((*values.shape[:-1], 2 * values.shape[-1]), _GAP, values.dtype)
    buffer[..., ::2] = values
    return buffer


def shifted(values: np.ndarray) -> np.ndarray:
    """A buffer whose `[1:]` holds the elements of `values`, and so is aligned for no vector instruction."""
    buffer = np.full(values.size + 1, _GAP, values.dtype)
    buffer[1:] = values.ravel()
    return buffer


def unexpanded(values: np.ndarray) -> np.ndarray:
    """The smallest array that broadcasts to `values`, bit for bit."""
    for axis in range(values.ndim if values.size else 0):
        first = values.take([0], axis)
        if np.broadcast_to(first, values.shape).tobytes() == values.tobytes():
            values = first
    return values


def channels_last_axes(rank: int) -> tuple[int, ...]:
    return (0, *range(2, rank), 1) if rank > 2 else tuple(range(rank))


def channels_first_axes(rank: int) -> tuple[int, ...]:
    return (0, rank - 1, *range(1, rank - 1)) if rank > 2 else tuple(range(rank))
