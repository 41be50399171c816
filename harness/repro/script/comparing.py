"""The end of a script: expected against actual, and the exit status."""

import copy
import decimal
import json
import re

import numpy as np

from harness.judge.expectation import UNITS
from harness.judge.observations import saved_limits
from harness.protocol.calls import Call, TensorData
from harness.protocol.dtypes import FLOATS, limits, rounded
from harness.protocol.storage import channels_last_axes
from harness.repro.dialects.base import Dialect
from harness.repro.failure import Attempt, Failure, Kind
from harness.repro.script.literals import MOST_LITERALS

_MOST_PRINTED = 40


class Ending:
    """Values are compared as the framework holds them, which may be channels last."""

    def __init__(
        self, attempt: Attempt, failure: Failure, dialect: Dialect, variable: str, transposed: bool, has_scalars: bool
    ) -> None:
        self._outcome, self._failure, self._dialect, self._variable = attempt, failure, dialect, variable
        self._transposed, self._has_scalars = transposed, has_scalars
        self._row, self._literals = attempt.results.rows[failure.check], dialect.literals

    def lines(self) -> list[str]:
        return {
            Kind.VALUES: self._values,
            Kind.SHAPE: self._shape,
            Kind.DTYPE: self._dtype,
            Kind.ZERO_SIGN: self._zero_sign,
            Kind.UNEQUAL_DERIVATIVES: self._unequal_derivatives,
            Kind.MODIFIED: self._modified,
        }[self._failure.kind]()

    @property
    def _result(self) -> TensorData:
        reply = self._outcome.reply
        return (
            reply.modified[self._variable]
            if self._failure.kind is Kind.MODIFIED
            else reply.outputs[self._failure.check]
        )

    @property
    def _actual(self) -> str:
        actual = self._dialect.numpy(self._variable, self._result)
        if self._dialect.cautious and self._variable.startswith("grad"):
            return f"np.zeros({self._held(self._result.values).shape}) if {self._variable} is None else {actual}"
        return actual

    def _held(self, values: np.ndarray) -> np.ndarray:
        values = np.asarray(values)
        values = values.transpose(channels_last_axes(values.ndim)).copy() if self._transposed else values
        return values if self._has_scalars else values.reshape(values.shape or 1)

    def _values(self) -> list[str]:
        check, dtype = self._failure.check, self._result.dtype
        self._outcome.checker.take_all_samples()
        got, want, _, bound, ratio = self._outcome.results.comparisons[check]
        free = np.isnan(want) & check.startswith("grad")  # where there is no derivative, any value will do
        kinks = self._outcome.checker.reference().expectation.kinks if check.startswith("grad") else {}
        if check in kinks:
            middle, reach = kinks[check]
            on_kink = (reach > 0) & ~free
            want, bound = np.where(on_kink, middle, want), np.where(on_kink, bound + reach, bound)
        if dtype in FLOATS:
            want = np.where(np.isinf(rounded(want, dtype)), np.copysign(np.inf, want), want)
        tied = self._tied(want)
        total, slack = want[tied].sum(), _rounded_up(np.asarray(bound[tied].sum()), 1)
        by_sum = abs(got[tied].sum() - total) > slack or bool((ratio[~tied] > 1).any())
        want, tolerance = _simplest(got, want, np.where(np.isfinite(want), bound, 0.0), ratio > 1, dtype)

        lines = [f"actual = {self._actual}", f"expected = {self._literals.array('expected', self._held(want))}"]
        if tolerance.ndim:
            lines.append(f"tolerance = {self._literals.array('tolerance', self._held(tolerance))}")
            close = "abs(actual - expected) <= tolerance"
            if not np.isfinite(want).all():
                close = f"({close}) | np.isclose(actual, expected, 0, 0, equal_nan=True)"
        else:
            close = f"np.isclose(actual, expected, rtol=0, atol={tolerance:g}, equal_nan=True)"
        if free.any():
            close += " | np.isnan(expected)  # where there is no derivative, any value will do"
        shown = "[~close]" * (want.size > _MOST_PRINTED)
        lines += ["np.set_printoptions(floatmode='unique')"] * (self._row.verdict == "imprecise" and dtype == "float64")
        lines.append(f"close = {close}")
        if tied.any() and by_sum:
            lines.append(f"tied = {self._literals.array('tied', self._held(tied))}  # any split among these will do")
            lines.append(f"close[tied] = abs(actual[tied].sum(dtype=float) - {float(total)!r}) <= {slack:g}")
        return [*lines, *conclusion(f"expected{shown}", f"actual{shown}", "close.all()")]

    def _tied(self, want: np.ndarray) -> np.ndarray:
        """The elements of a gradient that may split a fixed sum: their nearest valid values follow the reply."""
        case, checker, reply, _ = self._outcome
        check, tied = self._failure.check, np.zeros(want.shape, bool)
        if not case.op.nearest or not check.startswith("grad:"):
            return tied
        noise = np.random.default_rng(0).normal(0, 100, want.shape)
        others = []
        for values in (noise, -noise):
            other = copy.copy(reply)
            other.outputs = reply.outputs | {check: self._result._replace(values=values)}
            others.append(checker.judge(other).comparisons[check].want)
            tied |= np.isfinite(want) & ~np.isclose(others[-1], want)
        return tied & all(np.isclose(other[tied].sum(), want[tied].sum()) for other in others)

    def _shape(self) -> list[str]:
        call, name = self._outcome.checker.call, self._failure.check.rpartition(":")[2]
        given = call.inputs.get(name)
        shape = self._held(np.empty(given.values.shape if given else call.shape or (), bool)).shape
        return [
            f"actual = {self._dialect.shape(self._variable)}",
            *conclusion(f"{shape}", "actual", f"actual == {shape}", "shape"),
        ]

    def _dtype(self) -> list[str]:
        valid = re.findall(r"b?float\d+|int\d+", self._row.message.partition(", not ")[2])
        test = f"actual == {valid[0]!r}" if len(valid) == 1 else f"actual in {valid}"
        actual = self._dialect.dtype(self._variable)
        return [f"actual = {actual}", *conclusion(repr(" or ".join(valid)), "actual", test, "dtype")]

    def _zero_sign(self) -> list[str]:
        assert self._row.want is not None
        test = f"actual == 0 and {'not ' * (not np.signbit(self._row.want))}np.signbit(actual)"
        (position,) = np.flatnonzero(self._held(self._worst()))
        return [f"actual = np.ravel({self._actual})[{position}]", *conclusion(repr(self._row.want), "actual", test)]

    def _unequal_derivatives(self) -> list[str]:
        call, worst = self._outcome.checker.call, self._worst()
        assert call.upstream
        seeds = call.upstream.values
        peers = np.isfinite(seeds) & (seeds != 0)
        for tensor in filter(None, call.inputs.values()):
            bits = np.broadcast_to(tensor.values, worst.shape).astype(np.float64).view(np.uint64)
            peers &= bits == bits[worst]
        slopes = f"np.ravel({self._actual})"
        if (seeds != 1).any():
            slopes += f" / {self._literals.array('seeds', self._held(seeds).ravel())}"
        lines = [f"actual = {slopes}"]
        if not peers.all():
            lines.append(f"actual = actual[{self._literals.data('peers', np.flatnonzero(self._held(peers)))}]")
        slack = _rounded_up(np.array(UNITS[call.dtype] * limits(call.dtype).roundoff), 1)
        test = f"np.allclose(actual, actual[0], rtol={slack:g}, atol=0, equal_nan=True)"
        return [*lines, *conclusion("'the same derivative for each of these equal inputs'", "actual", test)]

    def _modified(self) -> list[str]:
        given = self._outcome.checker.call.inputs[self._variable]
        assert given
        values = self._held(given.values).astype(self._result.values.dtype)
        test = "np.array_equal(actual, expected)"
        if np.isnan(values).any():
            test = "np.allclose(actual, expected, rtol=0, atol=0, equal_nan=True)"
        lines = [
            f"actual = {self._actual}",
            f"expected = {self._literals.array('expected', values)}  # as it was given",
        ]
        return [*lines, *conclusion("expected", "actual", test, self._variable)]

    def _worst(self) -> np.ndarray:
        """A mask of the element that the row points at."""
        mask = np.zeros(self._result.values.shape, bool)
        mask[tuple(json.loads(self._row.index))] = True
        return mask


