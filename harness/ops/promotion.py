"""The dtype in which operands of different dtypes meet."""

from collections.abc import Iterable

import numpy as np

from harness.protocol.dtypes import DTYPES

_KINDS = ("bool", "integer", "float")  # a later one wins, and the others' widths do not count


def promoted(dtypes: Iterable[str]) -> str:
    """Within a kind as the Array API standard says. Across kinds, where it is silent, as torch and JAX do."""
    dtypes = set(dtypes)
    kind = max((DTYPES[dtype].kind for dtype in dtypes), key=_KINDS.index)
    rivals = [dtype for dtype in dtypes if DTYPES[dtype].kind == kind]
    if len(rivals) == 1:
        return rivals[0]
    return np.result_type(*(DTYPES[dtype].carrier for dtype in rivals)).name
