"""Hold a framework's outputs to one reading of the operator: the reference under some conventions."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial

import numpy as np

from harness.dtypes import FLOATS, INDICES
from harness.judge.elements import PIECE, Comparison, better_of, grade
from harness.judge.evaluator import Evaluator
from harness.judge.expectation import Expectation
from harness.judge.holding import Holding
from harness.judge.screening import Screen, screen_large
from harness.judge.special import check_equal_derivatives, check_zero_signs
from harness.ops.definition import Operator, Rewrite
from harness.rows import FAILING, Row, Verdict
from harness.worker.storage import stored
from harness.worker.wire import Call, Reply, Tensor


class Comparisons(Mapping[str, Comparison]):
    """By check, made on each access: they are several times the size of the tensors, and seldom looked at."""

    def __init__(self, checks: list[str], make: Callable[[str], Comparison]) -> None:
        self._checks, self._make = checks, make

    def __getitem__(self, check: str) -> Comparison:
        if check not in self._checks:
            raise KeyError(check)
        with np.errstate(all="ignore"):
            return self._make(check)

    def __contains__(self, check: object) -> bool:
        return check in self._checks

    def __iter__(self) -> Iterator[str]:
        return iter(self._checks)

    def __len__(self) -> int:
        return len(self._checks)


class Reading:
    def __init__(self, op: Operator, call: Call, rewrites: tuple[Rewrite, ...]) -> None:
        self.op, self.call, self._rewrites = op, call, rewrites
        self.evaluator = Evaluator(op, call, rewrites)
        self._screens: dict[tuple[object, ...], Screen] = {}

    @cached_property
    def expectation(self) -> Expectation:
        with np.errstate(all="ignore"):
            return Expectation(self.evaluator)

    def judge(self, reply: Reply, outputs: Mapping[str, str]) -> tuple[dict[str, Row], Comparisons]:
        """A row per output of the reply. `outputs` names the reference's output for a check, where they differ."""
        values, rows, fitting = self.expectation.values, {}, []
        for check, tensor in reply.outputs.items():
            if mismatch := self._mismatch(check, tensor, values[outputs.get(check, check)].shape, reply):
                rows[check] = Row(verdict=Verdict.WRONG, message=mismatch)
            else:
                fitting.append(check)
        holding = Holding(self.expectation, reply)
        rows |= self._screened([check for check in fitting if holding.is_plain(check)], reply, outputs)
        compared = partial(self._compare, holding, outputs)
        rows = {check: rows.get(check) or self._grade(check, compared(check)) for check in reply.outputs}
        return rows, Comparisons(fitting, compared)

    @cached_property
    def _dtypes(self) -> dict[str, str]:
        """Of the inputs, and of y."""
        dtypes = {name: tensor.dtype for name, tensor in self.call.inputs.items() if tensor}
        return dtypes | {"y": self.op.result_dtype(dtypes)}

    def _mismatch(self, check: str, tensor: Tensor, shape: tuple[int, ...], reply: Reply) -> str:
        if tensor.values.shape != shape:
            return f"the shape is {list(tensor.values.shape)}, not {list(shape)}"
        name = check.rpartition(":")[2]
        valid = INDICES if self.op.returns_index else ("float32" if name in reply.widened else self._dtypes[name],)
        return "" if tensor.dtype in valid else f"the dtype is {tensor.dtype}, not {' or '.join(valid)}"

    def _screened(self, checks: list[str], reply: Reply, outputs: Mapping[str, str]) -> dict[str, Row]:
        expectation, tolerable = self.expectation, self.expectation.type.eps**0.5
        if not expectation.samples and not self.op.elementwise:
            expectation.refine()  # sums cancel somewhere, so that hardly any passes without a sample
        small, rows = [], {}
        for check in checks:
            got, output = reply.outputs[check].values, outputs.get(check, check)
            if got.size < PIECE:
                small.append(check)
            else:
                rows[check] = screen_large(got, expectation, output, tolerable)
        if small:
            names = [outputs.get(check, check) for check in small]
            if (key := (expectation.samples, *names)) not in self._screens:
                wants, bounds = [expectation.values[name] for name in names], [*map(expectation.bound, names)]
                self._screens[key] = Screen(wants, bounds, tolerable)
            rows.update(zip(small, self._screens[key].rows([reply.outputs[c].values for c in small]), strict=True))
        return {check: row for check, row in rows.items() if row}

    def _compare(self, holding: Holding, outputs: Mapping[str, str], check: str) -> Comparison:
        output = outputs.get(check, check)
        comparison = holding.compare(check, output)
        if comparison.is_comfortable or not self._flushed:
            return comparison
        return better_of(comparison, Holding(self._flushed, holding.reply).compare(check, output))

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
        return Expectation(Evaluator(self.op, self.call._replace(inputs=inputs), self._rewrites))
