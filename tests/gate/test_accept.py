"""`accept`, --strict, and whose cases a baseline speaks of."""

import difflib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from gate_support import no_result, off, result, statuses, write_cases
from harness.cases.select import Selection
from harness.common import shipped
from harness.common.errors import OpconformError, UsageError
from harness.gate.accept import Request, accept, destination
from harness.project.settings import Settings

WRONG = off("wrong", 0.1, 1e5)
BOTH = {"relu/a": WRONG, "relu/b": WRONG}


def reasons(run):
    findings = run.info.gate["findings"]
    return {
        row.case: (findings[row.finding]["reason"], findings[row.finding]["link"]) for row in run.rows if row.finding
    }


def test_one_run_is_accepted_in_parts_each_with_its_reason(project):
    run = project.run(BOTH)
    project.accept(run, "first", "https://example.org/1", keywords=["relu/a"])
    assert project.run(BOTH).exit_status == 1
    project.accept(run, "second")
    assert reasons(project.run(BOTH)) == {"relu/a": ("first", "https://example.org/1"), "relu/b": ("second", "")}


def test_accepts_at_the_same_time_lose_nothing(project):
    ids = [f"c{number}" for number in range(8)]
    write_cases(project.file, *ids)
    rows = {f"relu/{name}": WRONG for name in ids}
    run = project.run(rows)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda case: project.accept(run, case, keywords=[case]), rows))
    assert reasons(project.run(rows)) == {case: (case, "") for case in rows}


@pytest.mark.parametrize(
    "reason", ["no", "1.10", "a: b # c", "- [x]", "two\nlines", "é \u2028 \x1b \U0001f600", "null"]
)
def test_a_reason_comes_back_as_it_was_given(project, reason):
    project.knows(WRONG, reason)
    assert reasons(project.run(WRONG)) == {"relu/a": (reason, "")}


def test_fixed_entries_fail_only_strict_runs_and_accept_drops_them(project):
    project.knows(BOTH, "both")
    assert project.run(WRONG).exit_status == 0
    run = project.run(WRONG, strict=True)
    assert (run.exit_status, statuses(run, "relu/b")) == (1, {"y": "fixed"})
    assert project.accept(run).counts == {"fixed": 1}
    assert project.run(BOTH).exit_status == 1
    project.knows(result())
    assert "both" not in project.text()


def test_an_entry_stays_while_one_build_of_the_run_still_needs_it(project):
    project.knows(WRONG)
    project.knows({("relu/a", "torch@./bin/python"): WRONG}, targets=["torch", "torch@./bin/python"])
    assert statuses(project.run(WRONG)) == {"y": "known"}


@pytest.mark.parametrize("narrowing", [{"keywords": ["relu/a"]}, {"shard": "1/2"}, {"shard": "2/2"}])
def test_a_selection_or_a_shard_leaves_the_rest_alone(project, narrowing):
    project.knows(BOTH)
    before = project.text()
    run = project.run(BOTH, strict=True, **narrowing)
    assert (run.exit_status, len(run.cases)) == (0, 1)
    assert not project.accept(run).written
    assert project.text() == before


def test_an_entry_of_a_deleted_case_fails_strict_runs_that_would_have_found_it(project):
    project.knows(BOTH)
    write_cases(project.file, "a")
    other = write_cases(project.file.with_name("other.yaml"), "z")
    assert project.run(BOTH).exit_status == 0
    assert project.run(BOTH, strict=True, keywords=["relu/a"]).exit_status == 0
    assert project.run(BOTH, strict=True, paths=[other]).exit_status == 0
    run = project.run(BOTH, strict=True, ops=["relu"])
    assert run.info.gate["strict_failures"] == ["torch lists relu/b, which matches no case: `accept --prune` drops it"]
    assert not project.accept(run).written
    assert project.accept(run, prune=True).counts == {"stale": 1}
    assert project.run(BOTH, strict=True).exit_status == 0


