"""A case with all that came of it, for those that need more than its rows."""

from dataclasses import dataclass, field

from harness.cases.case import Case
from harness.judge.checker import Checker, Results
from harness.judge.rows import Row
from harness.protocol.calls import Reply


@dataclass(slots=True)
class CaseRun:
    """One case on every target, with all its tensors. Keyed by the targets' labels."""

    case: Case
    checker: Checker
    replies: dict[str, Reply] = field(default_factory=dict)
    results: dict[str, Results] = field(default_factory=dict)

    @property
    def rows(self) -> list[Row]:
        return [row for results in self.results.values() for row in results.rows.values()]
