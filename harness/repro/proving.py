"""Run a script as its reader will, to see that it shows the failure."""

import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from harness.judge.rows import Cause
from harness.repro.failure import Attempt, Failure
from harness.repro.runner import CaseRunner
from harness.repro.script.assemble import Script, call_to_trace, write_script
from harness.targets.process import START_TIMEOUT

SCRIPT_NAME = "reproduction.py"
_ONLY_OURS = re.compile("OPCONFORM|LOG")  # variables that change no result


class Proof(NamedTuple):
    script: Script
    holds: bool
    output: str


def proven_script(runner: CaseRunner, attempt: Attempt, failure: Failure) -> Proof:
    """The plainest script that shows the failure. If none does, the plainest of all."""
    steps = runner.trace(call_to_trace(attempt, failure), hangs=failure.cause is Cause.TIMEOUT)
    runner.start_afresh()  # a plug-in may now hold traced values
    # The worker's settings, such as one thread, are the last resort.
    variables = {
        name: os.environ.get(name, value) for name, value in runner.variables.items() if not _ONLY_OURS.search(name)
    }
    proofs = []
    for given in ({}, variables):
        script = write_script(attempt, failure, steps, runner.timeout, given)
        proofs.append(_prove(script, runner, attempt, failure))
        if proofs[-1].holds:
            return proofs[-1]
    return proofs[0]


def save_script(script: Script, path: Path) -> list[Path]:
    path.write_text(script.text, encoding="utf-8")
    if not script.arrays:
        return [path]
    np.savez_compressed(path.with_suffix(".npz"), **script.arrays)  # type: ignore[arg-type]
    return [path, path.with_suffix(".npz")]


def _prove(script: Script, runner: CaseRunner, attempt: Attempt, failure: Failure) -> Proof:
    with tempfile.TemporaryDirectory() as folder:
        path = save_script(script, Path(folder, SCRIPT_NAME))[0]
        flags = ["-B"] if runner.target.python else ["-E", "-s"]  # as for a worker
        try:
            done = subprocess.run(
                [runner.python, *flags, "-W", "ignore", path],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=START_TIMEOUT + runner.timeout,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return Proof(script, False, "The script did not end.")
    holds = done.returncode == 1 and _shows(done.stdout, done.stderr, attempt, failure)
    output = done.stdout + (done.stderr if not holds or "actual" not in done.stdout else "")
    output = re.sub(r'(?<=File ").*/site-packages/', "", output.replace(folder + os.sep, ""))  # nobody else's business
    return Proof(script, holds, output.strip())


def _shows(output: str, errors: str, attempt: Attempt, failure: Failure) -> bool:
    """A mistake in a script would end it with status 1 too."""
    if failure.cause is Cause.RAISED:
        words = re.findall(r"[A-Za-z]+", attempt.reply.message.partition("\n")[0])  # as the adapter has tidied them
        return "expected" in output and sum(word in errors for word in words) > 0.75 * len(words)
    if failure.cause is Cause.CRASH:
        ended = "died of signal" in errors or ("the process failed" in errors and "Traceback" not in errors)
        return "expected" in output and ended
    return "Timeout (" in errors if failure.cause is Cause.TIMEOUT else "\nactual" in output
