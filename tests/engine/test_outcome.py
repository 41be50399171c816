"""A run that judged nothing, or would leave out something that was asked for, is never green."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from junitparser import JUnitXml
from rich.console import Console

import harness
from harness.common.errors import ExitStatus, UsageError
from harness.project import refusals
from harness.project.settings import load_settings
from harness.project.suite import load_suite
from harness.report import terminal, write_reports
from harness.report.merge import Part, merge
from harness.runs.outcome import conclude
from harness.targets.spec import parse_targets
from support import case, opconform
from synthetic_runs import made_up_row as row
from synthetic_runs import made_up_run

FILES = {
    "a.yaml": "{id: a, op: relu, tags: [resnet], inputs: {x: [1]}}",
    "b.yaml": "{id: b, op: exp, tags: [special], dtype: float64, inputs: {x: [1]}}",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def start(**options):
    chosen = load_settings(**options)
    refusals.refuse_unfit(chosen, load_settings(), load_suite(chosen), parse_targets(chosen.targets))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"ops": ["relu", "conv2d"]}, "--op conv2d would be left out"),
        ({"ops": ["relu", "exp"], "tags": ["resnet"]}, "--op exp would be left out"),
        ({"ops": ["relu"], "tags": ["resnet", "special"]}, "--tag special would be left out"),
        ({"dtypes": ["float32", "float16"]}, "--dtype float16 would be left out"),
        ({"keywords": ["relu/a", "exp/b"], "dtypes": ["float32"]}, "-k 'exp/b' matches no case"),
        ({"cases": list(FILES), "ops": ["relu"]}, "b.yaml would be left out"),
    ],
)
def test_each_value_must_bring_a_case(folder, options, words):
    with pytest.raises(harness.UsageError, match=words):
        harness.run(**{"cases": folder} | options)


def test_options_narrow_what_the_project_lists(folder):
    (folder / "pyproject.toml").write_text(
        '[tool.opconform]\npaths = ["a.yaml", "b.yaml"]\ndtypes = ["float32", "float64", "float16"]'
    )
    start(ops=["relu"])
    start(paths=["a.yaml"], shard="2/2")
    with pytest.raises(UsageError, match="--dtype float16 would be left out"):
        start()


@pytest.mark.parametrize("text", ["", "# To do.\n", "---\n", "[]", "op: relu\ncases: []\n"])
def test_a_file_without_a_case_is_refused_among_others(folder, text):
    (folder / "c.yaml").write_text(text)
    with pytest.raises(UsageError, match=r"c\.yaml:\d: .*(no case|is empty|should be a mapping)"):
        start(paths=[folder])


@pytest.mark.parametrize(
    ("rows", "status"),
    [
        ([("call", "unsupported")], ExitStatus.INCOMPLETE),
        ([("y", "inconclusive"), ("grad:x", "pass"), ("unchanged", "pass")], ExitStatus.INCOMPLETE),
        ([("y", "inconclusive"), ("grad:x", "wrong")], ExitStatus.NEW_FAILURES),
        ([("y", "pass"), ("grad:x", "unsupported")], ExitStatus.OK),
        ([("y", "negligible")], ExitStatus.OK),
        ([("call", "alternative")], ExitStatus.OK),
    ],
)
@pytest.mark.parametrize("shard", [None, "1/1"])
def test_every_target_must_get_a_verdict(rows, status, shard):
    run = made_up_run([row("exp/a", "A"), *(row("exp/a", "B", verdict, check) for check, verdict in rows)])
    run.info.settings["shard"] = shard
    conclude(run)
    assert run.exit_status is merge([Part(Path("a"), run)]).exit_status is status


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(["pass", "unsupported", "inconclusive", "wrong"]), st.booleans()), min_size=1)
)
def test_merged_shards_come_to_what_the_whole_run_does(cases):
    def concluded(rows, shard=None):
        run = made_up_run(rows)
        run.info.targets, run.info.settings["shard"] = made_up_run([row("exp/a", "A")]).info.targets, shard
        conclude(run)
        return run

    rows = [(row(f"exp/{number}", "A", verdict), first) for number, (verdict, first) in enumerate(cases)]
    parts = [
        Part(Path(shard), concluded([one for one, first in rows if first == (shard == "1/2")], shard))
        for shard in ("1/2", "2/2")
    ]
    assert merge(parts).exit_status is concluded([one for one, _ in rows]).exit_status


def test_an_all_unsupported_shard_and_its_report_are_incomplete(folder):
    (folder / "c.yaml").write_text("{id: c, op: relu, inputs: {x: {values: [1], storage: coo}}}")
    assert opconform("run", "c.yaml", "-t", "onnxruntime", "--shard", "1/1", cwd=folder).returncode == 3
    assert opconform("report", "reports/latest", cwd=folder).returncode == 3


def test_the_api_says_whose_rows_are_whole():
    sparse = case("square", {"x": {"values": [[1]], "storage": "csr"}}, order=0)
    with pytest.raises(harness.IncompleteRun, match=r"onnxruntime ran no case.*\nThe rows of mxnet are whole"):
        harness.run(sparse, ["mxnet", "onnxruntime"])


def test_every_report_tells_whole_cases_from_the_others(tmp_path):
    figures = {"got": 1e-29, "want": 0.0, "index": "[0]", "rel_l2_error": 3e-7}
    rows = [
        row("exp/whole", "A"),
        row("exp/slight", "A", "negligible", **figures),
        row("exp/unsure", "A", "inconclusive"),
    ]
    rows += [row("exp/forward", "A", "alternative"), row("exp/forward", "A", "unsupported", "grad:x", message="none")]
    run, console = made_up_run(rows), Console(record=True, width=120)
    run.info.targets[0].replaced = [{"op": "exp", "api": "mine.exp", "function": "fast", "file": "mine.py"}]
    terminal.show(run, console, None)
    write_reports(run, tmp_path)

    shown, summary = console.export_text(), (tmp_path / "summary.md").read_text()
    assert "2+1/4" in shown and "1 pass, 1 negligible, 1 in part, 1 inconclusive" in shown
    assert "| pass | alternative | negligible | in part | unsupported | inconclusive |" in summary
    assert "| 0 | 0 | 1 | 0 | 1 | 1 | 0 | 1 |" in summary
    assert all("A: a plug-in runs exp as mine.exp, through fast in mine.py" in text for text in (shown, summary))
    (suite,) = JUnitXml.fromfile(str(tmp_path / "junit.xml"))
    tests = {test.name: test for test in suite}
    assert tests["exp/forward"].result[0].message == "in part: what ran is ok, but grad:x unsupported: none"
    assert tests["exp/slight"].is_passed and "relative L2 error 3e-07" in tests["exp/slight"].system_out
