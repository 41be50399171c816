"""What a run keeps of each case."""

from dataclasses import dataclass
from typing import Any, Self

from harness.cases.case import Case
from harness.cases.identity import Drawn, Identity, identity


@dataclass(slots=True)
class CaseInfo:
    id: str
    dtype: str
    tags: list[str]
    description: str
    source: str
    place: str  # file:line
    evidence: dict[str, Any]  # for the HTML report; see harness.report.evidence
    content: str = ""  # this and the next two are the case's `Identity`, and empty in a run of format 1
    drawn: Drawn = ""
    traits: str = ""

    @property
    def identity(self) -> Identity:
        return Identity(self.content, self.drawn, self.traits)

    @classmethod
    def of(cls, case: Case, evidence: dict[str, Any]) -> Self:
        place = f"{case.file}:{case.line}" if case.file else ""
        remarks = list(case.tags), case.model.description, case.model.source
        return cls(case.id, case.dtype, *remarks, place, evidence, *identity(case))
