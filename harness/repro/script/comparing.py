"""The end of a script: expected against actual, and the exit status."""

import copy
import decimal
import json

import numpy as np

from harness.common.errors import OpconformError
from harness.judge.comparisons import Comparisons
from harness.judge.due import Due, due_of
from harness.judge.eager import first_difference
from harness.judge.expectation import UNITS
from harness.judge.observations import saved_limits
from harness.judge.rows import Cause
from harness.protocol.calls import TensorData
from harness.protocol.checks import CALL, CheckKind, parse_check
from harness.protocol.dtypes import FLOATS, limits, rounded
from harness.protocol.steps import Step
from harness.protocol.storage import channels_last_axes
from harness.repro.failure import Attempt, Failure
from harness.repro.script.literals import MOST_LITERALS, Literals

_MOST_PRINTED = 40

Lines = tuple[str, list[str]]  # what `actual` is, in the trace's variables, and the lines that test it


class Ending:
    """Values are compared as the framework holds them, which may be channels last."""

    def __init__(self, attempt: Attempt, failure: Failure, steps: list[Step], literals: Literals) -> None:
        self._attempt, self._failure, self._literals = attempt, failure, literals
        self._row, self._call = attempt.results.rows[failure.check], attempt.checker.call
        counts = failure.cause in (Cause.MISSING, Cause.EXTRA)
        self.subject = failure.detail if failure.cause is Cause.MODIFIED else CALL if counts else failure.check
        if failure.cause is Cause.EAGER:
            if not (found := first_difference(attempt.reply, attempt.results.comparisons)):
                raise OpconformError(f"{self._row.message}: run the case on both targets to see it")
            self.subject, self._differing = found
        results = {step.name: step.data for step in steps if step.kind == "result"}
        if self.subject not in results or (counts and failure.check.is_derivative):
            why = steps[-1].data.get("raised", "") if steps[-1].kind == "end" else "its process ended"
            raise OpconformError(f"the call gave no {failure.check} for a script to test\n{why}".strip())
        self._texts, facts = results[self.subject], steps[0].data
        self._transposed = (failure.check.name or self.subject) in facts["transposed"]
        self._has_scalars = facts["has_scalars"]

    def actual_and_lines(self) -> Lines:
        return {
            Cause.VALUES: self._values,
            Cause.BIAS: self._bias,
            Cause.SHAPE: self._shape,
            Cause.DTYPE: self._dtype,
            Cause.MISSING: self._count,
            Cause.EXTRA: self._count,
            Cause.ZERO_SIGN: self._zero_sign,
            Cause.UNEQUAL_DERIVATIVES: self._unequal_derivatives,
            Cause.MODIFIED: self._modified,
            Cause.SAVED: self._saved,
            Cause.EAGER: self._as_eager,
            Cause.ACCEPTED: self._accepted,
        }[self._failure.cause]()

    @property
    def _result(self) -> TensorData:
        reply = self._attempt.reply
        return reply.outputs.get(self._failure.check) or reply.modified[self.subject]

    @property
    def _due(self) -> Due:
        return due_of(self._attempt.case.op, self._call, self._attempt.reply.widened)[self._failure.check]

    @property
    def _actual(self) -> str:
        """A derivative of zeros may be None, now or once it is fixed."""
        check, comparisons = self._failure.check, self._attempt.results.comparisons
        should_vanish = check.is_derivative and check in comparisons and not comparisons[check].want.any()
        if should_vanish or self._texts["is_none"] == "True":
            shape = self._held(self._result.values).shape
            return f"np.zeros({shape}) if {self._texts['tensor']} is None else {self._texts['values']}"
        return str(self._texts["values"])

    def _held(self, values: np.ndarray) -> np.ndarray:
        values = np.asarray(values)
        values = values.transpose(channels_last_axes(values.ndim)).copy() if self._transposed else values
        return values if self._has_scalars else values.reshape(values.shape or 1)

    def _values(self) -> Lines:
        check, dtype = self._failure.check, self._result.dtype
        self._attempt.checker.take_all_samples()
        got, want, _, bound, ratio = self._attempt.results.comparisons[check]
        free = np.isnan(want) & check.is_derivative  # where there is no derivative, any value will do
        kinks = self._attempt.checker.reference().expectation.kinks if check.is_derivative else {}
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

        lines = [f"expected = {self._literals.array('expected', self._held(want))}"]
        if tolerance.ndim:
            lines.append(f"tolerance = {self._literals.array('tolerance', self._held(tolerance))}")
            close = "abs(actual - expected) <= tolerance"
            if not np.isfinite(want).all():
                close = f"({close}) | np.isclose(actual, expected, 0, 0, equal_nan=True)"
        elif dtype not in FLOATS:  # whose digits `isclose` would lose
            close = "actual == expected"
        else:
            close = f"np.isclose(actual, expected, rtol=0, atol={tolerance:g}, equal_nan=True)"
        if free.any():
            close += " | np.isnan(expected)  # where there is no derivative, any value will do"
        shown = "[~close]" if want.size > _MOST_PRINTED else ""
        if self._row.verdict in ("imprecise", "negligible") and dtype == "float64":
            lines.append("np.set_printoptions(floatmode='unique')")
        lines.append(f"close = {close}")
        if tied.any() and by_sum:
            lines.append(f"tied = {self._literals.array('tied', self._held(tied))}  # any split among these will do")
            lines.append(f"close[tied] = abs(actual[tied].sum(dtype=float) - {float(total)!r}) <= {slack:g}")
        return self._actual, [*lines, *conclusion(f"expected{shown}", f"actual{shown}", "close.all()")]

    def _tied(self, want: np.ndarray) -> np.ndarray:
        """The elements of a gradient that may split a fixed sum: their nearest valid values follow the reply."""
        case, checker, reply, _ = self._attempt
        check, tied = self._failure.check, np.zeros(want.shape, bool)
        if not case.op.nearest or check.kind is not CheckKind.GRAD:
            return tied
        noise = np.random.default_rng(0).normal(0, 100, want.shape)
        others = []
        for values in (noise, -noise):
            other = copy.copy(reply)
            other.outputs = reply.outputs | {check: self._result._replace(values=values)}
            others.append(checker.judge(other).comparisons[check].want)
            tied |= np.isfinite(want) & ~np.isclose(others[-1], want)
        return tied & all(np.isclose(other[tied].sum(), want[tied].sum()) for other in others)

    def _bias(self) -> Lines:
        self._attempt.checker.take_all_samples()
        check, comparisons = self._failure.check, self._attempt.results.comparisons
        assert isinstance(comparisons, Comparisons)
        comparison = comparisons[check]
        with np.errstate(all="ignore"):
            bias = comparisons.bias(check, self._row, comparison)
        assert bias
        lines = [
            f"expected = {self._literals.array('expected', self._held(comparison.want))}",
            f"weights = {self._literals.array('weights', self._held(bias.weights))}  # of a least-squares fit",
            "actual = (weights * (actual - expected))[weights != 0].sum()",
        ]
        what = "relative offset" if bias.is_offset else "relative excess"
        allowed = f"{bias.allowed:.3g}"
        return self._actual, [*lines, *conclusion(f"'within {allowed}'", "actual", f"abs(actual) <= {allowed}", what)]

    def _shape(self) -> Lines:
        check, shapes = self._failure.check, self._call.shapes or {}
        given = self._call.inputs.get(check.name)
        shape = self._held(np.empty(given.values.shape if given else shapes[check.name], bool)).shape
        return f"{self._texts['values']}.shape", conclusion(f"{shape}", "actual", f"actual == {shape}", "shape")

    def _dtype(self) -> Lines:
        valid = sorted(self._due.dtypes)
        test = f"actual == {valid[0]!r}" if len(valid) == 1 else f"actual in {valid}"
        return self._texts["dtype"], conclusion(repr(" or ".join(valid)), "actual", test, "dtype")

    def _count(self) -> Lines:
        due = len(self._call.outputs)
        actual = f"sum(result is not None for result in {self._texts['tensor']})"
        return actual, conclusion(str(due), "actual", f"actual == {due}", "results")

    def _accepted(self) -> Lines:
        said = conclusion("'an exception, since the input is invalid'", "actual", "")
        return self._texts["values"], [*said[:2], "raise SystemExit(1)"]

    def _as_eager(self) -> Lines:
        eager = self._attempt.reply.eager
        assert eager
        position = np.flatnonzero(self._held(self._differing))[0]
        expected = repr(self._held(eager.outputs[parse_check(self.subject)].values).flat[position].item())
        actual = f"repr(np.ravel({self._texts['values']})[{position}].item())"
        return actual, conclusion(repr(expected), "actual", f"actual == {expected!r}", "as in eager mode")

    def _saved(self) -> Lines:
        small, size = saved_limits(self._call)
        actual = f"[tuple(shape) for shape, _ in {self._texts['tensor']} if np.prod(shape) > {small}]"
        expected = f"'at most {size} elements beside the per-channel vectors'"
        return actual, conclusion(expected, "actual", f"sum(map(np.prod, actual)) <= {size}", "to be kept")

    def _zero_sign(self) -> Lines:
        assert self._row.want is not None
        test = f"actual == 0 and {'' if np.signbit(self._row.want) else 'not '}np.signbit(actual)"
        (position,) = np.flatnonzero(self._held(self._worst()))
        return f"np.ravel({self._actual})[{position}]", conclusion(repr(self._row.want), "actual", test)

    def _unequal_derivatives(self) -> Lines:
        call, worst = self._attempt.checker.call, self._worst()
        assert call.upstream
        seeds = call.upstream.values
        peers = np.isfinite(seeds) & (seeds != 0)
        for tensor in filter(None, call.inputs.values()):
            bits = np.broadcast_to(tensor.values, worst.shape).astype(np.float64).view(np.uint64)
            peers &= bits == bits[worst]
        slopes = f"np.ravel({self._actual})"
        if (seeds != 1).any():
            slopes += f" / {self._literals.array('seeds', self._held(seeds).ravel())}"
        lines = []
        if not peers.all():
            lines.append(f"actual = actual[{self._literals.data('peers', np.flatnonzero(self._held(peers)))}]")
        slack = _rounded_up(np.array(UNITS[call.dtype] * limits(call.dtype).roundoff), 1)
        test = f"np.allclose(actual, actual[0], rtol={slack:g}, atol=0, equal_nan=True)"
        return slopes, [*lines, *conclusion("'the same derivative for each of these equal inputs'", "actual", test)]

    def _modified(self) -> Lines:
        given = self._call.given[self.subject]
        values = self._held(given.values).astype(self._result.values.dtype)
        test = "np.array_equal(actual, expected)"
        if np.isnan(values).any():
            test = "np.allclose(actual, expected, rtol=0, atol=0, equal_nan=True)"
        expected = f"expected = {self._literals.array('expected', values)}  # as it was given"
        return self._actual, [expected, *conclusion("expected", "actual", test, self.subject)]

    def _worst(self) -> np.ndarray:
        """A mask of the element that the row points at."""
        mask = np.zeros(self._result.values.shape, bool)
        mask[tuple(json.loads(self._row.index))] = True
        return mask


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
        for coarse, digits in [(np.asarray(bound.max()), 1), (bound, 2)] if is_tight else [(bound, 2)]:
            tolerance = _rounded_up(coarse, digits) if coarse.size <= MOST_LITERALS else coarse
            if not (np.abs(got - short) <= tolerance)[failing].any():
                return short, tolerance
    return want, bound


def _rounded_up(values: np.ndarray, digits: int) -> np.ndarray:
    context = decimal.Context(digits, decimal.ROUND_CEILING)
    return np.array([float(context.create_decimal(value)) for value in values.ravel().tolist()]).reshape(values.shape)
