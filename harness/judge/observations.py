"""Rows and columns from a call's probes."""

import math
from functools import lru_cache
from typing import Any

from harness.judge.rows import Cause, Row, Verdict
from harness.ops.definition import Shape
from harness.protocol.calls import Call, Reply
from harness.protocol.checks import SAVED, Check, Y

_PACKED_VECTORS = 4  # a kernel may keep a few per-channel vectors as one tensor


def observation_rows(call: Call, reply: Reply, rows: dict[Check, Row]) -> dict[Check, Row]:
    """The `saved` row. Times go onto the row of `y`."""
    if times := reply.observed.get("time"):
        y = rows[Y]
        y.forward_ms, y.backward_ms = (times.get(stage) and 1000 * times[stage] for stage in ("forward", "backward"))
        y.message = y.message or times.get("unseen", "")
    if saved := reply.observed.get("saved"):
        return {SAVED: _saved_row(call, saved)}
    return {}


def saved_limits(call: Call) -> tuple[int, int]:
    """The elements up to which a tensor counts as a per-channel vector, and those that the others may have together."""
    x = next(iter(call.inputs.values()))
    assert x
    size, channels = x.values.size, x.values.shape[1]
    return max(channels, min(_PACKED_VECTORS * channels, size - 1), 1), size


def _saved_row(call: Call, observed: dict[str, Any]) -> Row:
    if "unseen" in observed:
        return Row(verdict=Verdict.UNSUPPORTED, cause=Cause.DECLINED, message=observed["unseen"])
    kept_bytes, excess = _weighed(observed["kept"], *saved_limits(call))
    if excess:
        return Row(saved_bytes=kept_bytes, verdict=Verdict.WRONG, cause=Cause.SAVED, message=excess)
    return Row(saved_bytes=kept_bytes)


@lru_cache(maxsize=256)
def _weighed(kept: tuple[tuple[Shape, int], ...], per_channel: int, size: int) -> tuple[int, str]:
    """The bytes kept, and what is too much, if anything."""
    large = [list(shape) for shape, _ in kept if math.prod(shape) > per_channel]
    total = sum(math.prod(shape) * element for shape, element in kept)
    if sum(map(math.prod, large)) <= size:
        return total, ""
    return total, (
        f"backward keeps {total:,} bytes, with tensors of shape {' and '.join(map(str, large))}; "
        "one of the input's size and per-channel vectors are enough"
    )
