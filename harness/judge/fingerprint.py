"""What went wrong in a tensor, in a few characters that a baseline can keep."""

import numpy as np

from harness.protocol.calls import TensorData


def fingerprint(got: np.ndarray, want: np.ndarray, ratio: np.ndarray, culprits: np.ndarray) -> str:
    """`culprits` masks the elements that fail, and `ratio` is each element's error over its bound."""
    return str(np.count_nonzero(culprits))


def misfit_fingerprint(result: TensorData, of_values: str) -> str:
    """Of a result with the wrong shape or dtype. `of_values` is that of its elements, if they could be compared."""
    return f"{result.dtype}{list(result.values.shape)} {of_values}".strip()
