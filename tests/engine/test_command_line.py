"""A run's exit status, its files, and bad days."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
from functools import partial

import pandas as pd
import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.judge.rows import COLUMNS, Row
from harness.runs import table
from harness.runs.reading import read_run
from support import command_line, opconform, read_results, write_plugin

CASES = """\
op: relu
cases:
  - {id: fine, inputs: {x: [-1, 2]}}
  - {id: "=nan[red]稀疏", inputs: {x: [-inf, nan]}}
  - {id: lacking, inputs: {x: {values: [1], storage: coo}}}
"""
STALLING = """
import time
import mxnet as mx

@bind("relu", "planted")
def relu(x):
    time.sleep(600 * (x.shape == (2,)))
    return mx.nd.relu(x)
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cases.yaml").write_text(CASES, encoding="utf-8")
    (tmp_path / "empty").mkdir()
    return tmp_path


def run(folder, *arguments, **options):
    return opconform("run", "cases.yaml", "-t", "mxnet", *arguments, cwd=folder, **options)


def test_a_new_failure_is_exit_1_with_got_want_and_where(folder):
    result = run(folder)
    assert result.returncode == 1
    assert "wrong mxnet y: relu/=nan[red]稀疏" in result.stdout and "got 0, want nan at [1]" in result.stdout

    out = folder / "reports" / "latest"
    assert {"results.csv", "run.json", "junit.xml", "summary.md", "index.html"} <= set(os.listdir(out))
    results = pd.read_csv(out / "results.csv")
    assert list(results.columns) == list(COLUMNS)
    assert all(results[name].dtype == float for name in ("max_abs_error", "max_rel_error", "got", "want"))
    assert results[results.status == "new"][["case", "check", "version", "api"]].values.tolist() == [
        ["relu/=nan[red]稀疏", "y", "1.9.1", "mxnet.ndarray.Activation"]
    ]
    info = json.loads((out / "run.json").read_text())
    assert info["complete"] and info["targets"][0]["device"] == "cpu" and "run cases.yaml" in info["command"]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["-k", "fine"], 0, "PASSED"),
        (["-k", "nothing like it"], 3, "no case was selected"),
        (["-k", "lacking"], 3, "mxnet ran no case"),
        (["-k", "fine", "-t", f"torch@{sys.executable}"], 3, "No module named 'torch'"),
        (["-k", "fine", "-t", "torch@./no/python"], 3, "is no Python interpreter"),
        (["-k", "fine", "--out", "/proc/opconform"], 3, "cannot write the run"),
        (["-k", "fine", "-k", "typo"], 2, "-k 'typo' matches no case"),
        (["empty"], 3, "empty holds no case file"),
        (["-t", "pytorch"], 2, "did you mean 'torch'"),
        (["--op", "rellu"], 2, "did you mean 'relu'"),
        (["--shard", "3/2"], 2, "--shard takes I/N"),
        (["--timeout", "0"], 2, "timeout: should be greater than 0"),
    ],
)
def test_exit_status(folder, arguments, status, words):
    result = run(folder, *arguments)
    assert (result.returncode, words in result.output, "Traceback" in result.stderr) == (status, True, False)


def test_an_empty_shard_is_not_green_but_does_not_spoil_the_whole(folder):
    assert [run(folder, "-k", "fine", "--shard", f"{n}/2", "--out", n).returncode for n in (1, 2)] == [0, 3]
    assert opconform("report", 2, 1, "--out", "whole", cwd=folder).returncode == 0
    assert len(read_results(folder / "whole")) == 3


def test_parallel_lanes_name_a_replaced_binding_and_refuse_an_unknown_one(folder):
    result = run(folder, "-j", 2, "--plugin", write_plugin(folder, "mxnet", "bind('relu', 'mine')(lambda x: x)"))
    assert "mxnet: a plug-in runs relu as mine" in result.stdout
    result = run(folder, "-j", 2, "--plugin", write_plugin(folder, "mxnet", "bind('rellu', 'mine')(lambda x: x)"))
    assert (result.returncode, "did you mean 'relu'" in result.stderr, "Traceback" in result.stderr) == (2, True, False)


