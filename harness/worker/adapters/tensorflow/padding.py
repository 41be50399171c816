"""TensorFlow's ways to say how a window's input is padded."""

from __future__ import annotations

from typing import Any, Sequence

from harness.worker.adapter import Unsupported
from harness.worker.windows import per_axis


def explicit_padding(padding: Any) -> Any:
    sides = per_axis(padding, 2)
    return [[0, 0], *([side, side] for side in sides), [0, 0]] if any(sides) else "VALID"


def named_padding(
    lengths: Sequence[int], spans: list[int], strides: list[int], sides: list[int], ceil_mode: bool
) -> str:
    """VALID or SAME, whichever puts the windows where these attributes do."""
    if not any(sides) and not ceil_mode:
        return "VALID"
    valid = same = True
    for length, span, stride, side in zip(lengths, spans, strides, sides):
        stride = max(stride, 1)  # the kernel is the one to reject it
        room = length + 2 * side - span
        last = min(-(-room // stride), (length + side - 1) // stride) if ceil_mode else room // stride
        valid = valid and side == 0 and last == room // stride
        same = same and last == (length - 1) // stride and side == max(last * stride + span - length, 0) // 2
    if not valid and not same:
        raise Unsupported("the kernel takes no padding or ceil_mode but what VALID or SAME amount to")
    return "VALID" if valid else "SAME"
