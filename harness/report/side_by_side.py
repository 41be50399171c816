"""`run -v` on the terminal."""

import json
import re
from typing import TYPE_CHECKING

import numpy as np
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from harness.judge.elements import index_text
from harness.report.tally import difference
from harness.rows import FAILING, Verdict
from harness.worker.wire import Tensor

if TYPE_CHECKING:
    from harness.trial import Trial

_CASES_SHOWN = 10
_ELEMENTS_SHOWN = 12
_INPUT_ELEMENTS_SHOWN = 36
_MARK = " *"


class Printer:
    def __init__(self, console: Console) -> None:
        self._console, self._cases = console, 0

    def show(self, trial: "Trial") -> None:
        """Called for every case of the run."""
        self._cases += 1
        if self._cases == _CASES_SHOWN + 1:
            self._line(f"-v shows the first {_CASES_SHOWN} cases only: choose others with -k\n")
        if self._cases > _CASES_SHOWN:
            return
        self._line(trial.case.id, "bold")
        self._inputs(trial)
        checks = dict.fromkeys(row.check for row in trial.rows)
        for check in checks:
            if trial.case.shape is not None and any(check in reply.outputs for reply in trial.replies.values()):
                self._values(trial, check)
            self._notes(trial, check)
        self._line("")

    def _line(self, text: str, style: str = "") -> None:
        self._console.print(Text(text, style), soft_wrap=True)

    def _inputs(self, trial: "Trial") -> None:
        call = trial.referee.call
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

    def _values(self, trial: "Trial", check: str) -> None:
        reference = np.asarray(trial.referee.reading().expectation.values[check])
        results = {
            label: reply.outputs[check]
            for label, reply in trial.replies.items()
            if check in reply.outputs and reply.outputs[check].values.shape == reference.shape
        }
        marks = {label: _marks(trial, label, check, reference.shape).ravel() for label in results}
        inputs = _aligned_inputs(trial, reference.shape)
        digits = 17 if trial.case.dtype == "float64" else 8

        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for heading in (check, *inputs, "reference", *results):
            table.add_column(Text(heading), overflow="fold")
        shown = _positions(reference.size, list(marks.values()))
        for at in shown:
            cells = [Text(str(values.flat[at])) for values in inputs.values()]
            cells.append(Text(f"{reference.flat[at]:.{digits}g}"))
            for label, tensor in results.items():
                marked = marks[label][at]
                cells.append(Text(str(tensor.values.flat[at]) + _MARK * bool(marked), "red" if marked else ""))
            table.add_row(Text(index_text(at, reference.shape)), *cells)
        self._line("")
        self._console.print(table)
        if len(shown) < reference.size:
            self._line(f"  {len(shown)} of {reference.size:,} elements, those that fail before others", "dim")

    def _notes(self, trial: "Trial", check: str) -> None:
        for label, ruling in trial.rulings.items():
            row = ruling.rows.get(check)
            if row and (row.verdict != Verdict.PASS or check == "call"):
                failing = row.verdict in FAILING
                text = difference(row) if failing else row.message.partition("\n")[0]
                self._line(f"{_MARK if failing else '  '} {label} {check} {row.verdict}: {text}", "red" * failing)
            elif row and check in trial.replies[label].outputs:
                for convention in trial.referee.conventions(trial.replies[label]):
                    if convention.rewrite or check in convention.outputs:
                        self._line(f"   {label} {check} follows {convention.name}: {convention.why}")


def _marks(trial: "Trial", label: str, check: str, shape: tuple[int, ...]) -> np.ndarray:
    """The elements that fail. Some fail inside the bound, as a zero with the wrong sign does."""
    ruling, marks = trial.rulings[label], np.zeros(shape, bool)
    row = ruling.rows[check]
    if row.verdict in FAILING and row.index and check in ruling.comparisons:
        marks |= ruling.comparisons[check].ratio > 1
        marks[tuple(json.loads(row.index))] = True
    return marks


def _aligned_inputs(trial: "Trial", shape: tuple[int, ...]) -> dict[str, np.ndarray]:
    """Those of an element-wise operator, which belong on the lines of their results."""
    given: dict[str, Tensor] = {name: tensor for name, tensor in trial.referee.call.inputs.items() if tensor}
    if not trial.case.op.elementwise or shape != trial.case.shape:
        return {}
    return {name: np.broadcast_to(tensor.values, shape) for name, tensor in given.items()}


def _positions(size: int, marks: list[np.ndarray]) -> list[int]:
    """Each target gets its share of the lines for its failures."""
    share = max(_ELEMENTS_SHOWN // max(sum(bool(mask.any()) for mask in marks), 1), 1)
    failing = [int(at) for mask in marks for at in np.flatnonzero(mask)[:share]]
    return sorted(list(dict.fromkeys([*failing, *range(min(size, _ELEMENTS_SHOWN))]))[:_ELEMENTS_SHOWN])
