"""A whole run: cases -> (reference, workers) -> judge -> rows -> gate -> reports."""

import contextlib
import time
from collections.abc import Callable, Generator, Iterable

from harness.cases.case import Case
from harness.cases.load import Source
from harness.common.errors import UsageError
from harness.engine.cluster import results_from_cluster
from harness.engine.lane import RunsOn
from harness.engine.parallel import lane_count, results_from_lanes
from harness.engine.results import CaseResult, LaneStatus, ResultLane
from harness.gate import Gate
from harness.judge.rows import Row
from harness.project.refusals import refuse_unfit
from harness.project.settings import Settings, load_settings
from harness.project.suite import Suite, load_suite
from harness.report import write_reports
from harness.runs import Run, RunInfo, TargetInfo
from harness.runs.case_run import CaseRun
from harness.runs.folder import RunWriter
from harness.runs.outcome import conclude
from harness.targets.environments import interpreters
from harness.targets.spec import Target, parse_targets


class Observer:
    """Told of a run's progress. This one shows nothing."""

    on_case: Callable[[CaseRun], None] | None = None  # sees every tensor, so it keeps the run in one process

    def installing(self, target: Target, line: str) -> None: ...
    def started(self, cases: list[Case]) -> None: ...
    def advanced(self, cases: int, rows: list[Row]) -> None: ...


def execute(settings: Settings, sources: Iterable[Source] | None = None, observer: Observer | None = None) -> Run:
    """Bad usage and bad files raise before any framework starts. What goes wrong later is in `run.info.problems`."""
    began, observer = time.perf_counter(), observer or Observer()
    suite = load_suite(settings, sources)
    targets = parse_targets([*settings.targets, *([settings.against] if settings.against else [])])
    if settings.scheduler and (settings.time or observer.on_case):
        raise UsageError("--time and -v need a local run, not --scheduler")
    refuse_unfit(settings, load_settings(), suite, targets)
    gate = Gate(settings, targets, suite)
    run = Run(RunInfo.begin(settings, [TargetInfo.of(target) for target in targets], len(suite.selected)))
    run.info.selection = suite.digest
    for op in sorted({case.op for case in suite.selected if case.op.conventions}, key=lambda op: op.name):
        run.info.conventions[op.name] = {convention.name: convention.why for convention in op.conventions}
    run.info.seconds["load"] = time.perf_counter() - began

    with RunWriter(settings.out, run) as writer:
        try:
            if suite.selected:
                _run_cases(settings, suite, targets, gate, writer, observer)
        except KeyboardInterrupt:
            run.info.problems.append("the run was interrupted")
            run.info.interrupted = True
        conclude(run)
        gate.conclude(run, suite)
        run.info.seconds["total"] = time.perf_counter() - began
        writer.finish(write_reports)
    return run


def _run_cases(
    settings: Settings, suite: Suite, targets: list[Target], gate: Gate, writer: RunWriter, observer: Observer
) -> None:
    info, status = writer.run.info, LaneStatus()
    cases = [case for case in suite.selected if any(suite.runs_on(target, case) for target in targets)]
    try:
        with contextlib.closing(_results(settings, targets, cases, suite.runs_on, observer, status)) as batches:
            for results in batches:
                for result in results:
                    gate.mark(result.rows)
                rows = [row for result in results for row in result.rows]
                writer.add([result.case for result in results], rows)
                observer.advanced(len(results), rows)
    finally:
        info.problems += status.problems
        for target in info.targets:
            vars(target).update(status.descriptions.get(target.label, {}))


def _results(
    settings: Settings, targets: list[Target], cases: list[Case], runs_on: RunsOn, observer: Observer, out: LaneStatus
) -> Generator[list[CaseResult], None, None]:
    if settings.scheduler:
        observer.started(cases)
        yield from results_from_cluster(targets, settings, cases, runs_on, out)
        return
    pythons = interpreters(targets, out.problems, observer.installing)
    observer.started(cases)
    lanes = 1 if observer.on_case else lane_count(settings, targets, len(cases))
    if lanes > 1:
        yield from results_from_lanes(lanes, pythons, settings, cases, runs_on, out)
        return
    with contextlib.closing(ResultLane(pythons, settings)) as lane:
        try:
            yield from lane.results(cases, runs_on, observer.on_case)
        finally:
            out.update(lane.status())
