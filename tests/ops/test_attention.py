from math import inf, nan

import numpy as np
import pytest
from mpmath import mp

from harness.cases.load import load_cases
from harness.judge.rows import FAILING
from layer_checks import compared_with_mpmath, failing_checks
from oracle import assert_matches_mpmath
from planting import edge_cases, torch_fault, uncaught
from support import case, checks, normal, reference, rows


def attention(q, k, v, mask, is_causal, scale, enable_gqa):
    if enable_gqa:
        k, v = (np.repeat(x, q.shape[-3] // x.shape[-3], -3) for x in (k, v))
    scores = q @ k.swapaxes(-1, -2) * (1 / mp.sqrt(q.shape[-1]) if scale is None else scale)
    seen = np.tri(*scores.shape[-2:], dtype=bool) if is_causal else True
    if mask is not None:
        scores, seen = (scores, seen & mask) if mask.dtype == bool else (scores + mask, seen)
    scores = np.where(seen, scores, -mp.inf)
    weights = np.frompyfunc(mp.exp, 1, 1)(scores - scores.max(-1, keepdims=True, initial=-mp.inf))
    return weights / weights.sum(-1, keepdims=True) @ v


SMALL = {"q": normal(1, 2, 4), "k": normal(1, 3, 4), "v": normal(1, 3, 2)}


def test_the_reference_agrees_with_mpmath():
    assert compared_with_mpmath("attention", attention, SMALL) > 200


@pytest.mark.parametrize(
    ("inputs", "attrs"),
    [
        ({"mask": [[1, 0, 1], [1, 1, 0]]}, {"is_causal": True}),
        ({"mask": normal(2, 3) | {"dtype": "float64"}}, {"scale": 0.3}),
        ({"q": normal(4, 2, 4), "k": normal(2, 3, 4), "v": normal(2, 3, 2)}, {"enable_gqa": True}),
        ({"q": normal(2, 2, 4)}, {}),
    ],
)
def test_masks_and_shared_heads_agree_with_mpmath(inputs, attrs):
    (loaded,) = load_cases([case("attention", SMALL | inputs, attrs=attrs, dtype="float64", order=2)])
    assert assert_matches_mpmath(loaded, attention) > 15


@pytest.mark.parametrize(
    ("first_query", "mask", "first_row"),
    [
        ([nan, 1], 1, [nan, nan]),
        ([inf, 1], 1, [nan, nan]),
        ([1, 1], [[0], [1]], [0, 0]),
        ([1, 1], [[0, 1], [1, 1]], [3, 4]),
    ],
)
def test_special_values_stay_in_their_own_row(first_query, mask, first_row):
    inputs = {"q": [first_query, [1, 0]], "k": [[1, 0], [1, 1]], "v": [[1, 2], [3, 4]], "mask": mask}
    np.testing.assert_array_equal(reference(case("attention", inputs))[0]["y"], [first_row, [2, 3]])


@pytest.mark.parametrize("case_id", ["attention/torch-141128", "attention/edge[float32,special:q=nan]"])
def test_torch_swallowing_a_nan_is_found(case_id):
    assert failing_checks("torch", case_id) == {"y": "wrong"}


def test_the_rounding_of_a_tiled_backward_pass_is_no_failure():
    hard = [one for one in edge_cases("attention") if {"tails", "structure", "degenerate"} & set(one.tags)]
    assert [row.case for row in rows("torch", *hard) if row.verdict in FAILING] == []


def test_a_query_without_keys_must_not_get_the_mean():
    inputs = {"q": normal(1, 1, 2, 4), "k": normal(1, 1, 3, 4), "v": normal(1, 1, 3, 4), "mask": [[0, 0, 0], [1, 1, 0]]}
    assert checks("tensorflow", case("attention", inputs))["y"].verdict == "wrong"


KERNEL = "return F.scaled_dot_product_attention(q, k, v, mask, is_causal=is_causal, scale=scale, enable_gqa=enable_gqa)"
FAULTS = {
    "a causal mask aligned with the last key": torch_fault(
        "attention",
        "if is_causal: mask = torch.ones(q.shape[-2], k.shape[-2]).tril(k.shape[-2] - q.shape[-2]).bool()",
        "is_causal = False",
        KERNEL,
    ),
    "key heads dealt out in turn": torch_fault(
        "attention",
        "if enable_gqa: k, v = (x.repeat(1, q.shape[1] // x.shape[1], 1, 1) for x in (k, v))",
        KERNEL,
    ),
    "k's gradient 0.1% off": torch_fault("attention", "k = k + (k - k.detach()) / 1000", KERNEL),
}


def test_the_gate_catches_planted_faults(tmp_path):
    assert uncaught(tmp_path, FAULTS) == []
