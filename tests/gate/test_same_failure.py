"""A finding covers one failure of one case. The rows here are the real judge's."""

from functools import partial

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from gate_support import judged, statuses
from harness.cases.identity import identity
from harness.cases.load import load_cases
from harness.gate.compare import compare_runs
from harness.gate.outcome import Outcome, parse_outcomes
from support import case, normal

NAN, INF = np.nan, np.inf


def gives(*values, dtype=None):
    return partial(judged, fault=lambda y: np.array(values, float), dtype=dtype)


OTHER_FAILURES = {
    "another wrong value at infinity": ("[1, inf]", gives(1, NAN), gives(1, -7)),
    "another infinity": ("[1, 2]", gives(1, INF), gives(1, -INF)),
    "a NaN elsewhere": ("[1, 2]", gives(1, NAN), gives(NAN, 2)),
    "NaNs beside a swallowed one": ("[1, 2, 3, nan]", gives(1, 2, 3, 0), gives(NAN, NAN, NAN, 1e30)),
    "another number for a NaN": ("[1, 2, 3, nan]", gives(1, 2, 3, 0), gives(1, 2, 3, 1)),
    "garbage behind a wrong dtype": ("[1, 2]", gives(1, 2, dtype="float64"), gives(12345, 12345, dtype="float64")),
    "a slight error behind it": ("[1, 2]", gives(1, 2, dtype="float64"), gives(1, 2.001, dtype="float64")),
    "another wrong dtype": ("[1, 2]", gives(1, 2, dtype="float64"), gives(1, 2, dtype="float16")),
    "another wrong shape": ("[1, 2]", gives(1), gives(1, 2, 3)),
    "a smaller wrong value": ("[1, 2]", gives(1, 2.5), gives(1, 2.4)),
    "the other sign": ("[1, 2]", gives(1, 2.5), gives(1, 1.5)),
    "another element": ("[2, 2, 2]", gives(2, 2.5, 2), gives(2, 2, 2.5)),
    "one more element": ("[2, 2, 2]", gives(2, 2.5, 2), gives(2, 2.5, 2.001)),
    "another imprecise element": ("[2, 2, 2]", gives(2, 2.0002, 2), gives(2.0002, 2, 2)),
    "many more tiny errors": ("[1e-9, 1e-9, 1e-9, 1e-9]", gives(0, 1e-9, 1e-9, 1e-9), gives(0, 0, 0, 0)),
}


@pytest.mark.parametrize(("x", "known", "other"), OTHER_FAILURES.values(), ids=OTHER_FAILURES)
def test_another_failure_is_new_and_a_regression(project, x, known, other):
    project.file.write_text(f"{{id: a, op: relu, order: 0, inputs: {{x: {x}}}}}")
    project.knows(known)
    before, after = project.run(known), project.run(other)
    assert (statuses(before), statuses(after)) == ({"y": "known"}, {"y": "new"})
    assert (compare_runs(before, before).exit_status, compare_runs(before, after).exit_status) == (0, 1)


def test_an_edited_case_is_new_and_refile_keeps_its_reason(project):
    all_nan = partial(judged, fault=lambda y: y * NAN)
    project.knows(all_nan, "first", keywords=["relu/a"])
    project.file.write_text(project.file.read_text().replace("[1, 97]", "[5, 97]"))
    run = project.run(all_nan, keywords=["relu/a"])
    assert (statuses(run), run.rows[0].finding) == ({"y": "new"}, "torch/first")
    project.accept(run, "", refile=True)
    again = project.run(all_nan, keywords=["relu/a"], strict=True)
    assert (again.exit_status, again.rows[0].finding) == (0, "torch/first")


def test_a_renamed_random_case_keeps_its_finding_and_is_pinned_again(project):
    def named(name):
        project.file.write_text(f"{{id: {name}, op: tanh, inputs: {{x: {{shape: [64], random: normal}}}}}}")

    large, larger, nan = (partial(judged, fault=lambda y, by=by: y * by) for by in (1.1, 1.2, NAN))
    named("old")
    project.knows(large, "too large")
    named("new")
    run = project.run(large, strict=True)
    assert (run.exit_status, run.rows[0].finding, run.info.gate["unpinned"]) == (0, "torch/too-large", ["tanh/new"])
    assert project.run(nan).exit_status == 1
    project.accept(run, "")
    assert "tanh/old @" not in project.text()
    assert (project.run(large, strict=True).exit_status, project.run(larger).exit_status) == (0, 1)


def test_a_run_on_another_processor_widens_a_finding_and_drops_nothing(project):
    project.file.write_text("{id: a, op: relu, order: 0, inputs: {x: [1, 2]}}")
    here, there = gives(1, 2.5), gives(1.4, 2)
    project.knows(here)
    project.accept(project.run(there), "", depends_on="cpu", refile=True)
    assert [project.run(one, strict=True).exit_status for one in (here, there, gives(1, NAN))] == [0, 0, 1]


@settings(derandomize=True, deadline=None, max_examples=60, phases=[Phase.generate])
@given(
    st.sampled_from(["float16", "bfloat16", "float32", "float64"]),
    st.sampled_from([1, 7, 200]),
    st.floats(-6, 1),
    st.integers(0, 1000),
)
def test_another_processors_rounding_is_the_same_failure(dtype, size, exponent, seed):
    (loaded,) = load_cases([case("exp", {"x": normal(size)}, dtype=dtype, seed=seed, order=0)])
    random = np.random.default_rng(seed)
    errors = 10**exponent * random.normal(size=size) * (random.random(size) < 0.5)
    eps = {"float16": 2.0**-10, "bfloat16": 2.0**-7}.get(dtype) or np.finfo(dtype).eps
    first, second = (
        judged(loaded, lambda y, ulps=ulps: y.astype(float) * (1 + errors) * (1 + ulps * eps))[0]
        for ulps in (0, random.uniform(-1, 1, size))
    )
    if first.verdict != "pass" and second.verdict != "pass":
        (written,) = parse_outcomes(str(Outcome.of(first)))
        assert written.covers(second)


def content(**keys):
    (loaded,) = load_cases([case("elu", {"x": [1, 2]}) | keys])
    return identity(loaded).content


def test_content_is_what_a_case_says_about_its_call(tmp_path):
    np.save(tmp_path / "x.npy", np.array([1.0, 2.0]))
    same = [
        {"id": "other", "tags": ["mine"], "description": "Mine."},
        {"attrs": {"alpha": 1}, "seed": 0, "order": 1, "grad": ["x"], "dtype": "float32"},
        {"inputs": {"x": {"values": [1.0, 2.0], "shape": [2], "storage": "dense", "dtype": "float32"}}},
        {"inputs": {"x": {"file": str(tmp_path / "x.npy")}}},
    ]
    others = [
        {"inputs": {"x": [1, 3]}},
        {"inputs": {"x": [[1, 2]]}},
        {"inputs": {"x": {"values": [1, 2], "layout": "strided"}}},
        {"inputs": {"x": {"values": [1, 2], "set": {"at": 0, "value": 5}}}},
        {"inputs": {"x": normal(2)}},
        {"inputs": {"x": normal(2, std=2)}},
        *({key: value} for key, value in [("attrs", {"alpha": 2}), ("seed", 1), ("order", 2), ("upstream", 1)]),
        {"dtype": "float64"},
    ]
    assert {content(**keys) for keys in same} == {content()}
    assert len({content(**keys) for keys in [{}, *others]}) == 1 + len(others)
