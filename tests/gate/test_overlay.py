"""A project's baseline over the bundled one, releases and modes beside each other, and lost capabilities."""

import shutil
from pathlib import Path

import pytest

from gate_support import lacking, no_result, off, result, statuses, write_cases
from harness.common.errors import UsageError
from harness.gate.accept import destination
from harness.project.settings import load_settings
from harness.targets.frameworks import FRAMEWORKS

WRONG, HEALTHY, GONE = off("wrong", 0.1, 1e5), result(), no_result("unsupported")
LOST_GRADIENT = result(gradient=lacking("grad:x"))
BUNDLED = {"paths": []}


def test_a_first_accept_holds_only_what_its_user_accepted(project):
    project.ships(WRONG, targets=["torch", "paddle"])
    project.knows(no_result("crash"), "mine")
    assert [file.name for file in project.baseline.iterdir()] == ["torch.yaml"]
    assert len(project.text().splitlines()) < 15 and "shipped" not in project.text()
    assert project.run(WRONG, ["torch", "paddle"], **BUNDLED, strict=True).exit_status == 0
    assert not project.accept(project.run(WRONG, **BUNDLED)).written


def test_an_upgrade_brings_its_cases_and_findings_along(project, small_bundle):
    project.ships(HEALTHY)
    project.knows(HEALTHY, **BUNDLED)
    project.knows(WRONG)
    write_cases(small_bundle.CASES / "more.yaml", "passes", "fails")
    project.ships({"relu/fails": WRONG})
    assert project.run({"relu/fails": WRONG}, **BUNDLED, strict=True).exit_status == 0
    assert statuses(project.run({"relu/fails": WRONG, "relu/passes": GONE}, **BUNDLED), "relu/passes") == {
        "call": "new"
    }


def test_a_bundled_finding_that_the_users_build_mends_may_not_return(project):
    project.ships(WRONG)
    assert statuses(run := project.run(HEALTHY, **BUNDLED)) == {"y": "fixed"}
    assert project.accept(run).counts == {"fixed": 1}
    assert project.run(HEALTHY, **BUNDLED, strict=True).exit_status == 0
    assert statuses(project.run(WRONG, **BUNDLED)) == {"y": "new"}


def test_namesakes_inherit_nothing_from_each_other(project, tmp_path):
    project.ships(WRONG)
    assert statuses(project.run(WRONG)) == {"y": "new"}
    project.accept(project.run(WRONG), "of a", "https://example.org/a")
    other = {"paths": [write_cases(tmp_path / "b/cases.yaml", "a", first=7)]}
    assert statuses(project.run(WRONG, **other)) == {"y": "new"}
    project.accept(project.run(HEALTHY, **other), prune=True)
    assert statuses(project.run(WRONG, strict=True)) == {"y": "known"}
    assert "https://example.org/a" in project.text()


def test_a_copy_of_a_bundled_file_is_known_however_it_was_saved(project, small_bundle, tmp_path):
    project.ships(WRONG)
    copy = shutil.copytree(small_bundle.CASES, tmp_path / "copy") / "relu.yaml"
    copy.write_text(copy.read_text(), "utf-8-sig", newline="\r\n")
    run = project.run({"relu/a": WRONG, "relu/c": GONE}, paths=[copy])
    assert (statuses(run), statuses(run, "relu/c")) == ({"y": "known"}, {"call": "new"})


def test_a_case_is_still_held_when_it_gets_a_second_dtype(project):
    project.knows({"relu/a": WRONG})
    project.file.write_text("dtype: [float32, float64]\n" + project.file.read_text())
    run = project.run({"relu/a[float32]": WRONG, "relu/b[float32]": GONE}, strict=True)
    assert (statuses(run, "relu/a[float32]"), statuses(run, "relu/b[float32]")) == ({"y": "known"}, {"call": "new"})
    assert not run.info.gate["stale"]


@pytest.mark.parametrize("other", ["mxnet@1.2.1", "mxnet@2.0.0", "mxnet:cuda"])
def test_accepting_one_release_or_device_changes_nothing_for_another(project, other):
    project.ships(WRONG, targets=["mxnet"])
    project.knows(WRONG, targets=["mxnet"])
    for where in ({}, BUNDLED):
        elsewhere = {"relu/a": GONE, "relu/b": WRONG, "relu/c": WRONG}
        project.accept(project.run(elsewhere, [other], **where), "elsewhere", prune=True)
        assert project.run(elsewhere, [other], **where, strict=True).exit_status == 0
        assert project.run(WRONG, ["mxnet"], **where, strict=True).exit_status == 0
        for failure in (WRONG, GONE):
            rows = {"relu/a": WRONG, "relu/b": failure, "relu/c": failure}
            assert project.run(rows, ["mxnet"], **where).exit_status == 1


@pytest.mark.parametrize("other", ["torch@2.0.0", "torch:compile"])
def test_what_was_borrowed_and_accepted_outlives_its_source(project, other):
    project.knows(WRONG, "first")
    project.knows(WRONG, targets=[other])
    project.knows(HEALTHY)
    assert project.run(WRONG, [other], strict=True).exit_status == 0


def test_a_later_release_takes_over_from_the_last_one_accepted(project):
    project.knows(WRONG, targets=["torch@3.0.0"])
    run = project.run({"relu/a": WRONG, "relu/b": GONE}, ["torch@3.1.0"])
    assert (statuses(run), statuses(run, "relu/b")) == ({"y": "known"}, {"call": "new"})


