"""Order, sets and the skipping reductions against plain Python, and what may differ among ties."""

import bisect
import itertools
import math
import statistics
from collections import Counter
from math import inf, nan

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mpmath import mp

from harness.cases.load import load_cases
from harness.judge.checker import Checker
from harness.protocol.calls import TensorData
from harness.protocol.checks import parse_check
from oracle import assert_matches_mpmath
from support import case, correctly_rounded, normal, reference, verdicts

quick = settings(derandomize=True, deadline=None, max_examples=25)
rows = st.lists(st.sampled_from([-inf, -2, -0.0, 0.0, 0.5, 3, inf]), min_size=1, max_size=9)


def outputs(op, x, **attrs):
    values, _ = reference(case(op, x if isinstance(x, dict) else {"x": x}, attrs=attrs, order=0))
    return {str(name): array.tolist() for name, array in values.items()}


@quick
@given(rows, st.booleans(), st.data())
def test_ranks_are_those_of_pythons_stable_sort(x, descending, data):
    order, k = sorted(range(len(x)), key=x.__getitem__, reverse=descending), data.draw(st.integers(1, len(x)))
    ranked = [x[at] for at in order]
    assert outputs("sort", x, descending=descending) == {"y": ranked, "indices": order}
    assert outputs("argsort", [[one] for one in x], axis=0, descending=descending) == {"y": [[at] for at in order]}
    assert outputs("topk", x, k=k, largest=descending) == {"y": ranked[:k], "indices": order[:k]}
    assert outputs("kthvalue", x, k=k)["y"] == sorted(x)[k - 1]
    assert outputs("median", x) == {"y": statistics.median_low(x)}
    assert outputs("cummax", x)["y"] == list(itertools.accumulate(x, max))
    assert outputs("cummin", x)["y"] == list(itertools.accumulate(x, min))


@quick
@given(rows, rows)
def test_sets_and_searches_are_pythons(x, sequence):
    counts, sequence = Counter(x), sorted(sequence)
    assert outputs("unique", x, return_inverse=True, return_counts=True) == {
        "y": sorted(counts),
        "inverse": [sorted(counts).index(one) for one in x],
        "counts": [counts[one] for one in sorted(counts)],
    }
    for right, search in enumerate([bisect.bisect_left, bisect.bisect_right]):
        found = outputs("searchsorted", {"sorted_sequence": sequence, "x": x}, right=bool(right))
        assert found["y"] == [search(sequence, one) for one in x]
    assert outputs("nonzero", [x])["y"] == [[0, at] for at, one in enumerate(x) if one]
    assert outputs("count_nonzero", x)["y"] == len([one for one in x if one])


@pytest.mark.parametrize("interpolation", ["linear", "lower", "higher", "midpoint", "nearest"])
def test_quantiles_are_numpys(interpolation):
    for q in (0, 0.37, 0.5, 1):
        attrs = {"q": q, "axis": 0, "interpolation": interpolation}
        values, call = reference(case("quantile", {"x": normal(6, 3)}, attrs=attrs, dtype="float64"))
        np.testing.assert_allclose(values["y"], np.quantile(call.inputs["x"].values, q, 0, method=interpolation), 1e-14)


def test_counts_and_sums_that_skip():
    assert outputs("bincount", [2, 0, 2], minlength=4)["y"] == [1, 0, 2, 0]
    assert outputs("bincount", {"x": [2, 0, 2], "weights": [0.5, 3, 1]})["y"] == [3, 0, 1.5]
    assert outputs("nansum", [[1, nan, 2], [nan, nan, nan]], axis=1)["y"] == [3, 0]
    np.testing.assert_array_equal(outputs("nanmean", [[1, nan, 2], [nan, nan, nan]], axis=1)["y"], [1.5, nan])
    assert outputs("unique", [nan, 1, nan], return_counts=True)["counts"] == [1, 1, 1]
    assert math.isnan(outputs("median", [1, 2, nan])["y"])


FORMULAS = {
    "logcumsumexp": lambda x, axis: [mp.log(total) for total in itertools.accumulate(map(mp.exp, x))],
    "glu": lambda x, axis: [a / (1 + mp.exp(-b)) for a, b in zip(x[:3], x[3:], strict=True)],
    "nanmean": lambda x, **_: mp.fsum(x) / 6,
    "sort": lambda x, **_: sorted(x),
    "cummin": lambda x, axis: list(itertools.accumulate(x, min)),
    "quantile": lambda x, **_: (3 * sorted(x)[1] + sorted(x)[2]) / 4,
}


