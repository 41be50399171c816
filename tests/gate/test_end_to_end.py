"""The gate on a real MXNet, through the command line."""

import json
import signal
import subprocess
import time

import psutil
import pytest
from junitparser import JUnitXml

from harness.targets.environments import interpreter
from harness.targets.spec import parse_target
from support import command_line, opconform, read_results, write_plugin

CASES = """\
cases:
  - {id: plain, op: [relu, tanh, elu], inputs: {x: {shape: [9], random: normal}}, dtype: [float32, float64]}
  - {id: norm, op: batch_norm, inputs: {x: {shape: [4, 3, 2], random: normal}}, matrix: {seed: [0, 1, 2]}}
"""
MORE_CASES = """\
  - {id: nan, op: relu, inputs: {x: [-1, nan, 2]}}
  - {id: tail, op: elu, inputs: {x: [-1e-6, -40]}, dtype: [bfloat16, float32, float64]}
"""
LEAKY_RELU = """
_activation = nd.Activation
def _leaky(data, act_type):
    return nd.LeakyReLU(data, slope=0.001) if act_type == "relu" else _activation(data, act_type=act_type)
nd.Activation = _leaky
"""
HANG = """
import time
@bind("tanh", "planted")
def tanh(x):
    time.sleep(600)
"""


@pytest.fixture
def build(tmp_path):
    """A user's own build: an environment whose mxnet/__init__.py is its own, and the rest links to the cached one."""
    cached = interpreter(parse_target("mxnet"))
    subprocess.run([cached, "-m", "venv", "--without-pip", tmp_path / "build"], check=True)
    (theirs,), (ours,) = (root.glob("lib/python*/site-packages") for root in (cached.parents[1], tmp_path / "build"))
    (ours / "cached.pth").write_text(str(theirs))
    (ours / "mxnet").mkdir()
    for part in (theirs / "mxnet").iterdir():
        if part.name == "__init__.py":
            (ours / "mxnet" / part.name).write_text(part.read_text())
        else:
            (ours / "mxnet" / part.name).symlink_to(part)
    return ours / "mxnet/__init__.py"


def test_a_patched_build_turns_red_is_accepted_and_is_fixed(tmp_path, build):
    (tmp_path / "cases.yaml").write_text(CASES)

    def run(out, *options):
        return opconform("run", "cases.yaml", "-t", "mxnet@build/bin/python", "--out", out, *options, cwd=tmp_path)

    def marked(out):
        return {(row["op"], row["status"]) for row in read_results(tmp_path / out) if row["status"] != "ok"}

    assert run("healthy").returncode == 0
    healthy = build.read_text()
    build.write_text(healthy + LEAKY_RELU)
    red = run("red")
    assert (red.returncode, marked("red")) == (1, {("relu", "new")})
    assert "relu/plain[float32]" in red.stdout
    assert "relu/plain[float32]" in (tmp_path / "red/summary.md").read_text()
    assert JUnitXml.fromfile(str(tmp_path / "red/junit.xml")).failures == 2

    diff = opconform("diff", "healthy", "red", "--out", "page", cwd=tmp_path)
    assert diff.returncode == 1
    assert "relu/plain[float64] y: pass -> wrong" in diff.stdout
    assert (tmp_path / "page/diff.html").exists()

    assert opconform("accept", "red", cwd=tmp_path).returncode == 2
    assert opconform("accept", "red", "--reason", "Our relu leaks.", "-t", "mxnet", cwd=tmp_path).returncode == 0
    assert (run("green", "--strict").returncode, marked("green")) == (0, {("relu", "known")})
    assert "Our relu leaks." in (tmp_path / "green/summary.md").read_text()

    build.write_text(healthy)
    assert (run("mended", "--strict").returncode, marked("mended")) == (1, {("relu", "fixed")})
    assert opconform("accept", "mended", "--reason", "Mended.", cwd=tmp_path).returncode == 0
    assert "Our relu leaks." not in (tmp_path / "reports/baseline/mxnet.yaml").read_text()


def test_rows_do_not_depend_on_repeats_order_jobs_or_shards(tmp_path):
    heading, *cases = (CASES + MORE_CASES).splitlines(keepends=True)
    (tmp_path / "cases.yaml").write_text("".join([heading, *cases]))
    (tmp_path / "reversed.yaml").write_text("".join([heading, *cases[::-1]]))

    def rows(file, *options):
        done = opconform("run", file, "-t", "mxnet", "--out", "out", *options, cwd=tmp_path)
        assert done.returncode in (0, 1), done.output
        return [tuple(row.values()) for row in read_results(tmp_path / "out")]

    assert rows("cases.yaml")
    assert opconform("accept", "out", "--reason", "Known.", "--op", "relu", cwd=tmp_path).returncode == 0
    first = rows("cases.yaml", "-j", "1")
    assert {"ok", "known", "new"} <= {cell for row in first for cell in row}
    assert rows("cases.yaml", "-j", "2") == first
    assert sorted(rows("reversed.yaml", "--shard", "1/2") + rows("reversed.yaml", "--shard", "2/2")) == sorted(first)


@pytest.mark.parametrize("kill", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_run_keeps_its_rows_leaves_no_worker_and_never_looks_green(tmp_path, kill):
    (tmp_path / "cases.yaml").write_text(
        f"- {{id: quick, op: relu, inputs: {{x: [1]}}, order: 0, matrix: {{seed: {list(range(300))}}}}}\n"
        "- {id: hang, op: tanh, inputs: {x: [1]}}\n"
    )
    out, plugin = tmp_path / "out", write_plugin(tmp_path, "mxnet", HANG)
    command = command_line("run", "cases.yaml", "-t", "mxnet", "-j", "1", "--out", out, "--plugin", plugin)
    with subprocess.Popen([*command, "--timeout", "600"], cwd=tmp_path, stdout=subprocess.DEVNULL) as process:
        try:
            while not (out / "results.csv").exists() or len(read_results(out)) < 100:
                assert process.poll() is None
                time.sleep(0.1)
            workers = psutil.Process(process.pid).children(recursive=True)
        finally:
            process.send_signal(kill)

    assert process.returncode in (3, -signal.SIGKILL)
    assert workers
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in psutil.wait_procs(workers, timeout=10)[1])
    assert len(read_results(out)) >= 100
    assert not json.loads((out / "run.json").read_text())["complete"]
    assert opconform("accept", out, "--reason", "Half a run.", cwd=tmp_path).returncode == 3
    if kill == signal.SIGKILL:
        assert not (out / "junit.xml").exists()
        assert opconform("report", out, "--out", out, cwd=tmp_path).returncode == 3
    assert JUnitXml.fromfile(str(out / "junit.xml")).errors == 1
    assert "INCOMPLETE" in (out / "summary.md").read_text()
