"""The items' results. Cases run in batches, ahead of the items that report them."""

from collections.abc import Iterator, Sequence

from harness.cases.case import Case
from harness.engine.lane import Lane
from harness.gate import Gate, fixed_sentences
from harness.judge.rows import Row, Status
from harness.protocol.checks import AFTERMATH
from harness.report.wording import TestResult, as_test, describe
from harness.runs.case_run import CaseRun
from harness.runs.outcome import is_judged
from harness.targets.spec import Target

_FEWEST_AHEAD, _MOST_AHEAD = 64, 4096  # items, where they may not come in their order

Key = tuple[str, str]  # a case's id and a target's label


class ItemResults:
    def __init__(
        self, lane: Lane, gate: Gate, runs: Sequence[tuple[Case, Target]], *, strict: bool, in_order: bool
    ) -> None:
        """`runs` are the items'. Under xdist this process gets only some, and what it runs ahead may be wasted."""
        self.late: list[str] = []  # what belongs to no item that is still to come, and must fail the session
        self._lane, self._gate, self._runs, self._strict, self._in_order = lane, gate, runs, strict, in_order
        self._positions = {(case.id, target.label): position for position, (case, target) in enumerate(runs)}
        self._labels = {label for _, label in self._positions}
        self._rows: dict[Key, list[Row]] = {}
        self._objections: dict[Key, list[str]] = {}
        self._awaited: dict[Key, None] = {}
        self._rounds: Iterator[list[CaseRun]] = iter(())
        self._ahead = self._end = 0  # the number of items last sent for, and the position after them
        self._problems_seen = len(lane.problems)

    def wait_for(self, key: Key) -> None:
        while key not in self._rows:
            if not self._awaited:
                self._send_for(self._positions[key])
            self._take_round()

    def has(self, key: Key) -> bool:
        """False before the result has come, or if a problem took its place."""
        return bool(self._rows.get(key))

    def is_judged(self, key: Key) -> bool:
        return any(map(is_judged, self._rows[key]))

    def take(self, key: Key) -> TestResult:
        rows, stale = self._rows.pop(key), self._objections.pop(key, [])
        result = as_test(rows, self._gate.findings)
        objections = fixed_sentences(rows) + stale if self._strict else []
        if objections and result.kind != "failed":
            return TestResult("failed", objections[0], "\n".join(objections))
        return result

    def _send_for(self, position: int) -> None:
        self._ahead = min(2 * self._ahead, _MOST_AHEAD) if self._ahead and position == self._end else _FEWEST_AHEAD
        self._end = len(self._runs) if self._in_order else position + self._ahead
        runs = [run for run in self._runs[position : self._end] if (run[0].id, run[1].label) not in self._rows]
        awaited = self._awaited = dict.fromkeys((case.id, target.label) for case, target in runs)
        cases = dict.fromkeys(case for case, _ in runs)
        self._rounds = self._lane.rounds(cases, lambda target, case: (case.id, target.label) in awaited)

    def _take_round(self) -> None:
        case_runs = next(self._rounds, None)
        problems, self._problems_seen = self._lane.problems[self._problems_seen :], len(self._lane.problems)
        self.late += [problem for problem in problems if not any(problem.concerns(*key) for key in self._awaited)]
        if case_runs is None:
            self._give_up(list(self._awaited))
        for case_run in case_runs or ():
            for label, results in case_run.results.items():
                self._enter((case_run.case.id, label), list(results.rows.values()))
            if len(case_run.results) < len(self._labels):
                self._give_up([key for label in self._labels if (key := (case_run.case.id, label)) in self._awaited])

    def _give_up(self, keys: list[Key]) -> None:
        for key in keys:
            del self._awaited[key]
            self._rows[key] = []

    def _enter(self, key: Key, rows: list[Row]) -> None:
        if stale := self._gate.mark(rows):
            self._objections[key] = stale
        if key in self._awaited and rows[0].check != AFTERMATH:
            del self._awaited[key]
            self._rows[key] = rows
        elif key in self._rows:
            self._rows[key] += rows
        else:  # the aftermath of a case that has been reported
            self.late += [f"{row.case} on {row.target}: {describe(row)}" for row in rows if row.status is Status.NEW]
