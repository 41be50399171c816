"""A whole run: cases -> (reference, workers) -> judge -> rows -> gate -> reports."""

import contextlib
import time
from collections.abc import Callable, Generator, Iterable

from harness.cases.case import Case
from harness.cases.load import Source
from harness.common.errors import UsageError
from harness.engine.cluster import records_from_cluster
from harness.engine.lane import RunsOn
from harness.engine.parallel import lane_count, records_from_lanes
from harness.engine.records import LaneNews, Record, Recorder
from harness.gate import Gate
from harness.judge.rows import Row
from harness.project.settings import Settings
from harness.project.suite import Suite, load_suite
from harness.report import write_reports
from harness.runs import Run, RunInfo, TargetInfo
from harness.runs.case_run import CaseRun
from harness.runs.folder import RunWriter
from harness.runs.outcome import conclude
from harness.targets.environments import interpreters
from harness.targets.spec import Target, parse_targets


class Listener:
    """Told of a run's progress. This one shows nothing."""

    on_case: Callable[[CaseRun], None] | None = None  # sees every tensor, so it keeps the run in one process

    def installing(self, target: Target, line: str) -> None: ...
    def started(self, cases: int) -> None: ...
    def advanced(self, cases: int, rows: list[Row]) -> None: ...


def execute(settings: Settings, sources: Iterable[Source] | None = None, listener: Listener | None = None) -> Run:
    """Bad usage and bad files raise before any framework starts. What goes wrong later is in `run.info.problems`."""
    began, listener = time.perf_counter(), listener or Listener()
    suite = load_suite(settings, sources)
    targets = parse_targets([*settings.targets, *([settings.against] if settings.against else [])])
    if settings.scheduler and (settings.time or listener.on_case):
        raise UsageError("--time and -v need a local run, not --scheduler")
    gate = Gate(settings, targets, suite)
    run = Run(RunInfo.begin(settings, [TargetInfo.of(target) for target in targets], len(suite.selected)))
    run.info.selection = suite.digest
    for op in sorted({case.op for case in suite.selected if case.op.conventions}, key=lambda op: op.name):
        run.info.conventions[op.name] = {convention.name: convention.why for convention in op.conventions}
    run.info.seconds["load"] = time.perf_counter() - began

    with RunWriter(settings.out, run) as writer:
        try:
            if suite.selected:
                _run_cases(settings, suite, targets, gate, writer, listener)
        except KeyboardInterrupt:
            run.info.problems.append("the run was interrupted")
            run.info.interrupted = True
        conclude(run)
        gate.conclude(run, suite)
        run.info.seconds["total"] = time.perf_counter() - began
        writer.finish(write_reports)
    return run


def _run_cases(
    settings: Settings, suite: Suite, targets: list[Target], gate: Gate, writer: RunWriter, listener: Listener
) -> None:
    info, news = writer.run.info, LaneNews()
    cases = [case for case in suite.selected if any(suite.runs_on(target, case) for target in targets)]
    try:
        with contextlib.closing(_records(settings, targets, cases, suite.runs_on, listener, news)) as batches:
            for records in batches:
                for record in records:
                    gate.mark(record.rows)
                rows = [row for record in records for row in record.rows]
                writer.add([record.case for record in records], rows)
                listener.advanced(len(records), rows)
    finally:
        info.problems += news.problems
        for target in info.targets:
            vars(target).update(news.descriptions.get(target.label, {}))


def _records(
    settings: Settings, targets: list[Target], cases: list[Case], runs_on: RunsOn, listener: Listener, out: LaneNews
) -> Generator[list[Record], None, None]:
    if settings.scheduler:
        listener.started(len(cases))
        yield from records_from_cluster(targets, settings, cases, runs_on, out)
        return
    pythons = interpreters(targets, out.problems, listener.installing)
    listener.started(len(cases))
    lanes = 1 if listener.on_case else lane_count(settings, targets, len(cases))
    if lanes > 1:
        yield from records_from_lanes(lanes, pythons, settings, cases, runs_on, out)
        return
    with contextlib.closing(Recorder(pythons, settings)) as recorder:
        try:
            yield from recorder.records(cases, runs_on, listener.on_case)
        finally:
            out.absorb(recorder.news())
