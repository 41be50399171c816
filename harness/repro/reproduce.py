"""`repro`: rerun a failure, shrink it, and write its script, case and report."""

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path

from harness.cases.case import Case
from harness.common.errors import OpconformError, TargetError, UsageError, unknown
from harness.engine.lane import Lane
from harness.engine.run import Observer
from harness.judge.rows import Cause
from harness.project.settings import Settings
from harness.protocol.checks import Check, Y
from harness.report.tally import difference
from harness.repro.bug_report import bug_report
from harness.repro.failure import Attempt, Failure
from harness.repro.proving import Proof, proven_script
from harness.repro.runner import CaseRunner
from harness.repro.saving import destination_of, save
from harness.repro.shrink import Shrinker
from harness.targets.environments import environment_of, interpreters, is_installed
from harness.targets.spec import Target, parse_targets

Say = Callable[[str], None]


def reproduce(
    case: Case,
    target: Target,
    script: Path,
    settings: Settings,
    *,
    check: Check | None,
    compare: Sequence[str] | None,
    seconds: float,
    observer: Observer,
    say: Say,
) -> list[Path]:
    """The files written. Raises `OpconformError`, and writes nothing, unless the script shows the failure."""
    destination = destination_of(script, case)
    others = parse_targets(compare) if compare else _installed_others(target, settings)
    if not others:
        say("No other framework is installed for the report to compare with: --compare names some")
    problems: list[str] = []
    pythons = interpreters([target, *others], problems, observer.installing)
    if problems:
        raise TargetError("\n".join(problems))

    with contextlib.closing(CaseRunner(target, pythons[target], settings.timeout)) as runner:
        original = runner.run(case)
        failure = _chosen(original, check, target, say)
        with Lane({other: pythons[other] for other in others}, settings.timeout) as lane:  # imports meanwhile
            attempt, proof = _smallest_proven(runner, original, failure, seconds, say)
            case_run = next(lane.case_runs([attempt.case]), None)
        report = bug_report(case, attempt, failure, proof, script, target, runner.description, case_run, lane.problems)

    return save(destination, proof, attempt.case, report)


def _installed_others(target: Target, settings: Settings) -> list[Target]:
    """A report is not worth an installation of gigabytes that nobody asked for."""
    others = [other for other in parse_targets(settings.targets) if other.label != target.label]
    return [other for other in others if other.python or is_installed(environment_of(other))]


def _chosen(attempt: Attempt, check: Check | None, target: Target, say: Say) -> Failure:
    rows, failing = attempt.results.rows, attempt.failing
    if check and check not in rows:
        raise UsageError(unknown("check", check, rows))
    failure = Failure.of(attempt, check or next(iter(failing), Y))
    if not failure:
        verdicts = ", ".join(f"{name} {row.verdict}" for name, row in rows.items())
        subject = f"{check} of {attempt.case.id}" if check else attempt.case.id
        raise OpconformError(f"{subject} does not fail on {target.label} ({verdicts}), so nothing was written")
    say(f"{attempt.case.id} on {target.label}: {_described(attempt, failure)}")
    if not check and len(failing) > 1:
        say(f"  also failing, for --check: {', '.join(failing[1:])}")
    return failure


def _smallest_proven(
    runner: CaseRunner, original: Attempt, failure: Failure, seconds: float, say: Say
) -> tuple[Attempt, Proof]:
    shrinker = Shrinker(runner, original, failure, seconds)
    attempt = shrinker.shrink()
    proof = proven_script(runner, attempt, failure)
    if proof.holds:
        if failure.cause is Cause.TIMEOUT:  # the script has waited as long as the first call did
            attempt.results.rows[failure.check].message = original.results.rows[failure.check].message
        sizes = f"{_elements(original):,} -> {_elements(attempt):,}"
        cut_short = "" if shrinker.finished else ", until --shrink-time ran out"
        say(f"Shrunk in {shrinker.calls} calls{cut_short}: input elements {sizes}")
        say(f"  {_described(attempt, failure)}")
        return attempt, proof
    if attempt is not original and (proof := proven_script(runner, original, failure)).holds:
        say("The shrunk case fails only after other calls, so the script has the case as it was")
        return original, proof
    raise OpconformError(
        f"the failure does not recur in a script of its own, so nothing was written. The script said:\n{proof.output}"
    )


def _described(attempt: Attempt, failure: Failure) -> str:
    return f"{failure.check} {failure.verdict}: {difference(attempt.results.rows[failure.check])}"[:300]


def _elements(attempt: Attempt) -> int:
    return sum(spec.size for spec in attempt.case.inputs.values())
