"""`repro`: rerun a failure, shrink it, and write its script, case and report."""

import contextlib
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from harness.cases.case import Case
from harness.cases.dump import refuse_stray, write_cases
from harness.engine.lane import Lane
from harness.engine.run import Listener
from harness.errors import OpconformError, TargetError, UsageError, unknown
from harness.files import write_atomically
from harness.report.tally import difference
from harness.repro.bench import Bench
from harness.repro.bug_report import MARK, bug_report
from harness.repro.failure import Failure, Kind, Outcome
from harness.repro.proving import Proof, proven_script, save_script
from harness.repro.shrink import Shrinker
from harness.settings import Settings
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
    check: str | None,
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

    with contextlib.closing(Bench(target, pythons[target], settings.timeout)) as bench:
        original = bench.run(case)
        failure = _chosen(original, check, target, say)
        with Lane({other: pythons[other] for other in others}, settings.timeout) as lane:  # imports meanwhile
            outcome, proof = _smallest_proven(bench, original, failure, seconds, say)
            trial = next(lane.trials([outcome.case]), None)
        report = bug_report(case, outcome, failure, proof, script, target, bench.description, trial, lane.problems)

    try:
        written = write_cases([outcome.case], case_file, heading=f"Shrunk by {MARK}")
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


def _chosen(outcome: Outcome, check: str | None, target: Target, say: Say) -> Failure:
    rows, failing = outcome.ruling.rows, outcome.failing
    if check and check not in rows:
        raise UsageError(unknown("check", check, rows))
    failure = Failure.of(outcome, check or next(iter(failing), ""))
    if not failure:
        verdicts = ", ".join(f"{name} {row.verdict}" for name, row in rows.items())
        subject = f"{check} of {outcome.case.id}" if check else outcome.case.id
        raise OpconformError(f"{subject} does not fail on {target.label} ({verdicts}), so nothing was written")
    say(f"{outcome.case.id} on {target.label}: {_described(outcome, failure)}")
    if not check and len(failing) > 1:
        say(f"  also failing, for --check: {', '.join(failing[1:])}")
    return failure


def _smallest_proven(
    bench: Bench, original: Outcome, failure: Failure, seconds: float, say: Say
) -> tuple[Outcome, Proof]:
    shrinker = Shrinker(bench, original, failure, seconds)
    outcome = shrinker.shrink()
    proof = proven_script(bench, outcome, failure)
    if proof.holds:
        if failure.kind is Kind.TIMEOUT:  # the script has waited as long as the first call did
            outcome.ruling.rows[failure.check].message = original.ruling.rows[failure.check].message
        sizes = f"{_elements(original):,} -> {_elements(outcome):,}"
        cut_short = "" if shrinker.finished else ", until --shrink-time ran out"
        say(f"Shrunk in {shrinker.trials} calls{cut_short}: input elements {sizes}")
        say(f"  {_described(outcome, failure)}")
        return outcome, proof
    if outcome is not original and (proof := proven_script(bench, original, failure)).holds:
        say("The shrunk case fails only after other calls, so the script has the case as it was")
        return original, proof
    raise OpconformError(
        f"the failure does not recur in a script of its own, so nothing was written. The script said:\n{proof.output}"
    )


def _described(outcome: Outcome, failure: Failure) -> str:
    return f"{failure.check} {failure.verdict}: {difference(outcome.ruling.rows[failure.check])}"[:300]


def _elements(outcome: Outcome) -> int:
    return sum(spec.size for spec in outcome.case.inputs.values())
