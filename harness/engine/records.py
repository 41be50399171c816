"""Reduce trials, with all their tensors, to what a run keeps."""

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


class Record(NamedTuple):
    case: CaseInfo
    rows: list[Row]


@dataclass
class LaneNews:
    """What lanes have to tell besides their records."""

    problems: list[str] = field(default_factory=list)
    descriptions: dict[str, dict[str, Any]] = field(default_factory=dict)

    def absorb(self, other: "LaneNews") -> None:
        self.problems += [problem for problem in other.problems if problem not in self.problems]
        self.descriptions = other.descriptions | self.descriptions


class Recorder:
    """A lane whose trials come out as records."""

    def __init__(self, pythons: Mapping[Target, Path], settings: Settings) -> None:
        self._lane = Lane(pythons, settings.timeout, settings.time)
        self._settings = settings
        self._evidence = Evidence()

    def news(self) -> LaneNews:
        return LaneNews(self._lane.problems, self._lane.descriptions)

    def records(
        self, cases: Sequence[Case], runs_on: RunsOn, on_case: Callable[[CaseRun], None] | None = None
    ) -> Iterator[list[Record]]:
        """Batch by batch."""
        for case_runs in self._lane.rounds(cases, runs_on):
            records = [self._record(case_run, on_case) for case_run in case_runs]
            del case_runs  # and their tensors, before the next are built
            yield records

    def _record(self, case_run: CaseRun, on_case: Callable[[CaseRun], None] | None) -> Record:
        if self._settings.against:
            add_differences(case_run, self._settings.against)
        if on_case:
            on_case(case_run)
        evidence = self._evidence.of(case_run) if self._settings.out else {}
        return Record(CaseInfo.of(case_run.case, evidence), case_run.rows)

    def close(self) -> None:
        self._lane.close()