@pytest.mark.parametrize("op", FORMULAS)
def test_derivatives_agree_with_mpmath(op):
    attrs = {"q": 0.25} if op == "quantile" else {}
    (loaded,) = load_cases([case(op, {"x": normal(6, std=10)}, attrs=attrs, dtype="float64", order=2)])
    assert assert_matches_mpmath(loaded, FORMULAS[op]) >= 7


def verdict_of(one_case, check, values):
    """The verdict on a kernel that returns these values, and is perfect otherwise."""
    (loaded,) = load_cases([one_case])
    checker = Checker(loaded.op, loaded.call())
    reply = correctly_rounded(checker)
    dtype = reply.outputs[check].dtype
    reply.outputs[parse_check(check)] = TensorData(np.array(values, dtype), dtype)
    return checker.judge(reply).rows[check].verdict


TIED = [2, 1, 2, 3]


@pytest.mark.parametrize(
    ("op", "attrs", "check", "values", "verdict"),
    [
        ("sort", {}, "indices", [1, 2, 0, 3], "pass"),
        ("sort", {"stable": True}, "indices", [1, 2, 0, 3], "wrong"),
        ("sort", {}, "indices", [1, 2, 2, 3], "wrong"),
        ("sort", {}, "indices", [1, 0, -2, 3], "wrong"),
        ("argsort", {}, "y", [1, 2, 0, 3], "pass"),
        ("argsort", {}, "y", [0, 1, 2, 3], "wrong"),
        ("topk", {"k": 2}, "indices", [3, 2], "pass"),
        ("median", {"axis": 0}, "indices", 2, "pass"),
        ("median", {"axis": 0}, "indices", 1, "wrong"),
        ("cummax", {}, "indices", [0, 0, 0, 3], "pass"),
        ("cummax", {}, "indices", [2, 2, 2, 3], "wrong"),
        # The upstream gradient is 1, 2, 4 and 8.
        ("sort", {}, "grad:x", [4, 1, 2, 8], "pass"),
        ("sort", {}, "grad:x", [3, 1, 3, 8], "pass"),
        ("sort", {}, "grad:x", [6, 1, 0, 8], "wrong"),
        ("sort", {}, "grad:x", [4, 1, 4, 8], "wrong"),
        ("topk", {"k": 2}, "grad:x", [0.5, 0, 1.5, 1], "pass"),
        ("topk", {"k": 2}, "grad:x", [2, 0, 2, 1], "wrong"),
        ("cummax", {}, "grad:x", [7, 0, 0, 8], "pass"),
        ("cummax", {}, "grad:x", [5, 0, 2, 8], "pass"),
        ("cummax", {}, "grad:x", [0, 0, 7, 8], "wrong"),
    ],
)
def test_ties_are_held_to_their_defining_properties(op, attrs, check, values, verdict):
    seeds = {"upstream": [1, 2, 4, 8][: attrs.get("k", 4)]} if check == "grad:x" else {}
    assert verdict_of(case(op, {"x": TIED}, attrs=attrs, **seeds), check, values) == verdict


@pytest.mark.parametrize(("tangent", "verdict"), [(1, "pass"), (2, "pass"), (4, "pass"), (8, "wrong")])
def test_forward_mode_may_follow_any_tied_element(tangent, verdict):
    seeds = {"forward_mode": True, "directions": {"x": [2, 1, 4, 8]}}
    assert verdict_of(case("kthvalue", {"x": [5, 5, 5, 6]}, attrs={"k": 2}, **seeds), "jvp", tangent) == verdict


def test_indices_that_a_function_does_not_return_are_unsupported():
    found = verdicts("mxnet", case("sort", {"x": [3, 1, 2]}, order=0))
    assert found == {"y": "pass", "indices": "unsupported", "unchanged": "pass"}


def test_a_sequence_out_of_order_is_refused():
    with pytest.raises(Exception, match="must ascend"):
        load_cases([case("searchsorted", {"sorted_sequence": [2, 1], "x": [1]})])
