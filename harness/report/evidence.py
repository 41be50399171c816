"""The bounded sample of a case's tensors that a RUN keeps for the HTML report."""

from typing import Any

from harness.engine.lane import Trial


class Evidence:
    """One per lane."""

    def of(self, trial: Trial) -> dict[str, Any]:
        """JSON, stored as `CaseInfo.evidence`."""
        return {}
