"""A whole run: cases -> (reference, workers) -> judge -> rows -> gate -> reports."""

import contextlib
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from harness.cases.load import Source
from harness.engine.lane import Trial
from harness.engine.records import Recorder
from harness.engine.suite import Suite, load_suite
from harness.errors import TargetError, UsageError
from harness.gate import Gate
from harness.report import write_reports
from harness.runs import Run, RunInfo, TargetInfo, idle_targets
from harness.runs.folder import RunWriter
from harness.settings import Settings
from harness.targets.environments import interpreter
from harness.targets.spec import Target, parse_targets


class Listener:
    """Told of a run's progress. This one shows nothing."""

    on_trial: Callable[[Trial], None] | None = None  # sees every tensor, so it keeps the run in one process

    def installing(self, target: Target, line: str) -> None: ...
    def started(self, cases: int) -> None: ...
    def advanced(self) -> None: ...


def execute(settings: Settings, sources: Iterable[Source] | None = None, listener: Listener | None = None) -> Run:
    """Bad usage and bad files raise before any framework starts. What goes wrong later is in `run.info.problems`."""
    began, listener = time.perf_counter(), listener or Listener()
    suite = load_suite(settings, sources)
    targets = parse_targets([*settings.targets, *([settings.against] if settings.against else [])])
    if settings.scheduler and (settings.time or listener.on_trial):
        raise UsageError("--time and -v need a local run, not --scheduler")
    gate = Gate(settings, targets)
    run = Run(RunInfo.begin(settings, [TargetInfo.of(target) for target in targets], len(suite.selected)))
    run.info.selection = suite.digest
    for op in sorted({case.op for case in suite.selected if case.op.conventions}, key=lambda op: op.name):
        run.info.conventions[op.name] = {convention.name: convention.why for convention in op.conventions}
    run.info.seconds["load"] = time.perf_counter() - began

    with RunWriter(settings.out, run) as writer:
        try:
            if suite.selected:
                _run_cases(settings, suite, prepare(targets, listener, run.info.problems), gate, writer, listener)
                run.info.problems += idle_targets(run, sharded=bool(settings.shard))
            else:
                run.info.problems.append("no case was selected")
            run.info.complete = not run.info.problems
        except KeyboardInterrupt:
            run.info.problems.append("the run was interrupted")
            run.info.interrupted = True
        gate.conclude(run, suite)
        run.info.seconds["total"] = time.perf_counter() - began
        writer.finish(write_reports)
    return run


def prepare(targets: Iterable[Target], listener: Listener, problems: list[str]) -> dict[Target, Path]:
    """Each target's interpreter. One that cannot be had goes to `problems`."""
    pythons = {}
    for target in targets:
        try:
            pythons[target] = interpreter(target, lambda line: listener.installing(target, line))  # noqa: B023
        except TargetError as error:
            problems.append(f"{target.label} did not start: {error}")
    return pythons


def _run_cases(
    settings: Settings, suite: Suite, pythons: dict[Target, Path], gate: Gate, writer: RunWriter, listener: Listener
) -> None:
    info = writer.run.info
    cases = [case for case in suite.selected if any(suite.runs_on(target, case) for target in pythons)]
    listener.started(len(cases))
    with contextlib.closing(Recorder(pythons, settings)) as recorder:
        try:
            for record in recorder.records(cases, suite, listener.on_trial):
                gate.mark(record.rows)
                writer.add(record.case, record.rows)
                listener.advanced()
        finally:
            info.problems += recorder.problems
            for target in info.targets:
                vars(target).update(recorder.descriptions.get(target.label, {}))
