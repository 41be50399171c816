"""What went wrong in a tensor, in words that a baseline can keep: `nan=3 off=2 at=a1f2 sum=21.4/-3.9/0.1`.

- `nan`, `inf`, `odd` and `off` count the failing elements. `odd` ones hold a number where none is due, or fail inside
  their bound, as a zero of the wrong sign does. `off` ones are just too far from the reference.
- `at` is a digest of where the first three kinds are. No rounding moves those.
- `sum` stands for which elements are off, and what they hold. A digest could not, since another CPU changes their last
  digits. It is two sums of the errors' logarithms, weighted by position, and how far rounding may move them.
- `dtype` and `shape` are those of a result that has the wrong one.
"""

import math
import zlib
from collections.abc import Mapping

import numpy as np

from harness.protocol.calls import TensorData
from harness.protocol.dtypes import DTYPES, limits

KINDS = ("nan", "inf", "odd", "off")

_NOISE = 32  # an error of up to so many epsilons, beside 1, may be cancellation, which differs from CPU to CPU
_LEAST_SLACK = 0.02
_WEIGHT_STEPS = ((math.sqrt(5) - 1) / 2, math.sqrt(2) - 1)  # irrational, so that no two positions weigh the same


@np.errstate(all="ignore")
def fingerprint(
    got: np.ndarray, want: np.ndarray, ratio: np.ndarray, culprits: np.ndarray, dtype: str = "float64"
) -> str:
    """`culprits` masks the elements that fail, and `ratio` is each element's error over its bound."""
    positions = np.flatnonzero(culprits | (ratio > 0.5))
    got, want, ratio, culprits = (np.ravel(array)[positions] for array in (got, want, ratio, culprits))
    finite = np.isfinite(got)
    odd = culprits & finite & ~(np.isfinite(want) & (ratio > 1))
    masks = np.isnan(got), np.isinf(got), odd, finite & ~odd
    counts = [np.count_nonzero(culprits & mask) for mask in masks]
    words = [f"{kind}={count}" for kind, count in zip(KINDS, counts, strict=True) if count]
    if (placed := culprits & (odd | ~finite)).any():
        held = np.select([np.isnan(got), got == np.inf, got == -np.inf], [1, 2, 3])
        words.append(f"at={zlib.crc32((4 * positions + held)[placed].astype('<i8').tobytes()) & 0xFFFF:04x}")

    noise = _NOISE * limits(np.dtype(DTYPES[dtype].working).name).eps
    error = np.nan_to_num(np.where(odd, got, got - want))
    excess = np.abs(error) / np.where(odd, noise, noise * np.fmax(1.0, np.abs(want)))
    excess = np.where(odd, excess, np.fmin(excess, ratio / 2))
    if (counted := finite & (excess > 0.25)).any():
        words.append(_sums(positions[counted], np.nan_to_num(excess[counted]), error[counted], dtype))
    return " ".join(words)


def _sums(positions: np.ndarray, excess: np.ndarray, error: np.ndarray, dtype: str) -> str:
    """`excess` is each error over what rounding may add to it, so rounding moves its logarithm by 1 / `excess`."""
    size = np.log(np.fmax(excess, 1.0))
    first, second = (0.5 + ((positions + 1) * step) % 1 for step in _WEIGHT_STEPS)
    slack = np.clip(1 / excess, limits(dtype).eps, 1).sum() + _LEAST_SLACK
    figures = (first * size).sum(), (second * np.copysign(size, error)).sum(), slack
    return "sum=" + "/".join(f"{round(figure, 2) + 0:.10g}" for figure in figures)


def misfit_fingerprint(result: TensorData, of_values: str) -> str:
    """Of a result with the wrong shape or dtype. `of_values` is that of its elements, if they could be compared."""
    return f"dtype={result.dtype} shape={'x'.join(map(str, result.values.shape))} {of_values}".strip()


def parse_fingerprint(text: str) -> dict[str, str]:
    return dict(word.partition("=")[::2] for word in text.split())


def is_same_failure(known: Mapping[str, str], now: Mapping[str, str]) -> bool:
    """Whether the same elements hold the same values, to within rounding."""
    if any(known.get(key) != now.get(key) for key in (known.keys() | now.keys()) - {"off", "sum"}):
        return False
    *before, slack = _figures(known)
    return all(abs(one - other) <= slack for one, other in zip(before, _figures(now), strict=False))


def is_same_kind(known: Mapping[str, str], now: Mapping[str, str], growth: float) -> bool:
    """For where the elements may differ: the same kinds of wrong values, and at most `growth` times as much of them."""
    if any(known.get(key) != now.get(key) for key in (known.keys() | now.keys()) - {*KINDS, "at", "sum"}):
        return False
    if any(int(now.get(kind, 0)) > growth * int(known.get(kind, 0)) for kind in KINDS if kind != "off"):
        return False
    size, _, slack = _figures(known)
    return _figures(now)[0] <= growth * (size + slack + 1)


def _figures(words: Mapping[str, str]) -> list[float]:
    return [float(figure) for figure in words.get("sum", f"0/0/{_LEAST_SLACK}").split("/")]
