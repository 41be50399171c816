"""The references of indexing, held to plain loops, and the choices that they leave."""

import math
import statistics

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.cases.load import load_cases
from harness.judge.checker import Checker
from harness.protocol.calls import Reply, TensorData
from harness.protocol.checks import Y, grad
from planting import fault, uncaught
from support import case, correctly_rounded, normal, reference

REDUCE = {"sum": sum, "prod": math.prod, "mean": statistics.mean, "amax": max, "amin": min}
X = [[1, 2, 3], [4, 5, 6]]
TABLE = {"indices": [1, 0, 1], "weight": X, "offsets": [0, 0, 2]}


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(0, 99), st.sampled_from(list(REDUCE)), st.booleans(), st.integers(-2, 1))
def test_a_scatter_reduces_what_a_loop_collects(seed, reduce, include_self, axis):
    inputs = {"x": normal(4, 4), "index": {"shape": [3, 4], "random": "integers", "high": 4}, "src": normal(4, 4)}
    attrs = {"reduce": reduce, "include_self": include_self, "axis": axis}
    found, call = reference(case("scatter_reduce", inputs, attrs=attrs, seed=seed, dtype="float64", order=0))
    x, index, src = (call.inputs[name].values for name in inputs)
    arrivals = {at: [] for at in np.ndindex(x.shape)}
    for i, j in np.ndindex(index.shape):
        arrivals[(i, index[i, j]) if axis % 2 else (index[i, j], j)].append(src[i, j])
    for at, values in arrivals.items():
        assert found["y"][at] == pytest.approx(REDUCE[reduce]([x[at], *values] if include_self else values or [x[at]]))


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "y"),
    [
        ("gather", {"x": X, "index": [[2, 0, 2, 1]]}, {"axis": 1}, [[3, 1, 3, 2]]),
        ("index_select", {"x": X, "index": [2, 0]}, {"axis": -1}, [[3, 1], [6, 4]]),
        ("index", {"x": X, "index": [[1], [0]], "index1": [-1, 0]}, {}, [[6, 4], [3, 1]]),
        ("index", {"x": [X], "index": 0, "index1": [2, 0, 1]}, {"axis": [0, 2]}, [[3, 6], [1, 4], [2, 5]]),
        ("scatter", {"x": X, "index": [[1, 0]], "src": [[7, 8, 9]]}, {}, [[1, 8, 3], [7, 5, 6]]),
        ("scatter_add", {"x": X, "index": [[1, 1]], "src": [[7, 8]]}, {"axis": 1}, [[1, 17, 3], [4, 5, 6]]),
        ("index_add", {"x": X, "index": [0, 0], "source": X}, {"alpha": -2}, [[-9, -12, -15], [4, 5, 6]]),
        ("index_put", {"x": X, "index": [-1], "values": [[7], [8]]}, {"axis": 1}, [[1, 2, 7], [4, 5, 8]]),
        ("index_put", {"x": X, "index": [1, 1], "values": 1}, {"accumulate": True}, [[1, 2, 3], [6, 7, 8]]),
        ("masked_fill", {"x": X, "mask": [True, False, True]}, {"value": 0.5}, [[0.5, 2, 0.5], [0.5, 5, 0.5]]),
        ("masked_select", {"x": X, "mask": [True, False, True]}, {}, [1, 3, 4, 6]),
        ("embedding_bag", TABLE, {}, [[0, 0, 0], [2.5, 3.5, 4.5], [4, 5, 6]]),
        ("embedding_bag", TABLE, {"mode": "max", "padding_idx": -1}, [[0, 0, 0], [1, 2, 3], [0, 0, 0]]),
    ],
)
def test_worked_examples(op, inputs, attrs, y):
    assert reference(case(op, inputs, attrs=attrs))[0]["y"].tolist() == y


def verdicts_of(one_case, answers):
    """Of a perfect kernel's reply, with these answers in it."""
    (loaded,) = load_cases([one_case])
    checker = Checker(loaded.op, loaded.call())
    reply = correctly_rounded(checker) if loaded.shapes else Reply()
    reply.outputs.update({check: TensorData(np.float32(values), "float32") for check, values in answers.items()})
    rows = checker.judge(reply).rows
    return {rows[check].verdict for check in answers}


@pytest.mark.parametrize(("y", "verdict"), [([1, 7], "pass"), ([1, 8], "pass"), ([1, 2], "wrong"), ([1, 15], "wrong")])
def test_of_two_writes_to_one_place_either_may_stay(y, verdict):
    assert verdicts_of(case("scatter", {"x": [1, 2], "index": [1, 1], "src": [7, 8]}), {Y: y}) == {verdict}


@pytest.mark.parametrize("wrt", [["src"], ["x", "src"]])
@pytest.mark.parametrize(("shares", "is_valid"), [([1, 0, 0], True), ([0.25, 0.75, 0], True), ([1, 1, 0], False)])
def test_tied_maxima_share_one_gradient(wrt, shares, is_valid):
    inputs = {"x": [5], "index": [0, 0, 0], "src": [5, 5, 4]}
    tied = case("scatter_reduce", inputs, attrs={"reduce": "amax"}, upstream=1, grad=wrt)
    answers = {grad(name): {"x": [0], "src": shares}[name] for name in wrt}
    assert (verdicts_of(tied, answers) == {"pass"}) == is_valid


@pytest.mark.parametrize(
    ("y", "verdict"),
    [([2, 3], "alternative"), ([2, 1], "alternative"), ([2, 0], "alternative"), ([2, 9], "wrong"), ([0, 0], "wrong")],
)
def test_an_index_out_of_range_may_be_guarded_but_not_followed(y, verdict):
    assert verdicts_of(case("index_select", {"x": [1, 2, 3], "index": [1, 3]}, expect="error"), {Y: y}) == {verdict}


FAULTS = {
    "the last write wins": fault("scatter_add", "torch.scatter(x, axis, index, src + x.gather(axis, index))"),
    "the mean counts x": fault("scatter_reduce", "torch.scatter_reduce(x, axis, index, src, reduce)"),
    "the mask multiplies": fault("masked_fill", "x * ~mask + torch.full_like(x, value).masked_fill(~mask, 0)"),
    "negative indices are clipped": fault("index", "x[index.clamp(min=0)] if index1 is None else x[index, index1]"),
    "alpha is ignored": fault("index_add", "torch.index_add(x, axis, index, source)"),
}


def test_the_bundled_cases_catch_planted_faults(tmp_path):
    assert uncaught(tmp_path, FAULTS) == []
