"""A collector per case file, and an item per case and target."""

import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from harness.cases.case import Case
from harness.common.errors import OpconformError
from harness.report.wording import TestResult
from harness.targets.spec import Target

if TYPE_CHECKING:
    from harness.pytest_plugin.session import CaseSession


class CaseFile(pytest.File):
    def __init__(self, *, cases: "CaseSession", **options: Any) -> None:
        super().__init__(**options)
        self.cases = cases

    @cached_property
    def shared(self) -> tuple[Any, str, dict[str, int]]:
        """What pytest would work out again for each item: the hooks, the relative path and the keywords."""
        return self.ihook, os.path.relpath(self.path, self.config.rootpath), dict.fromkeys(self.keywords, 1)

    def collect(self) -> Iterator[pytest.Item]:
        try:
            runs, objections = self.cases.collect(self.path)
        except OpconformError as error:
            raise self.CollectError(str(error)) from None
        if objections:
            yield StaleEntries.from_parent(self, name="baseline", objections=objections)
        for case, target in runs:
            name = f"{case.id}[{target.label}]"
            # Left to itself, pytest 9.2 makes an id of a name with brackets that --lf does not find again.
            yield CaseItem.from_parent(self, name=name, nodeid=f"{self.nodeid}::{name}", case=case, target=target)


class _PlainItem(pytest.Item):
    """Its failures are messages: a traceback would show only this plug-in."""

    line = 1

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.fail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, self.name


class CaseItem(_PlainItem):
    parent: CaseFile

    def __init__(self, *, case: Case, target: Target, **options: Any) -> None:
        super().__init__(**options)
        self.case, self.target, self.line = case, target, case.line
        self.key = case.id, target.label
        self.extra_keyword_matches.update(case.tags)

    def setup(self) -> None:
        if problem := self.parent.cases.problem_of(self):
            pytest.fail(problem, pytrace=False)

    def runtest(self) -> None:
        results = self.parent.cases.results
        result = results.of(self.key)
        results.forget(self.key)
        assert result
        if result.kind == "failed":
            pytest.fail(result.details)
        elif result.kind == "known":
            pytest.xfail(result.message)
        elif result.kind == "skipped":
            pytest.skip(result.message)

    def teardown(self) -> None:
        results = self.parent.cases.results
        problems, results.late = results.late, []
        if problems:
            pytest.fail("\n".join(problems), pytrace=False)

    def report(self, result: TestResult) -> None:
        """Send the reports that the three phases would, for a result that is no failure."""
        hook, path, keywords = self.parent.shared
        nodeid, location = self.nodeid, (path, self.line - 1, self.name)
        own: dict[str, Any] = {self.name: 1, **keywords}
        setup = pytest.TestReport(nodeid, location, own, "passed", None, "setup")
        call, teardown = _for_phase(setup, "call"), _for_phase(setup, "teardown")
        if result.kind == "known":
            call.outcome, call.longrepr, call.wasxfail = "skipped", result.message, result.message
        elif result.kind == "skipped":
            call.outcome, call.longrepr = "skipped", (str(self.path), self.line, f"Skipped: {result.message}")
        hook.pytest_runtest_logstart(nodeid=nodeid, location=location)
        for report in (setup, call, teardown):
            hook.pytest_runtest_logreport(report=report)
        hook.pytest_runtest_logfinish(nodeid=nodeid, location=location)


def _for_phase(report: pytest.TestReport, phase: str) -> pytest.TestReport:
    twin = object.__new__(pytest.TestReport)
    twin.__dict__ = {**vars(report), "when": phase}
    return twin


class StaleEntries(_PlainItem):
    def __init__(self, *, objections: list[str], **options: Any) -> None:
        super().__init__(**options)
        self.objections = objections

    def runtest(self) -> None:
        pytest.fail("\n".join(self.objections))
