"""Hold a framework's outputs to one reading of the operator: the reference under some conventions."""

from collections.abc import Mapping
from functools import cached_property, reduce

import numpy as np

from harness.dtypes import FLOATS, INDICES, rounded
from harness.judge.elements import COMFORTABLE, Comparison, better_of, compare, grade
from harness.judge.expectation import UNITS, Expectation
from harness.judge.special import check_equal_derivatives, check_zero_signs
from harness.ops.definition import Arrays, Operator, Rewrite
from harness.rows import FAILING, Row, Verdict
from harness.worker.storage import stored
from harness.worker.wire import Call, Reply, Tensor


class Reading:
    def __init__(self, op: Operator, call: Call, rewrites: tuple[Rewrite, ...]) -> None:
        self.op, self.call, self._rewrites = op, call, rewrites
        self.expectation = Expectation(op, call, rewrites)

    def judge(self, reply: Reply, outputs: Mapping[str, str]) -> tuple[dict[str, Row], dict[str, Comparison]]:
        """A row per output of the reply. `outputs` names the reference's output for a check, where they differ."""
        rows, comparisons = {}, {}
        for check, tensor in reply.outputs.items():
            output = outputs.get(check, check)
            if mismatch := self._mismatch(check, tensor, self.expectation.values[output].shape, reply):
                rows[check] = Row(verdict=Verdict.WRONG, message=mismatch)
            else:
                comparisons[check] = self._compare(check, output, reply)
                rows[check] = self._grade(check, comparisons[check])
        return rows, comparisons

    def _mismatch(self, check: str, tensor: Tensor, shape: tuple[int, ...], reply: Reply) -> str:
        if tensor.values.shape != shape:
            return f"the shape is {list(tensor.values.shape)}, not {list(shape)}"
        name = check.rpartition(":")[2]
        given = self.call.inputs.get(name)
        if self.op.returns_index:
            valid: tuple[str, ...] = INDICES
        elif given:
            valid = ("float32",) if name in reply.widened else (given.dtype,)
        else:
            valid = (self.op.result_dtype({name: tensor.dtype for name, tensor in self.call.inputs.items() if tensor}),)
        return "" if tensor.dtype in valid else f"the dtype is {tensor.dtype}, not {' or '.join(valid)}"

    def _compare(self, check: str, output: str, reply: Reply) -> Comparison:
        """Try the cheap things first: most results are well inside the bound of the samples so far."""
        expectation, tensor = self.expectation, reply.outputs[check]
        got, want = tensor.values.astype(np.float64), expectation.values[output]
        if self.op.exact and check == "y" and tensor.dtype in FLOATS:
            want = rounded(want, tensor.dtype).astype(np.float64)
        free = self._free(check, tensor, expectation)
        comparison = compare(got, want, expectation.bound(output), tensor.dtype, free)
        if _comfortable(comparison):
            return comparison
        candidates = [self._with_choices(check, output, reply, got, want, expectation)]
        if self._flushed and not _comfortable(candidates[0]):
            flushed = self._flushed.values[output]
            candidates.append(self._with_choices(check, output, reply, got, flushed, self._flushed))
        return reduce(better_of, candidates)

    def _with_choices(
        self, check: str, output: str, reply: Reply, got: np.ndarray, want: np.ndarray, expectation: Expectation
    ) -> Comparison:
        tensor = reply.outputs[check]
        free, extra = self._free(check, tensor, expectation), np.zeros(())
        if check in expectation.kinks:
            middle, reach = expectation.kinks[check]
            on_kink = reach > 0
            want = np.where(on_kink & ~np.isnan(got), np.clip(got, middle - reach, middle + reach), want)
            extra = np.where(on_kink, UNITS[expectation.dtype] * expectation.type.roundoff * reach, 0.0)
            free = np.isinf(reach) if free is None else free | np.isinf(reach)
        if self.op.nearest and (valid := self._nearest(reply, expectation).get(check)) is not None:
            extra = extra + UNITS[expectation.dtype] * expectation.type.roundoff * np.abs(valid) * (check != "y")
            want = valid
        while True:
            comparison = compare(got, want, expectation.bound(output) + extra, tensor.dtype, free)
            if _comfortable(comparison) or (self.op.exact and check == "y") or not expectation.refine():
                return comparison

    def _nearest(self, reply: Reply, expectation: Expectation) -> Arrays:
        assert self.op.nearest
        got = {
            check: tensor.values.astype(np.float64)
            for check, tensor in reply.outputs.items()
            if tensor.values.shape == expectation.values[check].shape
        }
        return self.op.nearest(expectation.call, got, expectation.values)

    def _free(self, check: str, tensor: Tensor, expectation: Expectation) -> np.ndarray | None:
        free = expectation.undefined.get(check)
        if tensor.storage != "dense" and check.startswith("grad"):
            given = self.call.inputs[check.partition(":")[2]]
            if given and given.storage != "dense":
                absent = ~stored(given.values, given.storage)
                return absent if free is None else free | absent
        return free

    def _grade(self, check: str, comparison: Comparison) -> Row:
        row = grade(comparison, self.expectation.dtype)
        if check == "y" and self.op.signed_zero and row.verdict not in FAILING:
            check_zero_signs(row, self.op, self.call, comparison)
        undefined = self.expectation.undefined.get(check)
        if undefined is not None and self.op.elementwise and check.startswith("grad:") and row.verdict != Verdict.WRONG:
            given = self.call.inputs[check.partition(":")[2]]
            assert given
            if given.storage != "dense":
                undefined = undefined & stored(given.values, given.storage)
            check_equal_derivatives(row, self.call, comparison, undefined, self.expectation.dtype)
        return row

    @cached_property
    def _flushed(self) -> Expectation | None:
        """What a kernel that reads subnormal inputs as zero should return, if there are any."""
        inputs = dict(self.call.inputs)
        for name, tensor in self.call.inputs.items():
            if tensor and tensor.dtype in FLOATS:
                subnormal = (np.abs(tensor.values) < FLOATS[tensor.dtype].tiny) & (tensor.values != 0)
                if subnormal.any():
                    inputs[name] = tensor._replace(values=np.where(subnormal, tensor.values * 0, tensor.values))
        if all(inputs[name] is tensor for name, tensor in self.call.inputs.items()):
            return None
        return Expectation(self.op, self.call._replace(inputs=inputs), self._rewrites)


def _comfortable(comparison: Comparison) -> bool:
    return bool((comparison.ratio <= COMFORTABLE).all())
