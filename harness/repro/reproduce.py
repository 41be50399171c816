"""`repro`: rerun a failure, shrink it, and write its script, case and report."""

import contextlib
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from harness.cases.case import Case
from harness.cases.dump import refuse_stray, write_cases
from harness.common.errors import OpconformError, TargetError, UsageError, unknown
from harness.common.files import write_atomically
from harness.engine.lane import Lane
from harness.engine.run import Listener
from harness.project.settings import Settings
from harness.protocol.checks import Check, Y
from harness.report.tally import difference
from harness.repro.bug_report import MARK, bug_report
from harness.repro.failure import Attempt, Failure, Kind
from harness.repro.proving import Proof, proven_script, save_script
from harness.repro.runner import CaseRunner
from harness.repro.shrink import Shrinker
from harness.targets.environments import environment_of, interpreters, is_installed
from harness.targets.frameworks import FRAMEWORKS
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
    listener: Listener,
    say: Say,
) -> list[Path]:
    """The files written. Raises `OpconformError`, and writes nothing, unless the script shows the failure."""
    case_file, report_file = _files_beside(script, case)
    others = parse_targets(compare) if compare else _installed_others(target, settings)
    if not others:
        say("No other framework is installed for the report to compare with: --compare names some")
    problems: list[str] = []
    pythons = interpreters([target, *others], problems, listener.installing)
    if problems:
        raise TargetError("\n".join(problems))

    with contextlib.closing(CaseRunner(target, pythons[target], settings.timeout)) as runner:
        original = runner.run(case)
        failure = _chosen(original, check, target, say)
        with Lane({other: pythons[other] for other in others}, settings.timeout) as lane:  # imports meanwhile
            attempt, proof = _smallest_proven(runner, original, failure, seconds, say)
            case_run = next(lane.case_runs([attempt.case]), None)
        report = bug_report(case, attempt, failure, proof, script, target, runner.description, case_run, lane.problems)

    try:
        written = write_cases([attempt.case], case_file, heading=f"Shrunk by {MARK}")
        write_atomically(report_file, report)
        return [*save_script(proof.script, script), *written, report_file]
    except OSError as error:
        raise UsageError(f"cannot write {error.filename}: {error.strerror}") from None


def _files_beside(script: Path, case: Case) -> tuple[Path, Path]:
    """For the shrunk case and the report. Only what this command wrote before is written over."""
    if script.suffix != ".py" or script.is_dir():
        raise UsageError(f"-o takes the name of a .py file, not {script}")
    if script.stem in {*sys.stdlib_module_names, *FRAMEWORKS, "numpy"}:
        raise UsageError(f"{script.name} would hide the module {script.stem} from itself: choose another name")

    refuse_stray(script.with_suffix(".npz"), script)

    def is_free(path: Path) -> bool:
        if case.file and path.exists() and path.samefile(case.file):
            return False
        return not path.exists() or (path.is_file() and MARK.encode() in path.read_bytes())

    files = []
    for suffix in (".yaml", ".md"):
        free = [path for path in (script.with_suffix(suffix), script.with_suffix(".shrunk" + suffix)) if is_free(path)]
        if not free:
            raise UsageError(f"{script.with_suffix(suffix)} is in the way: give -o another name")
        files.append(free[0])
    return files[0], files[1]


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
        if failure.kind is Kind.TIMEOUT:  # the script has waited as long as the first call did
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