def test_a_release_is_still_held_to_its_passes_when_it_is_no_longer_the_default(project, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(FRAMEWORKS["torch"], "default_version", "2.0.0")
        project.knows(HEALTHY)
    assert statuses(project.run(GONE, ["torch@2.0.0"])) == {"call": "new"}


def test_the_bundled_baseline_takes_only_its_own_cases_and_release(project):
    with pytest.raises(UsageError, match="only bundled cases"):
        project.accept(project.run(WRONG), bundled=True)
    with pytest.raises(UsageError, match=r"before 99\.0\.0"):
        project.ships(WRONG, targets=["torch@99.0.0"])


def test_an_old_releases_bundled_finding_excuses_no_other_release(project, small_bundle):
    project.ships({"relu/c": WRONG})
    both = {"relu/a": WRONG, "relu/c": WRONG}
    (file,) = project.ships(both, "old", targets=["torch@2.4.0"]).written
    assert file == small_bundle.BASELINE / "torch@2.4/elementwise.yaml"
    assert "relu/c" not in file.read_text() and "passed" not in file.read_text()
    for label, status in ("torch@2.4.0", "known"), ("torch@2.4.1", "known"), ("torch@2.3.0", "new"), ("torch", "new"):
        run = project.run(both, [label], **BUNDLED)
        assert (statuses(run), statuses(run, "relu/c")) == ({"y": status}, {"y": "known"})
    assert project.ships({"relu/c": WRONG}, targets=["torch@2.4.0"]).removed == [file]


def test_a_bundled_finding_spans_families_and_each_has_its_file(project, small_bundle):
    (small_bundle.CASES / "sum.yaml").write_text("{id: a, op: sum, inputs: {x: [1, 2]}}")
    both = {"relu/a": WRONG, "sum/a": WRONG}
    assert [file.name for file in project.ships(both).written] == ["elementwise.yaml", "reductions.yaml"]
    assert {row.finding for row in project.run(both, **BUNDLED).rows} == {"", "torch/shipped"}
    assert [file.name for file in project.ships(WRONG, ops=["sum"]).written] == ["reductions.yaml"]
    assert project.run(WRONG, **BUNDLED, strict=True).exit_status == 0


@pytest.mark.parametrize("marker", ["pyproject.toml", ".git"])
def test_the_baseline_is_found_and_made_in_the_projects_root(project, tmp_path, monkeypatch, marker):
    (tmp_path / marker).touch()
    monkeypatch.chdir(project.file.parent)
    run = project.run(HEALTHY, baseline=None)
    project.baseline = destination(run, load_settings())
    assert project.baseline == tmp_path / "reports/baseline"
    project.accept(run)
    assert load_settings().baseline == project.baseline
    monkeypatch.chdir(tmp_path.parent)
    assert load_settings(paths=[project.file]).baseline.resolve() == project.baseline
    monkeypatch.chdir(tmp_path)
    assert load_settings().baseline == Path("reports/baseline")


def test_a_lost_derivative_is_new_on_a_case_that_nobody_accepted(project):
    project.ships(HEALTHY)
    for target in ("torch", "torch@3.0.0", "torch@./build/bin/python", "torch:compile"):
        assert statuses(project.run(LOST_GRADIENT, [target])) == {"grad:x": "new"}
        assert statuses(project.run([lacking("call")], [target])) == {"call": "new"}


@pytest.mark.parametrize("target", ["torch@2.0.0", "torch:cuda", "paddle"])
def test_an_older_release_or_another_device_is_not_blamed(project, target):
    project.ships(HEALTHY)
    assert statuses(project.run(LOST_GRADIENT, [target])) == {}
    assert statuses(project.run(LOST_GRADIENT, [target], **BUNDLED)) == {}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("inputs: {x: {shape: [5, 5], random: normal}}, attrs: {alpha: 3}", "new"),
        ("inputs: {x: [1]}, dtype: float16", "ok"),
        ("inputs: {x: {values: [[1]], storage: csr}}", "ok"),
        ("inputs: {x: {values: 1, shape: [1, 1, 1, 1, 1, 1, 1, 1, 1]}}", "ok"),
        ("inputs: {x: {values: [1], layout: strided}}", "ok"),
    ],
)
def test_only_what_the_framework_has_answered_can_be_lost(project, small_bundle, keys, expected):
    shipped = "- {id: flat, inputs: {x: [1]}, attrs: {alpha: 2}}\n- {id: cube, inputs: {x: [[[1]]]}}"
    (small_bundle.CASES / "elu.yaml").write_text(f"op: elu\ncases:\n{shipped}")
    project.ships(HEALTHY)
    project.file.write_text(f"{{id: mine, op: elu, {keys}}}")
    assert project.run({"elu/mine": [lacking("call")]}).rows[0].status == expected


def test_what_the_framework_has_always_said_it_lacks_is_no_loss(project):
    grouped = result(gradient=lacking("grad:x", "No gradient for 4 groups"))
    project.ships(grouped)
    assert statuses(project.run(result(gradient=lacking("grad:x", "No gradient for 2 groups")))) == {}
    assert statuses(project.run(LOST_GRADIENT)) == {"grad:x": "new"}
    assert statuses(project.run([*HEALTHY, lacking("grad2:x")])) == {}


def test_a_project_adds_capabilities_of_its_own(project):
    project.knows(HEALTHY)
    write_cases(project.file, "a", first=5)
    assert statuses(project.run(LOST_GRADIENT)) == {"grad:x": "new"}
