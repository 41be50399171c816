"""Sparse input, fix_gamma, one-element features and NaN, on the real frameworks."""

import math

import pytest

from samples import ordinary_batch_norms
from support import MAIN_FOUR, case, checks, planted, rows, verdicts

NAN = math.nan
SPARSE_X = {"values": [[1, 2, 3], [0, 0, 0], [4, 6, 9]], "storage": "row_sparse"}


def batch_norm(x, attrs=None, **inputs):
    return case("batch_norm", {"x": x, "gamma": [2, 3, 4], "beta": [1, 0, -1], **inputs}, attrs=attrs or {})


@pytest.mark.parametrize("target", MAIN_FOUR)
def test_elu_keeps_nan(target):
    assert verdicts(target, case("elu", {"x": [-1, NAN, 2]})) == {"y": "pass", "grad:x": "pass", "unchanged": "pass"}


def test_paddles_relu_swallows_nan():
    y = checks("paddle", case("relu", {"x": [1, NAN]}))["y"]
    assert (y.verdict, y.index, y.got, y.version) == ("wrong", "[1]", 0, "3.3.1")
    assert math.isnan(y.want)


def test_paddles_elu_gradient_cancels_in_the_tail():
    tail = case("elu", {"x": [-40]}, dtype="float64", upstream=1)
    gradient = checks("paddle", tail)["grad:x"]
    assert (gradient.verdict, gradient.got) == ("imprecise", 0)
    assert gradient.want == pytest.approx(4.248354255291589e-18, rel=1e-15, abs=0)
    assert verdicts("torch", tail)["grad:x"] == "pass"


@pytest.mark.parametrize("target", ["tensorflow", "mxnet"])
def test_one_element_gives_beta(target):
    found = verdicts(target, batch_norm([[5, 6, 7]]))
    assert {found[check] for check in ("y", "running_mean", "running_var", "grad:x", "grad:gamma")} == {"pass"}


def test_one_element_may_be_refused():
    row = checks("torch", batch_norm([[5, 6, 7]]))["call"]
    assert (row.verdict, row.alternative) == ("alternative", "refuses_one_element")


def test_one_element_must_not_pass_through():
    row = checks("paddle", batch_norm([[5, 6, 7]]))["y"]
    assert row.verdict == "wrong" and row.got in (5, 6, 7)


def test_mxnet_overwrites_gamma():
    found = checks("mxnet", batch_norm({"shape": [4, 3], "random": "normal"}, {"fix_gamma": True}))
    assert (found["unchanged"].verdict, found["unchanged"].got) == ("wrong", 1)
    assert "gamma" in found["unchanged"].message
    assert found["y"].verdict == found["grad:gamma"].verdict == "pass"


def test_mxnet_refuses_sparse_input_with_fix_gamma():
    refusal = checks("mxnet", batch_norm(SPARSE_X, {"fix_gamma": True}))["call"]
    assert refusal.verdict == "alternative" and "fix_gamma=True is not supported" in refusal.message
    assert verdicts("mxnet", batch_norm(SPARSE_X))["y"] == "pass"


@pytest.mark.parametrize(("target", "verdict"), [("mxnet@1.3.0", "wrong"), ("mxnet", "pass")])
def test_mxnets_update_of_sparse_running_statistics(target, verdict):
    statistics = {name: {"values": [1, 0, 2], "storage": "row_sparse"} for name in ("running_mean", "running_var")}
    found = verdicts(target, batch_norm({"shape": [4, 3], "random": "normal", "mean": 3}, **statistics))
    assert (found["y"], found["running_mean"], found["running_var"]) == ("pass", verdict, verdict)


def test_paddles_sparse_batch_norm_follows_its_declared_convention():
    found = checks("paddle", batch_norm(SPARSE_X))
    assert (found["y"].api, found["y"].verdict, found["grad:x"].verdict) == (
        "paddle.sparse.nn.BatchNorm",
        "pass",
        "pass",
    )


@pytest.mark.parametrize(
    ("target", "seen", "expected"),
    [
        ("mxnet", "type(x).__name__", {"csr": "CSRNDArray", "row_sparse": "RowSparseNDArray"}),
        ("torch", "x.layout, x.sparse_dim()", {"coo": "sparse_coo, 2", "csr": "sparse_csr", "row_sparse": "coo, 1"}),
        ("paddle", "x.is_sparse_coo(), x.is_sparse_csr()", {"coo": "True, False", "csr": "False, True"}),
    ],
)
def test_sparse_input_arrives_as_the_frameworks_sparse_type(tmp_path, target, seen, expected):
    spy = f"@bind('relu', 'spy', storages={list(expected)})\ndef relu(x):\n    raise ValueError({seen})"
    with planted(tmp_path, target, spy) as lane:
        for storage, description in expected.items():
            assert description in checks(lane, case("relu", {"x": SPARSE_X | {"storage": storage}}))["call"].message


@pytest.mark.parametrize("target", MAIN_FOUR)
def test_no_false_alarm_in_a_thousand_ordinary_batch_norms(target):
    found = [row for row in rows(target, *ordinary_batch_norms(1000)) if row.check != "saved"]
    assert len(found) == 7000
    assert [(row.case, row.check, row.verdict) for row in found if row.verdict != "pass"] == []
