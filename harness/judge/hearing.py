"""Hold one reply's outputs to one reading of the operator, and make a row of each."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

import numpy as np

from harness.judge.elements import Comparison, better_of, grade
from harness.judge.holding import Holding
from harness.judge.reading import Reading
from harness.judge.screening import Rules, Screen
from harness.judge.special import check_zero_signs
from harness.rows import FAILING, Row, Verdict
from harness.worker.wire import Reply

_rules = lru_cache(maxsize=None)(Rules)


class Hearing(Mapping[str, Comparison]):
    """As a mapping, the comparisons by check. Each is made on access: it is large, and seldom looked at."""

    __slots__ = ("_holding", "_misfits", "_outputs", "_reading", "_reply", "_screened")

    def __init__(self, reading: Reading, reply: Reply, outputs: Mapping[str, str], screen: Screen) -> None:
        """`outputs` names the reference's output for a check, where they differ. Run the screen before `rows`."""
        self._reading, self._reply, self._outputs = reading, reply, outputs
        op, expectation, dtypes = reading.op, reading.expectation, reading.valid_dtypes(reply.widened)
        self._holding = Holding(expectation, reply) if op.nearest else None
        self._misfits: dict[str, str] = {}
        self._screened: dict[str, Row] = {}
        has_choices = expectation.kinks | self._holding.nearest if self._holding else expectation.kinks
        for check, (got, dtype, storage, _) in reply.outputs.items():
            output = outputs.get(check, check)
            if got.shape != (shape := expectation.values[output].shape):
                self._misfits[check] = f"the shape is {list(got.shape)}, not {list(shape)}"
            elif dtype not in dtypes[check]:
                self._misfits[check] = f"the dtype is {dtype}, not {' or '.join(dtypes[check])}"
            elif got.size and storage == "dense" and check not in has_choices:
                is_y = check == "y"
                rules = _rules(dtype, expectation.dtype, is_y and op.exact, is_y and bool(op.signed_zero))
                screen.entries[rules].append((self._screened, check, got, expectation, output))

    def rows(self) -> dict[str, Row]:
        screened, outputs = self._screened, self._reply.outputs
        if self._reading.expectation.undefined:
            for check, equal_inputs in self._reading.equal_inputs.items():
                if check in screened and equal_inputs.unequal(outputs[check].values):
                    del screened[check]
        return {check: screened.get(check) or self._row(check) for check in outputs}

    def _row(self, check: str) -> Row:
        if check in self._misfits:
            return Row(verdict=Verdict.WRONG, message=self._misfits[check])
        reading, comparison = self._reading, self[check]
        row = grade(comparison, reading.expectation.dtype)
        if check == "y" and reading.op.signed_zero and row.verdict not in FAILING:
            check_zero_signs(row, reading.op, reading.call, comparison)
        if check in reading.equal_inputs and row.verdict != Verdict.WRONG:
            reading.equal_inputs[check].check(row, comparison)
        return row

    @np.errstate(all="ignore")
    def __getitem__(self, check: str) -> Comparison:
        if check not in self:
            raise KeyError(check)
        reading, output = self._reading, self._outputs.get(check, check)
        holding = self._holding or Holding(reading.expectation, self._reply)
        comparison = holding.compare(check, output)
        if comparison.is_comfortable or not reading.flushed:
            return comparison
        del comparison
        reading.take_all_samples()  # or the choice between the two would depend on the samples that others needed
        return better_of(holding.compare(check, output), Holding(reading.flushed, self._reply).compare(check, output))

    def __contains__(self, check: object) -> bool:
        return check in self._reply.outputs and check not in self._misfits

    def __iter__(self) -> Iterator[str]:
        return filter(self.__contains__, self._reply.outputs)

    def __len__(self) -> int:
        return len(self._reply.outputs) - len(self._misfits)
