"""Make reproduction scripts from real workers, and run many of them for one import of the framework."""

import atexit
import json
import subprocess
from functools import cache
from typing import NamedTuple
from unittest import mock

from harness.cases.load import load_cases
from harness.judge.rows import Cause
from harness.protocol.checks import parse_check
from harness.repro.failure import Failure
from harness.repro.proving import save_script
from harness.repro.runner import CaseRunner
from harness.repro.script.assemble import call_to_trace, write_script
from harness.repro.shrink import Shrinker
from harness.targets.environments import interpreter
from harness.targets.spec import parse_target
from support import write_bindings

# Scripts that end their process run in a fork, and first, before the framework has any threads.
_RUNNER = """
import contextlib, importlib, json, os, runpy, sys, traceback

def run(path):
    with open(path + ".out", "a") as output, contextlib.redirect_stdout(output):
        try:
            runpy.run_path(path, run_name="__main__")
            return 0
        except SystemExit as exit:
            return exit.code if isinstance(exit.code, int) else print(exit.code) or 1
        except Exception:
            return print(traceback.format_exc()) or 1

def forked(path):
    child = os.fork() or os._exit(run(path))
    return os.waitpid(child, 0)[1] >> 8

module, report, *paths = sys.argv[1:]
importlib.import_module(module)
deadly = [path for path in paths if "os.fork()" in open(path).read() or "faulthandler" in open(path).read()]
results = {path: forked(path) for path in deadly}
results.update({path: run(path) for path in paths if path not in deadly})
assert not any(name.startswith("harness") for name in sys.modules)
with open(report, "w") as file:
    json.dump([results[path] for path in paths], file)
"""


class Ran(NamedTuple):
    status: int
    output: str
    text: str


def open_runner(label, timeout=120.0, folder=None, planted=""):
    target = parse_target(label)
    added = [str(write_bindings(folder, target.name, planted))] if planted else []
    with mock.patch.object(target.framework, "modules", [*target.framework.modules, *added]):
        return CaseRunner(target, interpreter(target), timeout)


@cache
def shared_runner(label):
    runner = open_runner(label)
    atexit.register(runner.close)
    return runner


def attempt_at(runner, one_case, timeout=None):
    return runner.run(load_cases([one_case])[0] if isinstance(one_case, dict) else one_case, timeout)


def shrunk(runner, one_case, check=None):
    attempt = attempt_at(runner, one_case)
    failure = Failure.of(attempt, check or attempt.failing[0])
    assert failure, attempt.results.rows
    return Shrinker(runner, attempt, failure, 600).shrink(), failure


def script_for(runner, attempt, check, **other_call):
    """For a check that passes, the script that would be there if its values were off.

    `other_call` changes the operator or the attributes that the script's native call is made from.
    """
    check, row = parse_check(check), attempt.results.rows[check]
    failure = Failure.of(attempt, check) or Failure(check, row.verdict, attempt.reply.api, Cause.VALUES, "")
    hangs = failure.cause is Cause.TIMEOUT and not other_call
    with mock.patch("harness.repro.runner._LONG_ENOUGH", 2):
        steps = runner.trace(call_to_trace(attempt, failure)._replace(**other_call), hangs)
    return write_script(attempt, failure, steps, 1 if hangs else 600)


def run_scripts(runner, scripts, folder):
    """In the framework's bare environment."""
    paths = [save_script(script, folder / f"script_{number}.py")[0] for number, script in enumerate(scripts)]
    module = {"caffe2": "caffe2.python.core"}.get(runner.target.name, runner.target.name)
    command = [runner.python, "-I", "-W", "ignore", "-c", _RUNNER, module, folder / "results.json", *paths]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    assert done.returncode == 0, done.stderr[-3000:]
    results = json.loads((folder / "results.json").read_text())
    outputs = [path.with_suffix(".py.out").read_text() for path in paths]
    return [Ran(*result) for result in zip(results, outputs, (script.text for script in scripts), strict=True)]
