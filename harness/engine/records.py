"""Reduce trials, with all their tensors, to what a run keeps."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from harness.cases.case import Case
from harness.engine.differences import add_differences
from harness.engine.lane import Lane, RunsOn
from harness.report.evidence import Evidence
from harness.rows import Row
from harness.runs import CaseInfo
from harness.settings import Settings
from harness.targets.spec import Target
from harness.trial import Trial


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
        self, cases: Sequence[Case], runs_on: RunsOn, on_trial: Callable[[Trial], None] | None = None
    ) -> Iterator[list[Record]]:
        """Batch by batch."""
        for trials in self._lane.rounds(cases, runs_on):
            records = [self._record(trial, on_trial) for trial in trials]
            del trials  # and their tensors, before the next are built
            yield records

    def _record(self, trial: Trial, on_trial: Callable[[Trial], None] | None) -> Record:
        if self._settings.against:
            add_differences(trial, self._settings.against)
        if on_trial:
            on_trial(trial)
        case, model, rows = trial.case, trial.case.model, trial.rows
        place = f"{case.file}:{case.line}" if case.file else ""
        evidence = self._evidence.of(trial) if self._settings.out else {}
        return Record(
            CaseInfo(case.id, case.dtype, list(case.tags), model.description, model.source, place, evidence), rows
        )

    def close(self) -> None:
        self._lane.close()
