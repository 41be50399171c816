"""What is new, known and fixed."""

import math
import tempfile

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from gate_support import Project, no_result, off, result, row, small_bundle_in, statuses

INF = math.inf
WRONG, IMPRECISE, HEALTHY = off("wrong", 0.1, 1e5), off("imprecise", 1e-5, 10), result()
NEGLIGIBLE = off("negligible", 1e-5, 10)
BAD_SHAPE = [row("y", "wrong", message="the shape is [1], not [2]"), row("unchanged")]


def gradient(verdict, *figures):
    return result(gradient=row("grad:x", verdict, *figures))


def misplaced(count, finite_ratio):
    return result(row("y", "wrong", INF, INF, misplaced=count, finite_ratio=finite_ratio))


def raised(message):
    return [row("call", "raised", message=message)]


def aftermath(rows):
    return [*rows, row("aftermath", "crash")]


TRANSITIONS = {
    "a failure of a case that passed": (HEALTHY, WRONG, {"y": "new"}),
    "the same failure": (WRONG, WRONG, {"y": "known"}),
    "another check of a known case": (gradient("wrong", 0.1, 1e5), WRONG, {"y": "new", "grad:x": "fixed"}),
    "a milder verdict": (WRONG, IMPRECISE, {"y": "known"}),
    "a worse verdict": (IMPRECISE, WRONG, {"y": "new"}),
    "rounding noise on a known error": (IMPRECISE, off("imprecise", 3e-5, 30), {"y": "known"}),
    "a clearly larger error": (IMPRECISE, off("imprecise", 5e-5, 50), {"y": "new"}),
    "a larger error hidden by a big element": (IMPRECISE, off("imprecise", 1e-5, 100), {"y": "new"}),
    "a larger error of an exact operator": (off("wrong", 0.1, INF), off("wrong", 1.0, INF), {"y": "new"}),
    "a healthy element's rounding beside a known fault": (
        result(row("y", "imprecise", 4e-18, 1e14, want=0.0)),
        result(row("y", "imprecise", 4e-18, 1e14, want=0.0, max_abs_error=2e-16)),
        {"y": "known"},
    ),
    "a NaN in place of a finite error": (WRONG, off("wrong", INF, INF), {"y": "new"}),
    "the same misplaced NaN": (misplaced(1, 0.5), misplaced(1, 0.9), {"y": "known"}),
    "many more misplaced NaNs": (misplaced(1, 0.5), misplaced(64, 0.5), {"y": "new"}),
    "wrong values beside a known NaN": (misplaced(1, 0.5), misplaced(1, 1e300), {"y": "new"}),
    "wrong values in place of a known NaN": (misplaced(1, 0.5), WRONG, {"y": "new"}),
    "a narrow pass in place of a NaN": (misplaced(1, 0.5), off("pass", 9e-7, 0.9), {"y": "fixed"}),
    "a wrong shape in place of wrong values": (WRONG, BAD_SHAPE, {"y": "new"}),
    "just over the line to wrong": (off("imprecise", 3e-4, 300), off("wrong", 4e-4, 400), {"y": "known"}),
    "a value off where a zero's sign was": (off("imprecise", 0.0, None), IMPRECISE, {"y": "new"}),
    "a fix": (WRONG, HEALTHY, {"y": "fixed"}),
    "a fix by a defensible refusal": (BAD_SHAPE, no_result("alternative"), {"call": "fixed"}),
    "a result in place of an exception": (no_result("raised"), HEALTHY, {"y": "fixed"}),
    "a wrong result in place of an exception": (no_result("raised"), WRONG, {"y": "new"}),
    "a wrong gradient in place of an exception": (gradient("raised"), gradient("wrong", 1.0, 1e6), {"grad:x": "new"}),
    "an exception in place of a wrong result": (WRONG, no_result("raised"), {"call": "new"}),
    "a crash in place of an exception": (no_result("raised"), no_result("crash"), {"call": "new"}),
    "a hang in place of a crash": (no_result("crash"), no_result("timeout"), {"call": "known"}),
    "invalid input refused at last": ([row("y", "wrong")], no_result("pass"), {"call": "fixed"}),
    "a lost kernel": (HEALTHY, no_result("unsupported"), {"call": "new"}),
    "a lost gradient": (HEALTHY, gradient("unsupported"), {"grad:x": "new"}),
    "a refusal of what passed": (HEALTHY, no_result("alternative"), {"call": "new"}),
    "an alternative in place of a pass": (HEALTHY, off("alternative", 0.0, None), {"y": "new"}),
    "no digit right any more": (HEALTHY, off("inconclusive", 0.9, None), {"y": "new"}),
    "a kernel that never was": (no_result("unsupported"), no_result("unsupported"), {}),
    "a gradient that never was": (gradient("unsupported"), gradient("unsupported"), {}),
    "a gained kernel": (no_result("unsupported"), HEALTHY, {}),
    "a known failure that is no longer tried": (no_result("raised"), no_result("unsupported"), {}),
    "a narrow pass tipped over": (off("pass", 9e-7, 0.9), off("imprecise", 1.2e-6, 1.2), {"y": "known"}),
    "a narrow pass far out": (off("pass", 9e-7, 0.9), off("imprecise", 3e-6, 3), {"y": "new"}),
    "a comfortable pass just out": (HEALTHY, off("imprecise", 1.01e-6, 1.01), {"y": "new"}),
    "a narrow pass with a wrong zero": (off("pass", 9e-7, 0.9), off("imprecise", 0.0, 0.9), {"y": "new"}),
    "a narrow failure tipped in": (off("imprecise", 1.2e-6, 1.2), off("pass", 9e-7, 0.9), {}),
    "a narrow failure well in": (off("imprecise", 1.2e-6, 1.2), HEALTHY, {"y": "fixed"}),
    "a gross failure narrowly in": (WRONG, off("pass", 9e-7, 0.9), {"y": "fixed"}),
    "a pass with barely a digit": (off("pass", 0.3, None), off("inconclusive", 0.6, None), {"y": "known"}),
    "a kernel that was wrong, and is gone": (WRONG, no_result("unsupported"), {"call": "new"}),
    "an exception in place of a crash": (no_result("crash"), no_result("raised"), {"call": "new"}),
    "the same exception with other numbers": (raised("Error: size 3"), raised("Error: size 40"), {"call": "known"}),
    "another exception": (raised("Error: size 3"), raised("Error: no device"), {"call": "new"}),
    "a pass that turns negligible": (HEALTHY, NEGLIGIBLE, {"y": "new"}),
    "a failure that turns negligible": (IMPRECISE, NEGLIGIBLE, {"y": "known"}),
    "a negligible error that matters at last": (NEGLIGIBLE, off("imprecise", 1e-4, 100), {"y": "new"}),
    "a narrow pass that turns negligible": (off("pass", 9e-7, 0.9), off("negligible", 1.2e-6, 1.2), {"y": "known"}),
    "a delayed crash": (HEALTHY, aftermath(HEALTHY), {"aftermath": "new"}),
    "a delayed crash that stays away": (aftermath(HEALTHY), HEALTHY, {}),
    "a delayed crash that comes at once": (aftermath(HEALTHY), no_result("crash"), {"call": "known"}),
}


