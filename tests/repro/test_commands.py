"""repro, -v and --against as a user runs them."""

import ast
import re
import shlex
import subprocess

import pytest

from harness.targets.environments import interpreter
from harness.targets.spec import parse_target
from support import ROOT, opconform, read_results, write_plugin

MANUAL = (ROOT / "docs/reproducing.md").read_text()
NAN_CASE = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]


def run_script(label, path):
    command = [interpreter(parse_target(label)), "-I", path]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def repro(folder, text, *arguments):
    (folder / "case.yaml").write_text(text)
    return opconform("repro", "case.yaml", "--compare", "onnxruntime", *arguments, cwd=folder)


def test_the_manuals_example(tmp_path):
    (tmp_path / "nan.yaml").write_text(NAN_CASE)
    command = shlex.split(re.search(r"\$ opconform (repro .*)", MANUAL)[1])
    done = opconform(*command, "--compare", "mxnet@1.3.0", "--compare", "onnxruntime", cwd=tmp_path)
    assert done.returncode == 0, done.output
    script = (tmp_path / "bug.py").read_text()
    assert script == re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    report = (tmp_path / "bug.md").read_text()
    for part in (script, "actual:   [0.]", "| paddle | 3.3.1 |", "| CPU |", "| mxnet 1.3.0 |", "| pass | `[nan]` |"):
        assert part in report
    assert opconform("run", "bug.yaml", "-t", "paddle", "--no-baseline", cwd=tmp_path).returncode == 1


# Wrong only on sparse input, so that the shrinker keeps what later releases refuse.
PLAIN_BATCH_NORM = """
honest = adapter.bindings["batch_norm"][-1]

@bind("batch_norm", "planted", conventions=honest.conventions)
def batch_norm(x, fix_gamma, channels_last, **others):
    y, mean, variance = honest.function(x=x, fix_gamma=fix_gamma, channels_last=channels_last, **others)
    return y + 1 if x.stype != "default" and fix_gamma else y, mean, variance
"""


def test_a_script_passes_on_the_release_that_fixed_its_bug_by_refusing(tmp_path):
    text = "{op: batch_norm, id: a, attrs: {fix_gamma: true}, inputs: {x: {values: [[1, 2], [3, 5]], storage: csr}}}"
    plugin = write_plugin(tmp_path, "mxnet", PLAIN_BATCH_NORM)
    done = repro(tmp_path, text, "-t", "mxnet@1.2.1", "--plugin", plugin)
    assert done.returncode == 0, done.output
    assert [run_script(label, tmp_path / "repro.py").returncode for label in ("mxnet@1.2.1", "mxnet")] == [1, 0]


def test_a_case_that_passes_writes_nothing(tmp_path):
    done = repro(tmp_path, "{op: relu, id: fine, inputs: {x: [1]}}", "-t", "mxnet")
    assert done.returncode == 3
    assert "does not fail on mxnet" in done.output
    assert [path.name for path in tmp_path.iterdir()] == ["case.yaml"]


def test_a_failure_that_no_script_shows_writes_nothing(tmp_path):
    planted = (
        "import torch\ntorch.set_default_dtype(torch.float64)\nbind('relu', 'planted')(lambda x: x + torch.zeros(1))"
    )
    plugin = write_plugin(tmp_path, "torch", planted)
    done = repro(tmp_path, "{op: relu, id: a, order: 0, inputs: {x: [1]}}", "-t", "torch", "--plugin", plugin)
    assert done.returncode == 3
    assert "does not recur in a script" in done.output
    assert not list(tmp_path.glob("repro*"))


def test_a_cases_text_stays_text_and_the_users_files_stay(tmp_path):
    nasty = "a'''\"\"\"\\nprint('planted')#```|<img src=x>"
    quoted = '"' + nasty.replace('"', '\\"') + '"'
    text = f"""
        op: relu
        id: {quoted}
        description: {quoted}
        source: {quoted}
        alternatives: [{{raises: {quoted}, why: {quoted}}}]
        inputs: {{x: [1, nan]}}
    """
    (tmp_path / "case.md").write_text("notes")
    done = repro(tmp_path, text, "-t", "mxnet", "-o", "case.py")
    assert done.returncode == 0, done.output
    tree = ast.parse((tmp_path / "case.py").read_text())
    constants = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    (pattern,) = [value for value in constants if "planted" in str(value)]
    assert re.fullmatch(pattern, nasty.replace("\\n", "\n"))
    assert [(tmp_path / name).read_text() for name in ("case.yaml", "case.md")] == [text, "notes"]
    prose = re.sub(r"(?s)(`+).*?(?<!`)\1(?!`)", "", (tmp_path / "case.shrunk.md").read_text())
    assert "<img" not in prose
    assert (tmp_path / "case.shrunk.yaml").exists()


PLUGIN_TARGET = """
import numpy as np
from harness.worker.adapter import Adapter, Unsupported
from harness.worker.wire import Tensor

class Plain(Adapter):
    name, version = "plain", np.__version__

    def tensor(self, tensor, requires_grad=False):
        return tensor.values.copy()

    def read(self, native):
        return Tensor(np.asarray(native), native.dtype.name)

    def passes(self, function, inputs, call):
        yield function(**inputs)
        raise Unsupported("no gradients")

adapter = Plain()

@adapter.bind("cumsum", "numpy.cumsum")
def cumsum(x, axis):
    return np.cumsum(x, axis) + (x.size >= 300 and len(np.unique(x)) > 250)
"""


