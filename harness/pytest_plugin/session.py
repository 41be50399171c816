"""One pytest session's cases, workers and gate."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import pytest

from harness.cases.case import Case
from harness.common.memory import rare_collections, skip_collections_at_exit
from harness.engine.lane import Lane
from harness.gate import Gate, orphan_sentences, storage
from harness.project.settings import Settings, load_settings
from harness.project.suite import load_suite
from harness.pytest_plugin.nodes import CaseItem
from harness.pytest_plugin.results import ItemResults, explains
from harness.targets.environments import interpreters, is_at_hand
from harness.targets.spec import Target, parse_targets

_NARROWING_OPTIONS = ("keyword", "markexpr", "deselect", "lf", "collectonly")


class CaseSession:
    def __init__(self, config: pytest.Config, named: list[Path]) -> None:
        self._config, self._named = config, named
        self._runs: dict[Path, list[tuple[Case, Target]]] | None = None
        self._chosen: list[tuple[Case, Target]] = []
        self._lane: Lane | None = None
        self._previous: pytest.Item | None = None
        self._not_installed: list[str] = []
        self._announced: set[Target] = set()
        self._needs_phases = any(config.getoption(name, False) for name in ("setuponly", "runxfail"))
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
            self._gate = Gate(self._settings, targets, suite)
            if suite.selected and not _may_narrow(self._config) and all(map(is_at_hand, targets)):
                self._start(targets)  # they import while pytest makes its items
            files = {file: file.resolve() for file in {case.file for case in suite.selected} if file}
            for case in suite.selected:
                assert case.file
                self._runs[files[case.file]] += [(case, target) for target in targets if suite.runs_on(target, case)]
            if self._settings.strict:
                objections = orphan_sentences(self._gate.orphans(suite))
        return self._runs[file.resolve()], objections

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """Only now is it known which targets -k and --lf have left."""
        self._chosen = [(item.case, item.target) for item in session.items if isinstance(item, CaseItem)]
        if self._chosen and not self._config.option.collectonly and not session.testsfailed:
            _ = self.results  # installs now, while the terminal can still say so

    @cached_property
    def results(self) -> ItemResults:
        lane = self._lane or self._start({target.label: target for _, target in self._chosen}.values())
        in_order = not hasattr(self._config, "workerinput")
        return ItemResults(lane, self._gate, self._chosen, strict=self._settings.strict, in_order=in_order)

    def pytest_unconfigure(self) -> None:
        self._resources.close()

    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool | None:
        """Report what does not fail directly: pytest's three phases would cost several times the case itself.

        A file's first and last items go the usual way, so that pytest sets the file up and tears it down.
        """
        previous, self._previous = self._previous, item
        within_file = previous and nextitem and previous.parent is item.parent is nextitem.parent
        if not (within_file and isinstance(item, CaseItem)) or self.results.late or any(item.iter_markers()):
            return None
        result = self.results.of(item.key)
        if not result or result.kind == "failed" or self._needs_phases:
            return None
        self.results.forget(item.key)
        item.report(result)
        return True

    def problem_of(self, item: CaseItem) -> str:
        """Why the item has no result, if it has none."""
        self.results.wait_for(item.key)
        if self.results.of(item.key):
            return ""
        assert self._lane
        problems = [*self._not_installed, *self._lane.problems]
        return "\n".join(problem for problem in problems if explains(problem, item.key)) or "\n".join(problems)

    def _start(self, targets: Iterable[Target]) -> Lane:
        pythons = interpreters(targets, self._not_installed, self._installing)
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