@pytest.mark.parametrize(("before", "after", "expected"), TRANSITIONS.values(), ids=TRANSITIONS)
def test_transition(project, before, after, expected):
    project.knows(before)
    assert statuses(project.run(after)) == expected
    project.knows(after, "later")
    assert project.run(after, strict=True).exit_status == 0


@pytest.mark.parametrize("verdict", ["unsupported", "alternative", "negligible"])
def test_an_unseen_case_cannot_retreat(project, verdict):
    project.knows(HEALTHY, keywords=["relu/b"])
    assert project.run(no_result(verdict)).exit_status == 0


def test_an_accepted_alternative_covers_no_other(project):
    project.knows(HEALTHY)
    project.knows([row("call", "alternative", alternative="refuses_empty")])
    assert statuses(project.run([row("call", "alternative", alternative="refuses_empty")])) == {"call": "known"}
    assert statuses(project.run([row("call", "alternative", alternative="refuses_all")])) == {"call": "new"}


def test_an_accepted_retreat_is_known_and_then_fixed(project):
    project.knows(HEALTHY)
    project.knows(no_result("unsupported"), "the kernel was removed")
    assert statuses(project.run(no_result("unsupported"))) == {"call": "known"}
    assert statuses(project.run(HEALTHY)) == {"y": "fixed"}


