"""What a session comes to beyond its items. Under xdist, the main process gathers it from the workers."""

from typing import Any

import pytest

STANDING = "opconform"  # the name of a property of the items that are counted apart
_WORKER_KEY = "opconform"


class SessionOutcome:
    def __init__(self) -> None:
        self.asked: set[str] = set()  # the labels of the targets that were to run cases
        self.judged: set[str] = set()
        self.problems: set[str] = set()  # that no item has reported
        self.remarks: set[str] = set()

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        if report.when == "call" and not report.failed:
            for name, standing in report.user_properties:
                if name == STANDING:
                    return str(standing), "." if report.passed else "p", str(standing).upper()
        return None

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        for name, values in getattr(node, "workeroutput", {}).get(_WORKER_KEY, {}).items():
            getattr(self, name).update(values)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if hasattr(session.config, "workeroutput"):
            gathered = ("asked", "judged", "problems", "remarks")
            session.config.workeroutput[_WORKER_KEY] = {name: sorted(getattr(self, name)) for name in gathered}
        elif self.asked and session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
            from harness.runs.outcome import unjudged

            self.problems.update(unjudged(self.asked, self.judged))
            if self.problems:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        for remark in sorted(self.remarks):
            terminalreporter.write_line(remark)
        for problem in sorted(self.problems):
            terminalreporter.write_line(f"INCOMPLETE: {problem}", red=True, bold=True)


OUTCOME = pytest.StashKey[SessionOutcome]()