def saved_ending(call: Call) -> list[str]:
    small, size = saved_limits(call)
    return [
        f"actual = [tuple(shape) for shape, _ in kept if np.prod(shape) > {small}]  # all but the per-channel vectors",
        *conclusion(f"'at most {size} elements'", "actual", f"sum(map(np.prod, actual)) <= {size}", "to be kept"),
    ]


def conclusion(expected: str, actual: str, test: str, what: str = "") -> list[str]:
    what = what and " " + what
    return [
        f"print('expected{what}:', {expected})",
        f"print('actual{what}:  ', {actual})",
        f"raise SystemExit(0 if {test} else 1)",
    ]


def _simplest(
    got: np.ndarray, want: np.ndarray, bound: np.ndarray, failing: np.ndarray, dtype: str
) -> tuple[np.ndarray, np.ndarray]:
    """The expected values and a tolerance, as short as they can be written while each failing element still fails."""
    short = want.astype(np.float64 if dtype == "float64" else np.float32 if dtype in FLOATS else dtype)
    with np.errstate(all="ignore"):
        # Below the smallest normal number, the bound only allows for flushing to zero.
        if dtype not in FLOATS or ((bound <= limits(dtype).tiny) & ((bound == 0) | (want == 0))).all():
            return short, np.zeros(())
        # One tolerance for all will do, unless a kink or a huge element has made it one that anything passes.
        is_tight = (bound.max() <= np.fmax(np.abs(want), 1) * limits(dtype).eps ** 0.5).all() or bound.size == 1
        for coarse, digits in [(np.asarray(bound.max()), 1)] * bool(is_tight) + [(bound, 2)]:
            tolerance = _rounded_up(coarse, digits) if coarse.size <= MOST_LITERALS else coarse
            if not (np.abs(got - short) <= tolerance)[failing].any():
                return short, tolerance
    return want, bound


def _rounded_up(values: np.ndarray, digits: int) -> np.ndarray:
    context = decimal.Context(digits, decimal.ROUND_CEILING)
    return np.array([float(context.create_decimal(value)) for value in values.ravel().tolist()]).reshape(values.shape)
