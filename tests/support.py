"""What the tests share: real frameworks behind long-lived workers, planted bindings, and the command line."""

import atexit
import contextlib
import csv
import subprocess
import sys
import textwrap
from functools import cache
from pathlib import Path
from unittest import mock

import numpy as np

from harness.cases.load import load_cases
from harness.engine.lane import Lane
from harness.judge.checker import Checker
from harness.protocol.calls import Reply, TensorData
from harness.protocol.dtypes import rounded
from harness.targets.environments import interpreter
from harness.targets.frameworks import FRAMEWORKS
from harness.targets.spec import parse_target

ROOT = Path(__file__).parent.parent
MAIN_FOUR = ("torch", "tensorflow", "paddle", "mxnet")


def case(op, inputs, **keys):
    """One case as a mapping."""
    return {"id": "test", "op": op, "inputs": inputs, **keys}


def normal(*shape, **keys):
    return {"shape": list(shape), "random": "normal", **keys}


def open_lane(label, timeout=120.0):
    target = parse_target(label)
    return Lane({target: interpreter(target)}, timeout)


@cache
def shared_lane(label):
    """One worker per target for the whole session, since importing a framework takes seconds."""
    lane = open_lane(label)
    atexit.register(lane.close)
    return lane


def case_runs(target, *sources):
    """Run files, mappings or loaded cases on a target's label, or on a lane."""
    lane = shared_lane(target) if isinstance(target, str) else target
    loaded = all(hasattr(source, "model") for source in sources)
    lane.problems.clear()
    done = list(lane.case_runs(sources if loaded else load_cases(sources)))
    assert not lane.problems, "\n".join(lane.problems)
    assert any(case_run.rows for case_run in done)
    return done


def rows(target, *sources):
    return [row for case_run in case_runs(target, *sources) for row in case_run.rows]


def checks(target, one_case):
    """The rows of a single case, by check."""
    (case_run,) = case_runs(target, one_case)
    return {row.check: row for row in case_run.rows}


def verdicts(target, one_case):
    return {check: row.verdict for check, row in checks(target, one_case).items()}


def reference(one_case):
    """The reference's outputs and gradients for a single case, by check, and the call that they are of."""
    (loaded,) = load_cases([one_case])
    call = loaded.call()
    return Checker(loaded.op, call).reference().expectation.values, call


def correctly_rounded(checker):
    """The reply of a perfect kernel."""
    reply = Reply()
    reference = checker.reference()
    for check, due in reference.evaluator.due.items():
        values = np.asarray(reference.expectation.values[check])
        reply.outputs[check] = TensorData(rounded(values, due.dtypes[0]), due.dtypes[0])
    return reply


def write_bindings(folder, framework, *sources):
    """A file of bindings that replace the adapter's own; `bind` and `np` are imported for it."""
    file = Path(folder) / f"planted_{framework}_bindings.py"
    header = f"import numpy as np\nfrom harness.worker.adapters.{framework} import adapter, bind\n"
    file.write_text(header + "\n".join(map(textwrap.dedent, sources)))
    return file


@contextlib.contextmanager
def planted(folder, label, *sources, timeout=120.0):
    """A lane on a real framework with planted bindings. MXNet starts fastest."""
    framework = FRAMEWORKS[parse_target(label).name]
    bindings = write_bindings(folder, framework.name, *sources)
    modules = [*framework.modules, str(bindings)]
    with mock.patch.object(framework, "modules", modules):
        lane = open_lane(label, timeout)
    with lane:
        yield lane


def write_plugin(folder, framework, source):
    """The same for the command line: a file to pass as --plugin."""
    bindings, file = write_bindings(folder, framework, source), Path(folder) / f"planted_{framework}.py"
    file.write_text(
        "from pathlib import Path\nfrom harness.plugins import add_bindings\n"
        f"add_bindings({framework!r}, Path({str(bindings)!r}))\n"
    )
    return file


def command_line(*arguments):
    return [sys.executable, "-m", "harness", *map(str, arguments)]


def opconform(*arguments, cwd, **options):
    """Run the command as a user would. The result's `output` has both streams."""
    result = subprocess.run(command_line(*arguments), cwd=cwd, capture_output=True, text=True, check=False, **options)
    result.output = result.stdout + result.stderr
    return result


def read_results(run_folder):
    with (Path(run_folder) / "results.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
