import pytest

from gate_support import no_result, off, result, row
from harness.cases.select import Selection
from harness.gate.compare import compare_runs
from harness.gate.narrow import narrowed
from harness.report.changes import diff_lines

WRONG, IMPRECISE, HEALTHY = off("wrong", 0.1, 1e5), off("imprecise", 1e-5, 10), result()


@pytest.mark.parametrize(
    ("before", "after", "kinds", "status"),
    [
        (HEALTHY, off("pass", 1e-7, None), [], 0),
        (WRONG, WRONG, [], 0),
        (HEALTHY, WRONG, ["regression"], 1),
        (HEALTHY, no_result("unsupported"), ["regression"], 1),
        (IMPRECISE, WRONG, ["regression"], 1),
        (WRONG, no_result("crash"), ["regression"], 1),
        (no_result("unsupported"), WRONG, ["regression"], 1),
        (HEALTHY, [*HEALTHY, row("aftermath", "crash")], ["regression"], 1),
        (WRONG, HEALTHY, ["fix"], 0),
        (no_result("raised"), HEALTHY, ["fix"], 0),
        (WRONG, off("wrong", 0.2, 2e5), ["changed error"], 0),
        (WRONG, off("wrong", 1.0, 1e6), ["changed error"], 1),
        (WRONG, off("wrong", 0.01, 1e4), ["changed error"], 0),
        (WRONG, IMPRECISE, ["changed verdict"], 0),
        (no_result("unsupported"), HEALTHY, ["changed verdict"], 0),
    ],
)
def test_kinds_of_change(project, before, after, kinds, status):
    diff = compare_runs(project.run(before, ["mxnet@1.2.1"]), project.run(after, ["mxnet"]))
    assert [change.kind for change in diff.pairings[0].changes] == kinds
    assert diff.exit_status == status
    assert sum("relu/a" in line for line in diff_lines(diff, None)) == len(kinds)


@pytest.mark.parametrize(
    ("before", "after", "pairs", "unpaired"),
    [
        ("torch paddle", "paddle@2.6.2 torch jax", ["paddle paddle@2.6.2", "torch torch"], ["jax"]),
        ("torch torch@2.0.0", "torch@2.1.0 torch", ["torch@2.0.0 torch@2.1.0", "torch torch"], []),
        ("torch", "torch torch:compile", ["torch torch", "torch torch:compile"], []),
        ("torch", "paddle", ["torch paddle"], []),
    ],
)
def test_targets_pair_with_their_like(project, before, after, pairs, unpaired):
    diff = compare_runs(project.run(HEALTHY, before.split()), project.run(HEALTHY, after.split()))
    assert [f"{one.before.label} {one.after.label}" for one in diff.pairings] == pairs
    assert diff.unpaired == unpaired


def test_filters_narrow_the_comparison(project):
    before = project.run(HEALTHY, ["torch", "paddle"])
    after = project.run({("relu/a", "torch@2.0.0"): WRONG}, ["torch@2.0.0", "paddle"])
    assert compare_runs(before, after, targets=["torch"]).exit_status == 1
    assert compare_runs(before, after, targets=["torch@2.0.0"]).exit_status == 1
    assert compare_runs(before, after, targets=["paddle"]).exit_status == 0
    assert compare_runs(*narrowed(Selection(["relu/b"]), before, after)).exit_status == 0


def test_a_case_that_one_run_left_out_is_no_fix(project):
    (pairing,) = compare_runs(project.run(WRONG), project.run(HEALTHY, keywords=["relu/b"])).pairings
    assert (pairing.changes, pairing.cases, pairing.only_before) == ([], 1, 1)


def test_incomplete_or_disjoint_runs_prove_nothing(project):
    one, other = project.run(HEALTHY, keywords=["relu/a"]), project.run(HEALTHY, keywords=["relu/b"])
    assert compare_runs(one, other).exit_status == 3
    one.info.complete = False
    assert compare_runs(one, one).exit_status == 3


def test_time_ratios(project):
    before, after = (project.run(result(row("y", forward_ms=ms, backward_ms=4.0))) for ms in (2.0, 6.0))
    assert "    relu/a: forward 3.00x, backward 1.00x" in diff_lines(compare_runs(before, after), 20)
