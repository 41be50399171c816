"""Tell new failures from known ones."""

from collections.abc import Sequence

from harness.engine.suite import Suite
from harness.rows import FAILING, Row, Status
from harness.runs import Run
from harness.settings import Settings
from harness.targets.spec import Target


class Gate:
    def __init__(self, settings: Settings, targets: Sequence[Target]) -> None:
        """Reads the baseline. Raises `UsageError` for a bad one."""

    def mark(self, rows: Sequence[Row]) -> None:
        """Set `status` and `finding` on the rows of one case."""
        for row in rows:
            if row.verdict in FAILING:
                row.status = Status.NEW

    def conclude(self, run: Run, suite: Suite) -> None:
        """Fill `run.info.gate`, so that reports need no baseline.

        `findings` maps each id in `Row.finding` to its `reason`, `link`, `framework` and `version`.
        `strict_failures` lists, as sentences, what fails the run under --strict besides new rows.
        """
        run.info.gate = {"findings": {}, "strict_failures": []}
