"""Compare one reply's tensors with one reference, and make a row of each."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from harness.judge.bias import Bias, bias_of, least_bias, mark_bias, may_be_biased
from harness.judge.comparator import Comparator
from harness.judge.due import due_of
from harness.judge.elements import Comparison, better_of, grade
from harness.judge.fingerprint import misfit_fingerprint
from harness.judge.reference import Reference
from harness.judge.rows import FAILING, Cause, Row, Verdict
from harness.judge.scale import scale_of
from harness.judge.screening import Screen
from harness.judge.special import check_zero_signs
from harness.protocol.calls import Reply
from harness.protocol.checks import Check, Y


class Comparisons(Mapping[Check, Comparison]):
    """As a mapping, the comparisons by check. Each is made on access: it is large, and seldom looked at."""

    __slots__ = ("_comparator", "_due", "_misfits", "_reference", "_reply", "_screened", "_variants")

    def __init__(
        self,
        reference: Reference,
        reply: Reply,
        variants: Mapping[Check, Check],
        screen: Screen,
        dtype: str | None = None,
    ) -> None:
        """`variants` names the reference's output for a check, where they differ, and `dtype` y's under a convention.

        Run the screen before `rows`.
        """
        self._reference, self._reply, self._variants = reference, reply, variants
        op, expectation = reference.op, reference.expectation
        self._due = due_of(op, reference.call, reply.widened) if reply.widened else reference.evaluator.due
        if dtype:
            self._due = {**self._due, Y: self._due[Y]._replace(dtypes=(dtype,))}
        self._comparator = Comparator(expectation, reply) if op.nearest else None
        self._misfits: dict[Check, tuple[Cause, str]] = {}
        self._screened: dict[Check, Row] = {}
        has_choices = expectation.kinks | self._comparator.nearest if self._comparator else expectation.kinks
        for check, (got, dtype, storage, _) in reply.outputs.items():
            output, due = variants.get(check, check), self._due.get(check)
            if not due:
                self._misfits[check] = Cause.EXTRA, f"{op.name} returns only {', '.join(reference.call.outputs)}"
            elif got.shape != (wanted := expectation.values[output]).shape:
                self._misfits[check] = Cause.SHAPE, f"the shape is {list(got.shape)}, not {list(wanted.shape)}"
            elif dtype not in due.dtypes:
                self._misfits[check] = Cause.DTYPE, f"the dtype is {dtype}, not {' or '.join(sorted(due.dtypes))}"
            elif got.size and storage == "dense" and check not in has_choices and wanted.itemsize == 8:
                screen.entries[dtype, due].append((self._screened, check, got, expectation, output))

    def rows(self) -> dict[Check, Row]:
        screened, outputs = self._screened, self._reply.outputs
        if self._reference.expectation.undefined:
            for check, equal_inputs in self._reference.equal_inputs.items():
                if check in screened and equal_inputs.unequal(outputs[check].values):
                    del screened[check]
        return {check: screened.get(check) or self._row(check) for check in outputs}

    def _row(self, check: Check) -> Row:
        if check in self._misfits:
            return self._misfit_row(check)
        reference, comparison, due = self._reference, self[check], self._due[check]
        row = grade(comparison, due, partial(scale_of, reference.op, reference.call, check))
        if row.verdict not in FAILING and (bias := self.bias(check, row, comparison)):
            mark_bias(row, bias, due.precision)
        if due.signed_zero and row.verdict not in FAILING:
            check_zero_signs(row, reference.op, reference.call, check, comparison, due.precision)
        if check in reference.equal_inputs and row.verdict != Verdict.WRONG:
            reference.equal_inputs[check].check(row, comparison)
        return row

    @np.errstate(all="ignore")
    def bias(self, check: Check, row: Row, comparison: Comparison) -> Bias | None:
        due = self._due[check]
        if due.exact or (row.rel_l2_error or 0) <= least_bias(due.precision):
            return None
        if not may_be_biased(comparison.got, comparison.want, due.precision):
            return None
        self._reference.take_all_samples()
        return bias_of(self[check], self._reference.expectation, self._variants.get(check, check))

    def _misfit_row(self, check: Check) -> Row:
        """Values in a wrong dtype are still graded, so that a known wrong dtype does not excuse garbage."""
        cause, message = self._misfits[check]
        row = grade(self._compare(check), self._due[check]) if cause is Cause.DTYPE else Row()
        row.verdict, row.cause, row.message = Verdict.WRONG, cause, message
        if cause is not Cause.EXTRA:
            row.fingerprint = misfit_fingerprint(self._reply.outputs[check], row.fingerprint)
        return row

    def __getitem__(self, check: Check) -> Comparison:
        if check not in self:
            raise KeyError(check)
        return self._compare(check)

    @np.errstate(all="ignore")
    def _compare(self, check: Check) -> Comparison:
        reference, output = self._reference, self._variants.get(check, check)
        comparator = self._comparator or Comparator(reference.expectation, self._reply)
        comparison = comparator.compare(check, output)
        if comparison.is_comfortable or not reference.flushed:
            return comparison
        del comparison
        reference.take_all_samples()  # or the choice between the two would depend on the samples that others needed
        return better_of(
            comparator.compare(check, output), Comparator(reference.flushed, self._reply).compare(check, output)
        )

    def __contains__(self, check: object) -> bool:
        return check in self._reply.outputs and check not in self._misfits

    def __iter__(self) -> Iterator[Check]:
        return filter(self.__contains__, self._reply.outputs)

    def __len__(self) -> int:
        return len(self._reply.outputs) - len(self._misfits)