def test_a_plugins_target_with_input_that_cannot_shrink(tmp_path):
    (tmp_path / "adapter.py").write_text(PLUGIN_TARGET)
    (tmp_path / "plugin.py").write_text(
        "from pathlib import Path\nfrom harness.plugins import add_target\n"
        "add_target('plain', Path(__file__).with_name('adapter.py'), 'numpy', '2')\n"
    )
    python = interpreter(parse_target("onnxruntime"))
    text = "{op: cumsum, id: a, attrs: {axis: 0}, inputs: {x: {shape: [400], random: normal}}}"
    done = repro(tmp_path, text, "-t", f"plain@{python}", "--plugin", "plugin.py", "-o", "out/bug.py")
    assert done.returncode == 0, done.output
    assert {path.name for path in (tmp_path / "out").iterdir()} == {
        f"bug.{suffix}" for suffix in ("py", "npz", "yaml", "x.npy", "md")
    }
    ran = run_script("onnxruntime", tmp_path / "out/bug.py")
    assert (ran.returncode, ran.stderr) == (1, "")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 2, "2 cases match"),
        (["-k", "none"], 3, "no case"),
        (["-k", "a", "-o", "numpy.py"], 2, "would hide"),
        (["-k", "a", "-o", "bug.txt"], 2, ".py file"),
    ],
)
def test_bad_usage(tmp_path, arguments, status, message):
    done = repro(tmp_path, "{op: relu, inputs: {x: [nan]}, cases: [{id: a}, {id: aa}]}", "-t", "mxnet", *arguments)
    assert (done.returncode, message in done.output) == (status, True), done.output


def test_verbose_and_against_show_values_and_why_two_passing_targets_differ(tmp_path):
    (tmp_path / "cases.yaml").write_text("""
        cases:
        - {op: relu, id: "[red]nan", inputs: {x: [-1, nan, 2.5]}, order: 0}
        - {op: batch_norm, id: two, inputs: {x: [[1], [3]]}, attrs: {momentum: 0.5}}
        - {op: batch_norm, id: one, inputs: {x: [[1]]}}
        - {op: batch_norm, id: free, inputs: {x: {shape: [50, 2], values: nan}, beta: [0, 1]}}
        - {op: elu, id: same, inputs: {x: [-0.3, -1.7]}}
    """)
    done = opconform("run", "cases.yaml", "-v", "-t", "mxnet", "--against", "torch", "--no-baseline", cwd=tmp_path)
    assert "relu/[red]nan" in done.stdout
    lines = [line.split() for line in done.stdout.splitlines()]
    assert ["y", "x", "reference", "mxnet", "torch"] in lines
    assert ["[1]", "nan", "nan", "0.0", "*", "nan"] in lines
    assert ["[2]", "2.5", "2.5", "2.5", "2.5"] in lines
    assert ["[0]", "1", "1.0", "1.5"] in lines, "the running variance, which is unbiased in torch and so not marked"
    assert "mxnet running_var differs by 0.5: batch_norm/two" in done.stdout

    rows = {
        (row["case"], row["check"]): row
        for row in read_results(tmp_path / "reports/latest")
        if row["target"] == "mxnet"
    }
    variance = rows["batch_norm/two", "running_var"]
    assert (variance["verdict"], float(variance["against_difference"])) == ("pass", 0.5)
    assert variance["against_note"].startswith("torch follows unbiased_running_var")
    assert rows["batch_norm/one", "y"]["against_note"].startswith("torch takes the alternative refuses_one_element")
    assert rows["relu/[red]nan", "y"]["against_difference"] == "inf"
    assert float(rows["elu/same", "y"]["against_difference"]) < 1e-6
    assert not rows["batch_norm/free", "grad:beta"]["against_note"], "rounding, though the reference has no value"
    assert not rows["elu/same", "y"]["against_note"]


def test_repro_replaces_only_what_it_wrote_and_nobody_has_edited(tmp_path):
    def status(script="bug.py"):
        return repro(tmp_path, "{op: relu, id: a, inputs: {x: [nan]}}", "-t", "mxnet", "-o", script).returncode

    def edit(name):
        (tmp_path / name).write_text(text := "# Mine.\n" + (tmp_path / name).read_text())
        return text

    (tmp_path / "model.py").write_text("mine")
    assert (status("model.py"), (tmp_path / "model.py").read_text()) == (2, "mine")
    assert [status(), status()] == [0, 0]
    assert not list(tmp_path.glob("*.shrunk.*"))
    edited = {name: edit(name) for name in ("bug.yaml", "bug.md")}
    assert status() == 0
    assert {file.name for file in tmp_path.glob("*.shrunk.*")} == {"bug.shrunk.yaml", "bug.shrunk.md"}
    edited["bug.py"] = edit("bug.py")
    assert status() == 2
    assert {name: (tmp_path / name).read_text() for name in edited} == edited
