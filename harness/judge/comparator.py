"""Hold one reply's tensors to an expectation, allowing for the choices that mathematics leaves."""

from functools import cached_property

import numpy as np

from harness.judge.elements import COMFORTABLE, Comparison, compare, could_be_excused
from harness.judge.expectation import UNITS, Expectation
from harness.judge.special import with_overflowed_slopes
from harness.ops.definition import Arrays
from harness.protocol.calls import Reply
from harness.protocol.checks import Check
from harness.protocol.dtypes import limits, rounded
from harness.protocol.storage import stored


class Comparator:
    def __init__(self, expectation: Expectation, reply: Reply) -> None:
        self.expectation, self.reply = expectation, reply
        self.op, self.call = expectation.evaluator.op, expectation.call

    def compare(self, check: Check, output: Check) -> Comparison:
        """Samples are taken until the result is well inside the bound, or all have been."""
        expectation, tensor, exact = self.expectation, self.reply.outputs[check], self.expectation.due[check].exact
        want = expectation.values[output]
        got = tensor.values.astype(want.dtype)
        if exact and tensor.dtype in expectation.due[check].dtypes:
            want = rounded(want, tensor.dtype).astype(want.dtype)
        if self.op.elementwise and check.is_gradient:
            want = with_overflowed_slopes(self.call, check, got, want, tensor.dtype)
        want, extra, free = self._valid_answer(check, got, want)

        def compared() -> Comparison:
            bound = expectation.bound(output)
            return compare(got, want, bound + extra if extra.any() else bound, tensor.dtype, free)

        comparison = compared()
        if exact or comparison.is_comfortable or expectation.is_final:
            return comparison
        suspects = np.flatnonzero((comparison.ratio > COMFORTABLE) & could_be_excused(got, want))
        if not suspects.size:
            return comparison
        errors = np.ravel(comparison.error)[suspects]
        del comparison
        while expectation.refine() and (errors > COMFORTABLE * expectation.bound_at(output, suspects)).any():
            pass
        return compared()

    def _valid_answer(
        self, check: Check, got: np.ndarray, want: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray | None]:
        """The valid answer nearest to `got`, the rounding that choosing it may add, and what is left free."""
        expectation, extra, free = self.expectation, np.zeros(()), self._free(check)
        precision = expectation.due[check].precision
        rounding = UNITS[precision] * limits(precision).roundoff
        if check in expectation.kinks:
            middle, reach = expectation.kinks[check]
            on_kink = reach > 0
            # Where three elements tie, the reference's own choice may lie outside the two one-sided derivatives.
            low, high = np.fmin(middle - reach, want), np.fmax(middle + reach, want)
            want = np.where(on_kink & ~np.isnan(got), np.clip(got, low, high), want)
            extra = np.where(on_kink, rounding * reach, 0.0)
            free = np.isinf(reach) if free is None else free | np.isinf(reach)
        if check in self.nearest:
            valid = self.nearest[check]
            moved = np.isfinite(valid) & (valid != want) & check.is_derivative
            want, extra = valid, extra + np.where(moved, rounding * np.abs(valid), 0.0)
        return want, extra, free

    @cached_property
    def nearest(self) -> Arrays:
        """The operator's own choices, as at ties, where they differ from the reference's."""
        if not self.op.nearest:
            return {}
        wants = self.expectation.values
        fitting = {
            check: tensor.values.astype(wants[check].dtype)
            for check, tensor in self.reply.outputs.items()
            if check in wants and tensor.values.shape == wants[check].shape
        }
        if self.call.twins:  # their shares of a gradient are not seen apart
            fitting = {check: got for check, got in fitting.items() if not check.is_gradient}
        return self.expectation.evaluator.application.nearest(self.call, fitting, wants)

    def _free(self, check: Check) -> np.ndarray | None:
        free = self.expectation.undefined.get(check)
        if self.reply.outputs[check].storage != "dense" and check.is_gradient:
            given = self.call.inputs[check.name]
            if given and given.storage != "dense":
                absent = ~stored(given.values, given.storage)
                return absent if free is None else free | absent
        return free
