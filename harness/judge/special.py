"""Demands that no error bound expresses: the sign of a zero, and equal derivatives at equal inputs."""

import numpy as np

from harness.dtypes import FLOATS
from harness.judge.elements import Comparison, point_at
from harness.judge.expectation import UNITS
from harness.ops.definition import Operator
from harness.rows import Row, Verdict
from harness.worker.wire import Call


def check_zero_signs(row: Row, op: Operator, call: Call, y: Comparison) -> None:
    tensors = {name: tensor for name, tensor in call.inputs.items() if tensor}
    flipped = (y.got == 0) & (y.want == 0) & (np.signbit(y.got) != np.signbit(y.want))
    if not flipped.any() or any(tensor.storage != "dense" for tensor in tensors.values()):
        return
    if callable(op.signed_zero):
        flipped &= op.signed_zero(**{name: tensor.values for name, tensor in tensors.items()}, **call.attrs)
    if flipped.any():
        row.verdict, row.message = Verdict.IMPRECISE, "a zero has the wrong sign"
        point_at(row, y, flipped)


def with_overflowed_slopes(call: Call, check: str, got: np.ndarray, want: np.ndarray, dtype: str) -> np.ndarray:
    """A derivative beyond the dtype's range is rightly infinite, even if a small upstream value would bring it back."""
    if not call.upstream or got.shape != call.shape or not np.isinf(got).any():
        return want
    seeds = np.abs(call.upstream.values.astype(np.float64))
    if check.startswith("grad2"):
        seeds = seeds * np.abs(call.directions[check.partition(":")[2]].values)
    return np.where((np.abs(want) > FLOATS[dtype].max * seeds) & (got == np.sign(want) * np.inf), got, want)


def check_equal_derivatives(row: Row, call: Call, gradient: Comparison, undefined: np.ndarray, dtype: str) -> None:
    """Where an element-wise gradient is undefined, it must still not depend on the position (the vector lane)."""
    assert call.upstream
    upstream = call.upstream.values.astype(np.float64)
    if gradient.got.shape != upstream.shape:
        return  # a broadcast input's gradient is a sum
    positions = np.flatnonzero(undefined & np.isfinite(upstream) & (upstream != 0))
    if len(positions) < 2:
        return
    operands = [np.broadcast_to(tensor.values, upstream.shape) for tensor in call.inputs.values() if tensor]
    bits = np.stack([operand.ravel()[positions].astype(np.float64) for operand in operands], axis=1).view(np.uint64)
    _, first, group = np.unique(bits, axis=0, return_index=True, return_inverse=True)
    got, seeds = gradient.got.ravel()[positions], upstream.ravel()[positions]
    peers = (got / seeds)[first][group.ravel()] * seeds
    kind = FLOATS[dtype]
    slack = UNITS[dtype] * kind.roundoff
    # A huge slope overflows with one upstream value and not with the next.
    huge = (np.abs(got) > kind.max / 16) & (np.abs(peers) > kind.max / 16) & (np.sign(got) == np.sign(peers))
    unequal = ~(np.isclose(got, peers, rtol=slack, atol=UNITS[dtype] * kind.tiny, equal_nan=True) | huge)
    if unequal.any():
        want, marks = np.full(upstream.shape, np.nan), np.zeros(upstream.shape, bool)
        want.flat[positions], marks.flat[positions] = peers, unequal
        row.verdict, row.message = Verdict.WRONG, "equal inputs got different derivatives"
        point_at(row, gradient._replace(want=want), marks)
