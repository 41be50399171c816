"""One pytest session's cases, workers and gate. Cases are run in batches, ahead of the items that report them."""

import contextlib
from collections import defaultdict
from pathlib import Path
from typing import Any

import pytest

from harness.cases.case import Case
from harness.engine.lane import Lane
from harness.gate import Gate, fixed_sentences, orphan_sentences, storage
from harness.memory import rare_collections
from harness.pytest_items.nodes import CaseItem
from harness.report.wording import TestResult, as_test, describe
from harness.rows import Row, Status
from harness.settings import Settings, load_settings
from harness.suite import load_suite
from harness.targets.environments import interpreters
from harness.targets.spec import Target, parse_targets

_FEWEST_AHEAD, _MOST_AHEAD = 64, 4096  # items

_Key = tuple[str, str]  # a case's id and a target's label


class CaseSession:
    def __init__(self, config: pytest.Config, named: list[Path]) -> None:
        self._config, self._named = config, named
        self._runs: dict[Path, list[tuple[Case, Target]]] | None = None
        self._lane: Lane | None = None
        self._items: list[CaseItem] = []
        self._positions: dict[CaseItem, int] = {}
        self._previous: pytest.Item | None = None
        self._ahead = self._end = 0  # the size of the last batch of items, and the position after it
        self._rows: dict[_Key, list[Row]] = {}
        self._objections: dict[_Key, list[str]] = {}
        self._not_installed: list[str] = []
        self._announced: set[Target] = set()
        self._late: list[str] = []
        self._resources = contextlib.ExitStack()
        self._resources.enter_context(rare_collections())

    def collect(self, file: Path) -> tuple[list[tuple[Case, Target]], list[str]]:
        """A file's cases with their targets, and, once, what --strict has against the baseline as a whole.

        The first call loads every file, as the command line would, and raises all that is wrong with them.
        """
        objections = []
        if self._runs is None:
            self._runs = defaultdict(list)
            self._settings = _settings(self._config, self._named)
            suite, targets = load_suite(self._settings), parse_targets(self._settings.targets)
            self._gate = Gate(self._settings, targets, suite)
            files = {file: file.resolve() for file in {case.file for case in suite.selected} if file}
            for case in suite.selected:
                assert case.file
                self._runs[files[case.file]] += [(case, target) for target in targets if suite.runs_on(target, case)]
            if self._settings.strict:
                objections = orphan_sentences(self._gate.orphans(suite))
        return self._runs[file.resolve()], objections

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """Only now is it known which targets -k and --lf have left."""
        self._items = [item for item in session.items if isinstance(item, CaseItem)]
        self._positions = {item: position for position, item in enumerate(self._items)}
        if self._items and not session.config.option.collectonly and not session.testsfailed:
            self._start()

    def pytest_unconfigure(self) -> None:
        self._resources.close()

    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool | None:
        """Report a plain pass directly: pytest's three phases would cost several times the case itself.

        A file's first and last items go the usual way, so that pytest sets the file up and tears it down.
        """
        previous, self._previous = self._previous, item
        within_file = previous and nextitem and previous.parent is item.parent is nextitem.parent
        if not (within_file and isinstance(item, CaseItem)) or any(item.iter_markers()) or not self._passes(item):
            return None
        del self._rows[_key(item)]
        keywords: dict[str, Any] = dict.fromkeys(item.keywords, 1)
        hook, location = item.ihook, item.location
        hook.pytest_runtest_logstart(nodeid=item.nodeid, location=location)
        for phase in ("setup", "call", "teardown"):
            hook.pytest_runtest_logreport(
                report=pytest.TestReport(item.nodeid, location, keywords, "passed", None, phase)
            )
        hook.pytest_runtest_logfinish(nodeid=item.nodeid, location=location)
        return True

    def _passes(self, item: CaseItem) -> bool:
        rows = self._rows.get(_key(item))
        if not rows or self._late or self._settings.strict or self._config.getoption("setuponly", False):
            return False
        return as_test(rows, self._gate.findings).kind == "passed"

    def _installing(self, target: Target, line: str) -> None:
        if target not in self._announced and (terminal := self._config.pluginmanager.get_plugin("terminalreporter")):
            self._announced.add(target)
            terminal.write_line(f"Installing {target.name} {target.version} into its own environment, once")

    def problem_of(self, item: CaseItem) -> str:
        """Why the item has no result, if it has none."""
        if _key(item) not in self._rows:
            self._run_from(self._positions[item])
        if self._rows[_key(item)]:
            return ""
        assert self._lane
        problems = [*self._not_installed, *self._lane.problems]
        return "\n".join(problem for problem in problems if _explains(problem, item)) or "\n".join(problems)

    def result_of(self, item: CaseItem) -> TestResult:
        rows, stale = self._rows.pop(_key(item)), self._objections.pop(_key(item), [])
        result = as_test(rows, self._gate.findings)
        if self._settings.strict and result.kind != "failed" and (objections := fixed_sentences(rows) + stale):
            return TestResult("failed", objections[0], "\n".join(objections))
        return result

    def late_problems(self) -> list[str]:
        """What belongs to no item that is still to come, and must fail the session all the same."""
        late, self._late = self._late, []
        return late

    def _start(self) -> Lane:
        targets = dict.fromkeys(item.target for item in self._items)
        pythons = interpreters(targets, self._not_installed, self._installing)
        self._lane = self._resources.enter_context(Lane(pythons, self._settings.timeout))
        return self._lane

    def _run_from(self, position: int) -> None:
        """Batches grow while items come in their order. Under xdist they jump, and what was run ahead is wasted."""
        self._ahead = min(2 * self._ahead, _MOST_AHEAD) if self._ahead and position == self._end else _FEWEST_AHEAD
        self._end = position + self._ahead
        items = [item for item in self._items[position : self._end] if _key(item) not in self._rows]
        fresh: dict[_Key, list[Row]] = {_key(item): [] for item in items}
        self._rows |= fresh
        lane = self._lane or self._start()
        known_problems = len(lane.problems)
        cases = dict.fromkeys(item.case for item in items)
        for trial in lane.trials(cases, lambda target, case: (case.id, target.label) in fresh):
            for label, ruling in trial.rulings.items():
                self._enter((trial.case.id, label), list(ruling.rows.values()))
        empty = [item for item in items if not fresh[_key(item)]]
        self._late += [one for one in lane.problems[known_problems:] if not any(_explains(one, item) for item in empty)]

    def _enter(self, key: _Key, rows: list[Row]) -> None:
        if stale := self._gate.mark(rows):
            self._objections[key] = stale
        if key in self._rows:
            self._rows[key] += rows
        else:  # the aftermath of a case that has been reported
            self._late += [f"{row.case} on {row.target}: {describe(row)}" for row in rows if row.status is Status.NEW]


def _key(item: CaseItem) -> _Key:
    return item.case.id, item.target.label


def _explains(problem: str, item: CaseItem) -> bool:
    return problem.startswith(f"{item.target.label} ") or f" {item.case.id}" in problem


def _settings(config: pytest.Config, named: list[Path]) -> Settings:
    here, option = config.invocation_params.dir, config.option
    asked = [(here / argument.partition("::")[0]).resolve() for argument in config.args]
    paths = [path for path in asked if any(path.is_relative_to(folder) for folder in named)]
    paths += [folder for folder in named if any(folder.is_relative_to(path) for path in asked)]
    settings = load_settings(
        config.rootpath,
        paths=list(dict.fromkeys(paths or named)),
        targets=option.opconform_target,
        tags=option.opconform_tag,
        baseline=option.opconform_baseline,
        no_baseline=option.opconform_no_baseline,
        strict=option.opconform_strict,
        timeout=option.opconform_timeout,
        plugins=option.opconform_plugin,
    )
    projects = config.rootpath / storage.DEFAULT_FOLDER  # wherever pytest was started
    if not settings.baseline and storage.files_in(projects):
        return settings.model_copy(update={"baseline": projects})
    return settings