def test_a_case_keeps_its_finding_when_its_file_is_renamed(project):
    project.knows(WRONG)
    project.file = project.file.rename(project.file.with_name("renamed.yaml"))
    assert project.run(WRONG, strict=True).exit_status == 0


def test_a_green_run_needs_no_reason(project):
    assert project.accept(project.run(result()), "").written
    assert project.run(no_result("unsupported")).exit_status == 1


def test_more_cases_join_a_finding_by_its_id(project):
    project.accept(project.run(WRONG), "It is off.", "https://example.org/1")
    with pytest.raises(UsageError, match="did you mean 'it-is-off'"):
        project.accept(project.run(BOTH), "", finding="it-is-of")
    project.accept(project.run(BOTH), "", finding="torch/it-is-off")
    assert set(reasons(project.run(BOTH)).values()) == {("It is off.", "https://example.org/1")}


def test_refile_keeps_a_changed_failure_under_its_finding_and_leaves_the_rest_new(project):
    project.knows(off("imprecise", 1e-5, 10), "first")
    assert project.accept(project.run(BOTH), "", refile=True).counts == {"refiled": 1, "left": 1}
    again = project.run(BOTH, strict=True)
    assert (reasons(again), statuses(again), again.info.gate["stale"]) == (
        {"relu/a": ("first", "")},
        {"y": "known"},
        [],
    )
    assert "imprecise" not in project.text()


def test_refile_follows_a_milder_verdict(project):
    project.ships(off("imprecise", 1e-5, 10))
    negligible = off("negligible", 1e-5, 10)
    project.accept(project.run(negligible, paths=[], baseline=None), "", refile=True, bundled=True)
    assert "y negligible 1e-05 10x" in (shipped.BASELINE / "torch/elementwise.yaml").read_text()


def test_accept_goes_to_the_folder_that_the_run_named(project):
    assert destination(project.run(WRONG), Settings()) == project.baseline


def test_no_baseline_makes_failures_new_but_accept_keeps_their_reasons(project):
    project.knows(WRONG, "first")
    run = project.run(WRONG, no_baseline=True)
    assert run.exit_status == 1
    assert not project.accept(run, "second").written


def test_refusals_write_nothing(project):
    run = project.run(WRONG)
    with pytest.raises(UsageError, match="--reason"):
        project.accept(run, " ")
    with pytest.raises(OpconformError, match="match no result"):
        project.accept(run, keywords=["nothing"])
    with pytest.raises(UsageError, match="installed package"):
        accept(run, shipped.PACKAGE / "bundled/reports/baseline", Request("why"), Selection())
    run.info.complete, run.info.problems = False, ["the run was interrupted"]
    with pytest.raises(OpconformError, match="interrupted"):
        project.accept(run)
    assert not list(project.baseline.iterdir())


def test_a_full_disk_leaves_every_file_as_it_was(project, monkeypatch):
    targets = ["torch", "paddle"]
    project.knows(WRONG, targets=targets)
    before = {file: file.read_bytes() for file in project.baseline.iterdir()}
    run, write, written = project.run(BOTH, targets), Path.write_bytes, []

    def fill_the_disk(path, data):
        written.append(write(path, data[:10] if written else data))
        if len(written) == 2:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(OpconformError, match="No space"):
        project.accept(run)
    assert {file: file.read_bytes() for file in project.baseline.iterdir()} == before


def test_the_file_does_not_depend_on_the_order_and_one_more_case_changes_little(project):
    ids = [f"c{number}" for number in range(200)]
    rows = {f"relu/{name}": WRONG for name in ids[::7]}
    texts = []
    for order in (ids, ids[::-1], [*ids, "more"]):
        (project.baseline / "torch.yaml").unlink(missing_ok=True)
        write_cases(project.file, *order)
        project.knows(rows)
        texts.append(project.text().splitlines())
    assert texts[0] == texts[1]
    assert 0 < sum(line[0] in "+-" for line in difflib.ndiff(texts[0], texts[2])) <= 3
