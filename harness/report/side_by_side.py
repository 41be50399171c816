"""`run -v` on the terminal."""

import json
import re

import numpy as np
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from harness.judge.elements import index_text
from harness.judge.rows import FAILING, Verdict
from harness.protocol.calls import TensorData
from harness.protocol.checks import CALL, Check
from harness.report.tally import difference
from harness.runs.case_run import CaseRun

_CASES_SHOWN = 10
_ELEMENTS_SHOWN = 12
_INPUT_ELEMENTS_SHOWN = 36
_MARK = " *"


class Printer:
    def __init__(self, console: Console) -> None:
        self._console, self._cases = console, 0

    def show(self, case_run: CaseRun) -> None:
        """Called for every case of the run."""
        self._cases += 1
        if self._cases == _CASES_SHOWN + 1:
            self._line(f"-v shows the first {_CASES_SHOWN} cases only: choose others with -k\n")
        if self._cases > _CASES_SHOWN:
            return
        self._line(case_run.case.id, "bold")
        self._inputs(case_run)
        checks = dict.fromkeys(row.check for row in case_run.rows)
        for check in checks:
            if case_run.case.shape is not None and any(check in reply.outputs for reply in case_run.replies.values()):
                self._values(case_run, check)
            self._notes(case_run, check)
        self._line("")

    def _line(self, text: str, style: str = "") -> None:
        self._console.print(Text(text, style), soft_wrap=True)

    def _inputs(self, case_run: CaseRun) -> None:
        call = case_run.checker.call
        tensors = call.inputs | {"upstream": call.upstream}
        for name, tensor in (tensors | {f"direction:{name}": one for name, one in call.directions.items()}).items():
            if tensor:
                traits = [tensor.dtype, str(list(tensor.values.shape)), tensor.storage, tensor.layout]
                heading = " ".join(trait for trait in traits if trait not in ("dense", "contiguous"))
                whole = tensor.values.size <= _INPUT_ELEMENTS_SHOWN
                shown = tensor.values if whole else tensor.values.ravel()
                values = np.array2string(shown, 100, threshold=_INPUT_ELEMENTS_SHOWN, prefix="    ")
                self._line(f"  {name}: {heading}\n    " + re.sub(r"\n+", "\n", values))
        if call.attrs:
            self._line("  " + ", ".join(f"{name}={value}" for name, value in call.attrs.items()))

    def _values(self, case_run: CaseRun, check: Check) -> None:
        reference = np.asarray(case_run.checker.reference().expectation.values[check])
        results = {
            label: reply.outputs[check]
            for label, reply in case_run.replies.items()
            if check in reply.outputs and reply.outputs[check].values.shape == reference.shape
        }
        marks = {label: _marks(case_run, label, check, reference.shape).ravel() for label in results}
        inputs = _aligned_inputs(case_run, reference.shape)
        digits = 17 if case_run.case.dtype == "float64" else 8

        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for heading in (check, *inputs, "reference", *results):
            table.add_column(Text(heading), overflow="fold")
        shown = _positions(reference.size, list(marks.values()))
        for at in shown:
            cells = [Text(str(values.flat[at])) for values in inputs.values()]
            cells.append(Text(f"{reference.flat[at]:.{digits}g}"))
            for label, tensor in results.items():
                marked = marks[label][at]
                cells.append(Text(str(tensor.values.flat[at]) + (_MARK if marked else ""), "red" if marked else ""))
            table.add_row(Text(index_text(at, reference.shape)), *cells)
        self._line("")
        self._console.print(table)
        if len(shown) < reference.size:
            self._line(f"  {len(shown)} of {reference.size:,} elements, those that fail before others", "dim")

    def _notes(self, case_run: CaseRun, check: Check) -> None:
        for label, results in case_run.results.items():
            row = results.rows.get(check)
            if row and (row.verdict != Verdict.PASS or check == CALL):
                failing = row.verdict in FAILING
                text = (
                    difference(row) if failing or row.verdict is Verdict.NEGLIGIBLE else row.message.partition("\n")[0]
                )
                self._line(
                    f"{_MARK if failing else '  '} {label} {check} {row.verdict}: {text}", "red" if failing else ""
                )
            elif row and check in case_run.replies[label].outputs:
                for convention in case_run.checker.conventions(case_run.replies[label]):
                    if convention.rewrite or check in convention.outputs:
                        self._line(f"   {label} {check} follows {convention.name}: {convention.why}")


def _marks(case_run: CaseRun, label: str, check: Check, shape: tuple[int, ...]) -> np.ndarray:
    """The elements that fail. Some fail inside the bound, as a zero with the wrong sign does."""
    results, marks = case_run.results[label], np.zeros(shape, bool)
    row = results.rows[check]
    if row.verdict in FAILING and row.index and check in results.comparisons:
        marks |= results.comparisons[check].ratio > 1
        marks[tuple(json.loads(row.index))] = True
    return marks


def _aligned_inputs(case_run: CaseRun, shape: tuple[int, ...]) -> dict[str, np.ndarray]:
    """Those of an element-wise operator, which belong on the lines of their results."""
    given: dict[str, TensorData] = {name: tensor for name, tensor in case_run.checker.call.inputs.items() if tensor}
    if not case_run.case.op.elementwise or shape != case_run.case.shape:
        return {}
    return {name: np.broadcast_to(tensor.values, shape) for name, tensor in given.items()}


def _positions(size: int, marks: list[np.ndarray]) -> list[int]:
    """Each target gets its share of the lines for its failures."""
    share = max(_ELEMENTS_SHOWN // max(sum(bool(mask.any()) for mask in marks), 1), 1)
    failing = [int(at) for mask in marks for at in np.flatnonzero(mask)[:share]]
    return sorted(list(dict.fromkeys([*failing, *range(min(size, _ELEMENTS_SHOWN))]))[:_ELEMENTS_SHOWN])
