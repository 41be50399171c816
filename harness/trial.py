"""A case with all that came of it, for those that need more than its rows."""

from dataclasses import dataclass, field

from harness.cases.case import Case
from harness.judge.referee import Referee, Ruling
from harness.rows import Row
from harness.worker.wire import Reply


@dataclass(slots=True)
class Trial:
    """One case on every target, with all its tensors. Keyed by the targets' labels."""

    case: Case
    referee: Referee
    replies: dict[str, Reply] = field(default_factory=dict)
    rulings: dict[str, Ruling] = field(default_factory=dict)

    @property
    def rows(self) -> list[Row]:
        return [row for ruling in self.rulings.values() for row in ruling.rows.values()]
