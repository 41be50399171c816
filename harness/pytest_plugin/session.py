"""One pytest session's cases, workers and gate."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import pytest

from harness.cases.case import Case
from harness.common.errors import OpconformError, UsageError
from harness.common.memory import rare_collections, skip_collections_at_exit
from harness.engine.lane import Lane
from harness.gate import Gate
from harness.project.refusals import refuse_unfit
from harness.project.settings import Settings, load_settings
from harness.project.suite import load_suite
from harness.pytest_plugin.outcome import OUTCOME
from harness.pytest_plugin.paths import asked_paths
from harness.pytest_plugin.results import ItemResults, Key
from harness.report.wording import TestResult, replacements
from harness.targets.environments import interpreters, is_at_hand
from harness.targets.spec import Target, parse_targets

CASE_AND_TARGET = pytest.StashKey[tuple[Case, Target]]()  # of an item

_LISTING_OPTIONS = ("collectonly", "setuponly", "setupplan", "showfixtures", "show_fixtures_per_test")
_NARROWING_OPTIONS = ("keyword", "markexpr", "deselect", "lf", "collectonly")


class CaseSession:
    def __init__(self, config: pytest.Config, named: list[Path]) -> None:
        self._config, self._named = config, named
        self._runs: dict[Path, list[tuple[Case, Target]]] | None = None
        self._chosen: list[tuple[Case, Target]] = []
        self._lane: Lane | None = None
        self._refusal = ""
        self._targets: list[Target] = []
        self._outcome = config.stash[OUTCOME]
        self._not_installed: dict[str, list[str]] = defaultdict(list)  # by label: why
        self._announced: set[Target] = set()
        self._resources = contextlib.ExitStack()
        self._resources.enter_context(rare_collections())
        skip_collections_at_exit()

    def collect(self, file: Path) -> tuple[list[tuple[Case, Target]], list[str]]:
        """A file's cases with their targets, and, once, what --strict has against the baseline as a whole.

        The first call loads every file, as the command line would, and raises all that is wrong with them.
        """
        objections = []
        if self._runs is None:
            self._runs = defaultdict(list)
            self._settings = _settings(self._config, self._named)
            suite, targets = load_suite(self._settings), parse_targets(self._settings.targets)
            if not suite.selected:
                raise OpconformError("no case was selected")
            refuse_unfit(self._settings, load_settings(self._config.rootpath, paths=self._named), suite, targets)
            self._targets = targets
            self._gate = Gate(self._settings, targets, suite)
            if not _may_narrow(self._config) and all(map(is_at_hand, targets)):
                self._start(targets)  # they import while pytest makes its items
            files = {file: file.resolve() for file in {case.file for case in suite.selected} if file}
            for case in suite.selected:
                assert case.file
                self._runs[files[case.file]] += [(case, target) for target in targets if suite.runs_on(target, case)]
            if self._settings.strict:
                objections = self._gate.orphan_sentences()
        return self._runs[file.resolve()], objections

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """Only now is it known which targets -k and --lf have left."""
        self._chosen = [item.stash[CASE_AND_TARGET] for item in session.items if CASE_AND_TARGET in item.stash]
        if not any(self._config.getoption(name, False) for name in _LISTING_OPTIONS):
            self._outcome.asked |= {target.label for _, target in self._chosen}
            if not _may_narrow(self._config):
                self._outcome.asked |= {target.label for target in self._targets}
        if self._chosen and not self._config.option.collectonly and not session.testsfailed:
            _ = self.results  # installs now, while the terminal can still say so

    @cached_property
    def results(self) -> ItemResults:
        lane = self._lane or self._start({target.label: target for _, target in self._chosen}.values())
        in_order = not hasattr(self._config, "workerinput")
        return ItemResults(lane, self._gate, self._chosen, strict=self._settings.strict, in_order=in_order)

    def pytest_unconfigure(self) -> None:
        self._resources.close()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """A skipped case is to point at its own line, where pytest would name this plug-in's."""
        if isinstance(report.longrepr, tuple) and Path(report.longrepr[0]).parent == Path(__file__).parent:
            file, line, _ = report.location
            report.longrepr = str(self._config.rootpath / file), (line or 0) + 1, report.longrepr[2]

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        if self._lane and "results" in vars(self):
            self._outcome.problems.update(map(str, self.results.late))
            for label, description in self._lane.descriptions.items():
                self._outcome.remarks.update(replacements(label, description.get("replaced", ())))

    def problem_of(self, key: Key) -> str:
        """Why an item has no result, if it has none."""
        if not self._refusal:
            try:
                self.results.wait_for(key)
            except UsageError as error:  # a worker has found fault with a plug-in
                self._refusal = str(error)
        if self._refusal:
            return self._refusal
        if self.results.has(key):
            return ""
        assert self._lane
        own = self._not_installed[key[1]] + [problem for problem in self._lane.problems if problem.concerns(*key)]
        return "\n".join(own or self._lane.problems) or f"{key[0]} got no result"

    def take_result(self, key: Key) -> TestResult:
        if key[1] not in self._outcome.judged and self.results.is_judged(key):
            self._outcome.judged.add(key[1])
        return self.results.take(key)

    def _start(self, targets: Iterable[Target]) -> Lane:
        pythons: dict[Target, Path] = {}
        for target in targets:
            pythons |= interpreters([target], self._not_installed[target.label], self._installing)
        self._lane = self._resources.enter_context(Lane(pythons, self._settings.timeout))
        return self._lane

    def _installing(self, target: Target, line: str) -> None:
        if target not in self._announced and (terminal := self._config.pluginmanager.get_plugin("terminalreporter")):
            self._announced.add(target)
            terminal.write_line(f"Installing {target.name} {target.version} into its own environment, once")


def _may_narrow(config: pytest.Config) -> bool:
    """Whether some targets may turn out to have no item."""
    return any(config.getoption(name, None) for name in _NARROWING_OPTIONS) or any("::" in one for one in config.args)


def _settings(config: pytest.Config, named: list[Path]) -> Settings:
    option = config.option
    return load_settings(
        config.rootpath,
        paths=asked_paths(config, named) or named,
        targets=option.opconform_target,
        tags=option.opconform_tag,
        baseline=option.opconform_baseline,
        no_baseline=option.opconform_no_baseline,
        strict=option.opconform_strict,
        timeout=option.opconform_timeout,
        plugins=option.opconform_plugin,
    )
