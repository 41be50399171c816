"""Reduce each `CaseRun`, with all its tensors, to what a run keeps."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from harness.cases.case import Case
from harness.engine.differences import add_differences
from harness.engine.lane import Lane, RunsOn
from harness.judge.rows import Row
from harness.project.settings import Settings
from harness.report.evidence import Evidence
from harness.runs.case_info import CaseInfo
from harness.runs.case_run import CaseRun
from harness.targets.spec import Target


class CaseResult(NamedTuple):
    case: CaseInfo
    rows: list[Row]


@dataclass
class LaneStatus:
    """What went wrong in lanes, and what their workers said of themselves."""

    problems: list[str] = field(default_factory=list)
    descriptions: dict[str, dict[str, Any]] = field(default_factory=dict)

    def update(self, other: "LaneStatus") -> None:
        self.problems += [problem for problem in other.problems if problem not in self.problems]
        self.descriptions = other.descriptions | self.descriptions


class ResultLane:
    """A lane that yields `CaseResult`s, which are small enough to keep and to send."""

    def __init__(self, pythons: Mapping[Target, Path], settings: Settings) -> None:
        self._lane = Lane(pythons, settings.timeout, settings.time)
        self._settings = settings
        self._evidence = Evidence()

    def status(self) -> LaneStatus:
        return LaneStatus(list(map(str, self._lane.problems)), self._lane.descriptions)

    def results(
        self, cases: Sequence[Case], runs_on: RunsOn, on_case: Callable[[CaseRun], None] | None = None
    ) -> Iterator[list[CaseResult]]:
        """Batch by batch."""
        for case_runs in self._lane.rounds(cases, runs_on):
            results = [self._result(case_run, on_case) for case_run in case_runs]
            del case_runs  # and their tensors, before the next are built
            yield results

    def _result(self, case_run: CaseRun, on_case: Callable[[CaseRun], None] | None) -> CaseResult:
        if self._settings.against:
            add_differences(case_run, self._settings.against)
        if on_case:
            on_case(case_run)
        evidence = self._evidence.of(case_run) if self._settings.out else {}
        return CaseResult(CaseInfo.of(case_run.case, evidence), case_run.rows)

    def close(self) -> None:
        self._lane.close()