@pytest.mark.parametrize("worse", [WRONG, off("imprecise", 1e-4, 100)])
def test_the_first_finding_outlives_an_accepted_worsening(project, worse):
    project.knows(IMPRECISE, "first")
    project.knows(worse, "second")
    run = project.run(IMPRECISE, strict=True)
    assert run.rows[0].finding == "torch/first"
    assert "torch/second" in run.info.gate["strict_failures"][0]


def test_a_fault_of_some_cpus_is_never_fixed_and_stays_narrow(project):
    project.knows(IMPRECISE, depends_on="cpu")
    elsewhere = project.run(HEALTHY, strict=True)
    assert (elsewhere.exit_status, statuses(elsewhere)) == (0, {})
    project.accept(elsewhere)
    assert statuses(project.run(IMPRECISE)) == {"y": "known"}
    assert statuses(project.run(WRONG)) == {"y": "new"}
    assert statuses(project.run({"relu/b": IMPRECISE}), "relu/b") == {"y": "new"}


def test_garbage_may_take_any_value_in_its_own_check(project):
    project.knows(IMPRECISE, depends_on="chance")
    assert statuses(project.run(off("wrong", 1e38, INF))) == {"y": "known"}
    assert statuses(project.run(gradient("wrong", 1.0, 1e6))) == {"grad:x": "new"}


def test_a_baseline_holds_for_any_version_or_build_but_not_for_another_framework(project):
    project.knows(WRONG)
    for target, status in {"torch@1.13.1": "known", "torch@./venv/bin/python": "known", "paddle": "new"}.items():
        assert statuses(project.run(WRONG, [target])) == {"y": status}


def test_a_mode_borrows_findings_until_it_has_seen_the_case(project):
    compiled = {"targets": ["torch:compile"]}
    project.knows(WRONG, "eager")
    eager = project.text()
    assert statuses(project.run(WRONG, **compiled)) == {"y": "known"}
    assert project.run({"relu/b": no_result("unsupported")}, **compiled, strict=True).exit_status == 0
    project.knows(WRONG, "unused", **compiled)
    assert project.text() == eager
    assert "reason: eager" in project.text("torch-compile")
    assert statuses(project.run(HEALTHY, **compiled)) == {"y": "fixed"}
    assert statuses(project.run({"relu/b": no_result("unsupported")}, **compiled), "relu/b") == {"call": "new"}


_FIGURES = st.floats(1e-300, 1e300) | st.just(INF)
_OUTCOMES = st.one_of(
    st.tuples(st.sampled_from(["negligible", "imprecise", "wrong"]), _FIGURES, st.floats(1.0001, 1e300) | st.just(INF)),
    st.tuples(st.sampled_from(["pass", "inconclusive"]), st.floats(0, 1), st.none() | st.floats(0.5001, 1)),
    st.tuples(st.sampled_from(["alternative", "unsupported", "raised", "crash", "timeout"])),
)
_RESULTS = st.one_of(
    st.builds(lambda y, grad: result(row("y", *y), row("grad:x", *grad)), _OUTCOMES, _OUTCOMES),
    st.sampled_from(["alternative", "unsupported", "raised", "crash", "timeout"]).map(no_result),
)


@settings(derandomize=True, deadline=None, max_examples=40, phases=[Phase.generate])
@given(st.lists(st.tuples(_RESULTS, _RESULTS), min_size=1, max_size=3))
def test_a_run_is_green_once_accepted_whatever_came_before(history):
    targets = ["torch", "torch@2.0.0", "torch:compile"]
    with tempfile.TemporaryDirectory() as folder, small_bundle_in(folder):
        project = Project(folder)
        for number, (one, other) in enumerate(history):
            rows = {"relu/a": one, ("relu/a", "torch@2.0.0"): other, ("relu/b", "torch:compile"): other}
            project.knows(rows, f"step {number}", targets=targets)
            again = project.run(rows, targets)
            assert again.exit_status == 0
            assert project.run(rows, ["torch:compile"], strict=True).exit_status == 0
            assert not project.accept(again).counts["new"]
