"""Baselines and runs as release 0.1.1 wrote them.

In its project, that release accepted two own cases on Caffe2, then a build that mends `MENDED`. One reason was edited
by hand. Of the ten files that it wrote, two are kept.
"""

import shutil
from pathlib import Path

import pytest

from gate_support import off, result, row, statuses
from harness.cases.select import Selection
from harness.common.errors import UsageError
from harness.engine.run import execute
from harness.gate.accept import Request, accept
from harness.gate.baseline import Label, id_digest
from harness.gate.compare import compare_runs
from harness.judge.rows import Cause
from harness.project.settings import load_settings
from harness.runs.reading import read_run

OLD_RUN = Path(__file__).parents[1] / "engine" / "run_of_0.1.1"
MENDED, REWORDED = "elu/edge[float32,attributes:alpha=0]", "elu/edge[float32,tails:x=-10]"
UNTOUCHED = "elu/edge[float32,attributes:alpha=-1]"


def marks(**options):
    run = execute(load_settings(targets=["caffe2"], **options).model_copy(update={"out": None}))
    findings = run.info.gate["findings"]
    marked = (one for one in run.rows if one.status != "ok")
    return run, {one.case: (one.status, findings.get(one.finding, {}).get("link")) for one in marked}


def test_an_old_project_opens_whole_and_accept_leaves_only_what_is_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("project_of_0.1.1"), tmp_path / "project"))
    folder = Path("reports/baseline")
    for is_migrated in (False, True):
        own, found = marks(paths=["mine"], strict=True)
        assert (own.exit_status, found) == (0, {"elu/flat": ("known", "https://example.org/issues/7")})
        assert own.info.gate["unpinned"] == ([] if is_migrated else ["elu/flat"])
        assert marks(keywords=[MENDED, REWORDED, UNTOUCHED])[1] == {
            MENDED: ("new", None),
            REWORDED: ("known", "https://example.org/issues/8"),
            UNTOUCHED: ("known", ""),
        }
        accept(own, folder, Request(), Selection())
        assert [file.name for file in folder.iterdir()] == ["caffe2.yaml"]
        text = (folder / "caffe2.yaml").read_text()
        assert len(text.splitlines()) < 40
        assert "Our elu is flat below 0" in text and "as we told them" in text and "relu/plain" in text


def test_an_old_run_is_compared_but_not_accepted(tmp_path):
    before, after = read_run(OLD_RUN), read_run(OLD_RUN)
    assert compare_runs(before, after).pairings[0].changes == []
    next(one for one in after.rows if one.misplaced).got = -7.0
    assert compare_runs(before, after).exit_status == 1
    with pytest.raises(UsageError, match=r"earlier opconform.*run it again"):
        accept(before, tmp_path, Request("why"), Selection())


def knows_in_format_1(project, outcome, file="cases.yaml"):
    finding = f"{{id: old, reason: Old., own_cases: {{../mine/{file}: {{relu/a: {outcome}}}}}}}"
    (project.baseline / "torch.yaml").write_text(f"format: 1\nfindings: [{finding}]")


def nans(count):
    return result(row("y", "wrong", float("inf"), float("inf"), misplaced=count, finite_ratio=0.5))


def in_another_dtype(error, ratio):
    return result(row("y", "wrong", error, ratio, cause=Cause.DTYPE, fingerprint="dtype=float64 shape=2"))


@pytest.mark.parametrize(
    ("outcome", "same", "other"),
    [
        ("y wrong", in_another_dtype(1e-8, None), in_another_dtype(12345.0, 1e9)),
        ("y wrong", in_another_dtype(1e-8, None), off("wrong", 0.1, 1e5)),
        ("y wrong inf 0.5x 1 misplaced", nans(1), nans(2)),
        ("y wrong 0.1 1e+05x", off("wrong", 0.1, 1e5), in_another_dtype(0.1, 1e5)),
    ],
)
def test_an_entry_without_a_fingerprint_is_no_blank_cheque(project, outcome, same, other):
    knows_in_format_1(project, outcome)
    assert statuses(project.run(same)) == {"y": "known"}
    assert statuses(project.run(other)) == {"y": "new"}


def test_an_entry_by_id_follows_a_moved_file_but_covers_no_namesake(project):
    knows_in_format_1(project, "y wrong 0.1 1e+05x", "other.yaml")
    assert statuses(project.run(off("wrong", 0.1, 1e5))) == {"y": "known"}
    project.file.with_name("other.yaml").touch()
    assert statuses(project.run(off("wrong", 0.1, 1e5))) == {"y": "new"}


def test_a_pass_that_was_our_own_exception_is_not_held_against_the_framework(tmp_path):
    case = "rms_norm/edge[float32,attributes:axis=2]"
    passed = id_digest(Label(case), "float32")
    (tmp_path / "onnxruntime.yaml").write_text(
        f"format: 1\nfindings: []\npassed:\n  rms_norm:\n    call: |\n      {passed}\n"
    )
    settings = load_settings(targets=["onnxruntime"], keywords=[case], baseline=tmp_path)
    (only,) = execute(settings.model_copy(update={"out": None})).rows
    assert (only.verdict, only.status) == ("unsupported", "ok")
