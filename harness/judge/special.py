"""Demands that no error bound expresses: the sign of a zero, and equal derivatives at equal inputs."""

from functools import cached_property

import numpy as np

from harness.judge.elements import Comparison, blame
from harness.judge.expectation import UNITS
from harness.judge.rows import Cause, Row, Verdict
from harness.ops.definition import Operator
from harness.protocol.calls import Call
from harness.protocol.checks import Check, CheckKind
from harness.protocol.dtypes import limits
from harness.protocol.storage import stored


def flipped_zeros(got: np.ndarray, want: np.ndarray) -> np.ndarray:
    return np.asarray((got == 0) & (want == 0) & (np.signbit(got) != np.signbit(want)))


def check_zero_signs(row: Row, op: Operator, call: Call, check: Check, y: Comparison, dtype: str) -> None:
    tensors = {name: tensor for name, tensor in call.inputs.items() if tensor}
    flipped = flipped_zeros(y.got, y.want)
    if not flipped.any() or any(tensor.storage != "dense" for tensor in tensors.values()):
        return
    rule = next(declared.signed_zero for declared in op.outputs if declared.name == check.name)
    if callable(rule):
        flipped &= rule(**{name: tensor.values for name, tensor in tensors.items()}, **call.attrs)
    if flipped.any():
        row.verdict, row.cause, row.message = Verdict.IMPRECISE, Cause.ZERO_SIGN, "a zero has the wrong sign"
        blame(row, y, flipped, dtype)


def with_overflowed_slopes(call: Call, check: Check, got: np.ndarray, want: np.ndarray, dtype: str) -> np.ndarray:
    """A derivative beyond the dtype's range is rightly infinite, even if a small upstream value would bring it back."""
    if not call.upstream or got.shape != call.shape or not np.isinf(got).any():
        return want
    seeds = np.abs(call.upstream.values.astype(np.float64))
    if check.kind is CheckKind.GRAD2:
        seeds = seeds * np.abs(call.directions[check.name].values)
    return np.where((np.abs(want) > limits(dtype).max * seeds) & (got == np.sign(want) * np.inf), got, want)


class EqualInputs:
    """Where an element-wise gradient is undefined, it must still not depend on the position (the vector lane)."""

    def __init__(self, call: Call, name: str, undefined: np.ndarray, dtype: str) -> None:
        given = call.inputs[name]
        assert call.upstream and given
        upstream, self._dtype = call.upstream.values.astype(np.float64), dtype
        if given.storage != "dense":
            undefined = undefined & stored(given.values, given.storage)
        is_sum = undefined.shape != upstream.shape  # as a broadcast input's gradient is
        self._positions = np.flatnonzero(False if is_sum else undefined & np.isfinite(upstream) & (upstream != 0))
        self._seeds, self._call = upstream.ravel()[self._positions], call

    @cached_property
    def _firsts(self) -> np.ndarray:
        """For each position, the number of the first one that has the same operands."""
        call = self._call
        operands = [np.broadcast_to(tensor.values, call.shape or ()) for tensor in call.inputs.values() if tensor]
        columns = [operand.ravel()[self._positions].astype(np.float64) for operand in operands]
        bits = np.stack(columns, axis=1).view(f"V{8 * len(columns)}").ravel()
        _, first, group = np.unique(bits, return_index=True, return_inverse=True)
        return np.asarray(first[group])

    def unequal(self, gradient: np.ndarray) -> tuple[np.ndarray, np.ndarray] | None:
        """If any position differs from its peer: where, and what each peer has."""
        if len(self._positions) < 2:
            return None
        got = gradient.ravel()[self._positions].astype(np.float64, copy=False)
        if (missing := np.isnan(got)).all():
            return None
        peers = (got / self._seeds)[self._firsts] * self._seeds
        if ((got == peers) | (missing & np.isnan(peers))).all():
            return None
        kind, units = limits(self._dtype), UNITS[self._dtype]
        # A huge slope overflows with one upstream value and not with the next.
        huge = (np.abs(got) > kind.max / 16) & (np.abs(peers) > kind.max / 16) & (np.sign(got) == np.sign(peers))
        unequal = ~(np.isclose(got, peers, rtol=units * kind.roundoff, atol=units * kind.tiny, equal_nan=True) | huge)
        return (unequal, peers) if unequal.any() else None

    def check(self, row: Row, gradient: Comparison) -> None:
        if found := self.unequal(gradient.got):
            want, marks = np.full(gradient.got.shape, np.nan), np.zeros(gradient.got.shape, bool)
            marks.flat[self._positions], want.flat[self._positions] = found
            row.verdict, row.cause = Verdict.WRONG, Cause.UNEQUAL_DERIVATIVES
            row.message = "equal inputs got different derivatives"
            blame(row, gradient._replace(want=want), marks, self._dtype)
