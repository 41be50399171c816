"""A lane judges replies as they come, and hands them on in order."""

from unittest import mock

import pytest

from harness.cases.load import load_cases
from harness.engine.lane import Lane
from harness.judge.evaluator import Evaluator
from harness.targets.environments import interpreter
from harness.targets.frameworks import FRAMEWORKS
from harness.targets.spec import parse_targets
from support import case, normal, shared_lane, write_bindings

WAITS_FOR_PADDLE = """
import os, time
import mxnet as mx
@bind("relu", "planted")
def relu(x):
    while not os.path.exists(os.path.join(os.path.dirname(__file__), "judged")):
        time.sleep(0.01)
    return mx.nd.relu(x)
"""


def test_a_slow_target_neither_holds_up_the_judge_nor_changes_the_order(tmp_path):
    cases = load_cases([case("relu", {"x": normal(3)}, matrix={"seed": list(range(40))})])
    mxnet, enter = FRAMEWORKS["mxnet"], Lane._enter

    def entering(lane, case_run, *rest):
        if case_run.case is cases[-1]:
            (tmp_path / "judged").touch()
        enter(lane, case_run, *rest)

    with mock.patch.object(
        mxnet, "modules", [*mxnet.modules, str(write_bindings(tmp_path, "mxnet", WAITS_FOR_PADDLE))]
    ):
        lane = Lane({target: interpreter(target) for target in parse_targets(["mxnet", "paddle"])}, 30)
    with lane, mock.patch.object(Lane, "_enter", entering):
        rows = [row for case_run in lane.case_runs(cases) for row in case_run.rows]
    checks = ("y", "grad:x", "unchanged")
    expected = [(one.id, target, check, "pass") for one in cases for target in ("mxnet", "paddle") for check in checks]
    assert [(row.case, row.target, row.check, row.verdict) for row in rows] == expected


def test_a_fault_in_one_sample_costs_its_case_alone():
    cases = load_cases([case("cumsum", {"x": normal(1)}, matrix={"inputs.x.shape": [[300], [301], [302]]})])
    samples, lane = Evaluator.samples, shared_lane("mxnet")

    def faulty(evaluator, *arguments):
        assert evaluator.call.shape != (301,), "planted"
        return samples(evaluator, *arguments)

    lane.problems.clear()
    with mock.patch.object(Evaluator, "samples", faulty):
        found = [{row.verdict for row in case_run.rows} for case_run in lane.case_runs(cases)]
    assert found == [{"pass"}, set(), {"pass"}]
    (problem,) = lane.problems
    assert problem.startswith(f"a fault of the harness in {cases[1].id}")


@pytest.mark.parametrize(
    ("shortcut", "words"),
    [
        ("harness.engine.lane.evaluate_together", "evaluating calls together"),
        ("harness.engine.lane.Screen.run", "screening"),
    ],
)
def test_a_broken_shortcut_is_reported_and_costs_no_verdict(shortcut, words):
    cases, lane = load_cases([case("relu", {"x": normal(3)}, matrix={"seed": list(range(20))})]), shared_lane("mxnet")
    lane.problems.clear()
    with mock.patch(shortcut, side_effect=RuntimeError(words)):
        found = [{row.verdict for row in case_run.rows} for case_run in lane.case_runs(cases)]
    assert found == [{"pass"}] * 20
    (problem,) = lane.problems
    assert problem.startswith(f"a fault of the harness in {words}")