def test_defaults_come_from_pyproject(folder):
    (folder / "pyproject.toml").write_text('[tool.opconform]\npaths = "cases.yaml"\ntargets = ["mxnet"]\nout = "here"')
    assert opconform("run", "-k", "fine", cwd=folder).returncode == 0
    assert {row["target"] for row in read_results(folder / "here")} == {"mxnet"}
    (folder / "pyproject.toml").write_text("[tool.opconform]\ntimeot = 1")
    assert "did you mean 'timeout'" in opconform("list", cwd=folder).stderr


def test_out_never_touches_a_file_that_is_not_ours(folder):
    (folder / "site").mkdir()
    for name in ("index.html", "notes.txt"):
        (folder / "site" / name).write_text("mine")
    assert run(folder, "--out", "site").returncode == 2
    assert (folder / "site" / "index.html").read_text() == "mine"
    (folder / "site" / "index.html").unlink()
    assert run(folder, "--out", "site").returncode == 1
    assert (folder / "site" / "notes.txt").read_text() == "mine"


def test_a_full_disk_is_exit_3_and_leaves_no_green_report(folder):
    assert run(folder, "-k", "fine", "--out", "out").returncode == 0
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (60_000, 60_000))  # less than the page needs
    result = run(folder, "-k", "fine", "--out", "out", preexec_fn=limit)
    assert (result.returncode, "File too large" in result.stderr, "Traceback" in result.stderr) == (3, True, False)
    assert not json.loads((folder / "out" / "run.json").read_text())["complete"]
    assert not (folder / "out" / "junit.xml").exists()


@pytest.mark.parametrize(("how", "jobs"), [(signal.SIGINT, 1), (signal.SIGTERM, 2), (signal.SIGKILL, 2)])
def test_a_stopped_run_keeps_its_rows_and_leaves_no_process(folder, how, jobs):
    quick = {"id": "quick", "op": "relu", "inputs": {"x": [1]}, "matrix": {"seed": list(range(300))}}
    (folder / "a.yaml").write_text(json.dumps(quick))
    arguments = "run", "a.yaml", "cases.yaml", "-t", "mxnet", "--out", "out"
    command = command_line(*arguments, "-j", jobs, "--plugin", write_plugin(folder, "mxnet", STALLING))
    default_interrupt = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, **default_interrupt) as process:
        results = folder / "out" / "results.csv"
        while process.poll() is None and not (results.exists() and results.stat().st_size > 10_000):
            time.sleep(0.05)
        second = opconform(*arguments, cwd=folder) if how == signal.SIGINT else None
        workers = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(how)
        assert process.wait(60) == (-how if how == signal.SIGKILL else 3)
    assert not second or (second.returncode == 2 and "another run is writing" in second.stderr)
    deadline = time.monotonic() + 30
    while (left := [worker for worker in workers if _is_running(worker)]) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert workers and not left
    stopped = read_run(folder / "out")
    assert stopped.rows and stopped.exit_status == 3


def _is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


TEXTS = st.text("=+-@'\",;\t\r\n aé稀None", max_size=6)


@settings(derandomize=True, deadline=None)
@given(TEXTS, st.floats() | st.none())
def test_a_cell_is_never_a_formula_and_reads_back_as_it_was(tmp_path_factory, text, number):
    row = Row(case=text, target=text, message=text, got=number, forward_ms=number)
    file = tmp_path_factory.mktemp("csv") / "results.csv"
    file.write_text(table.HEADER + table.lines([row]), encoding=table.ENCODING, newline="")
    assert repr(table.read_rows(file, whole=True)) == repr([row])
    (cells,) = read_results(file.parent)
    assert not any(cells[name].lstrip().startswith(tuple("=+-@")) for name in ("case", "target", "message"))
    assert pd.read_csv(file)["got"].tolist() == [pytest.approx(float("nan") if number is None else number, nan_ok=True)]
