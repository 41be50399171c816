"""A collector per case file, and an item per case and target."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from harness.cases.case import Case
from harness.common.errors import OpconformError
from harness.pytest_plugin.outcome import STANDING
from harness.pytest_plugin.session import CASE_AND_TARGET, CaseSession
from harness.targets.spec import Target


class CaseFile(pytest.File):
    def __init__(self, *, cases: CaseSession, **options: Any) -> None:
        super().__init__(**options)
        self.cases = cases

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
        self.stash[CASE_AND_TARGET] = case, target
        self.extra_keyword_matches.update(case.tags)

    def setup(self) -> None:
        if problem := self.parent.cases.problem_of(self.key):
            pytest.fail(problem, pytrace=False)

    def runtest(self) -> None:
        result = self.parent.cases.take_result(self.key)
        if result.kind in ("in part", "negligible"):
            self.user_properties.append((STANDING, result.kind))
        if result.kind == "failed":
            pytest.fail(result.details)
        elif result.kind == "known":
            pytest.xfail(result.message)
        elif result.kind in ("skipped", "in part"):
            pytest.skip(result.message)

    def teardown(self) -> None:
        results = self.parent.cases.results
        problems, results.late = results.late, []
        if problems:
            pytest.fail("\n".join(problems), pytrace=False)


class StaleEntries(_PlainItem):
    def __init__(self, *, objections: list[str], **options: Any) -> None:
        super().__init__(**options)
        self.objections = objections

    def runtest(self) -> None:
        pytest.fail("\n".join(self.objections))
