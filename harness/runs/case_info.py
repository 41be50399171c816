"""What a run keeps of each case."""

from dataclasses import dataclass
from typing import Any, Self

from harness.cases.case import Case


@dataclass(slots=True)
class CaseInfo:
    id: str
    dtype: str
    tags: list[str]
    description: str
    source: str
    place: str  # file:line
    evidence: dict[str, Any]  # for the HTML report; see harness.report.evidence

    @classmethod
    def of(cls, case: Case, evidence: dict[str, Any]) -> Self:
        place = f"{case.file}:{case.line}" if case.file else ""
        return cls(case.id, case.dtype, list(case.tags), case.model.description, case.model.source, place, evidence)
