from math import inf, nan

import numpy as np
import pytest
from mpmath import mp, mpf

from layer_checks import compared_with_mpmath, failing_checks
from planting import torch_fault, uncaught
from support import case, normal, reference, verdicts

sqrt = np.frompyfunc(mp.sqrt, 1, 1)


def mean(x, axis):
    return x.sum(axis, keepdims=True) / mpf(int(np.prod(np.take(x.shape, axis))))


def standardize(x, axis, eps):
    centred = x - mean(x, axis)
    return centred / sqrt(mean(centred**2, axis) + eps)


def affine(x, gamma, beta, axis):
    shape = [length if at in np.mod(axis, x.ndim).ravel() else 1 for at, length in enumerate(x.shape)]
    return x * (1 if gamma is None else gamma.reshape(shape)) + (0 if beta is None else beta.reshape(shape))


def layer_norm(x, gamma, beta, axis, eps):
    return affine(standardize(x, axis, eps), gamma, beta, axis)


def rms_norm(x, gamma, axis, eps):
    return affine(x / sqrt(mean(x**2, axis) + (2.0**-52 if eps is None else eps)), gamma, None, axis)


def group_norm(x, gamma, beta, num_groups, eps):
    groups = [standardize(group, tuple(range(1, x.ndim)), eps) for group in np.split(x, num_groups, axis=1)]
    return affine(np.concatenate(groups, axis=1), gamma, beta, 1)


def instance_norm(x, gamma, beta, eps):
    return affine(standardize(x, tuple(range(2, x.ndim)), eps), gamma, beta, 1)


def l2_normalize(x, axis, eps):
    return x / np.maximum(sqrt((x**2).sum(axis, keepdims=True)), mpf(eps))


@pytest.mark.parametrize(
    ("formula", "inputs", "attrs"),
    [
        (layer_norm, {"x": normal(2, 3), "gamma": normal(3), "beta": normal(3)}, {}),
        (layer_norm, {"x": normal(2, 2, 3), "gamma": normal(2, 3)}, {"axis": [0, 2]}),
        (rms_norm, {"x": normal(2, 3), "gamma": normal(3)}, {}),
        (group_norm, {"x": normal(1, 4, 3), "gamma": normal(4), "beta": normal(4)}, {"num_groups": 2}),
        (instance_norm, {"x": normal(2, 2, 3), "gamma": normal(2), "beta": normal(2)}, {}),
        (l2_normalize, {"x": normal(2, 3)}, {}),
    ],
)
def test_the_reference_agrees_with_mpmath(formula, inputs, attrs):
    assert compared_with_mpmath(formula.__name__, formula, inputs, attrs=attrs) > 150


@pytest.mark.parametrize(
    ("op", "x", "y"),
    [
        ("layer_norm", [[1, nan], [0, 2]], [[nan, nan], [-1, 1]]),
        ("layer_norm", [[1, inf], [0, 2]], [[nan, nan], [-1, 1]]),
        ("layer_norm", [[1e300, -1e300]], [[1, -1]]),
        ("instance_norm", [[[1, -inf], [0, 2]]], [[[nan, nan], [-1, 1]]]),
        ("rms_norm", [[1, nan], [1, inf], [-2, 2]], [[nan, nan], [0, nan], [-1, 1]]),
        ("l2_normalize", [[1, nan], [1, inf], [3e-300, 4e-300]], [[nan, nan], [0, nan], [0.6, 0.8]]),
    ],
)
def test_special_values_stay_in_their_own_group(op, x, y):
    values, _ = reference(case(op, {"x": x}, dtype="float64", attrs={"eps": 0}, order=0))
    np.testing.assert_allclose(values["y"], y, rtol=1e-15)


def test_an_empty_batch_gives_zero_gradients():
    values, _ = reference(case("instance_norm", {"x": normal(0, 2, 3), "gamma": [1, 1], "beta": [0, 0]}))
    assert values["y"].shape == (0, 2, 3)
    assert values["grad:gamma"].tolist() == values["grad:beta"].tolist() == [0, 0]


@pytest.mark.parametrize("case_id", ["instance_norm/mxnet-18933", "instance_norm/edge[float32,degenerate:4-to-0]"])
def test_mxnet_dying_of_an_empty_batch_is_found(case_id):
    assert failing_checks("mxnet", case_id) == {"call": "crash"}


def test_mxnet_is_held_to_its_own_eps_under_the_root():
    found = verdicts("mxnet", case("l2_normalize", {"x": [[0.25, 0.5]]}, attrs={"eps": 0.5}))
    assert set(found.values()) == {"pass"}


def test_a_folded_infinite_gamma_is_wrong():
    inputs = {"x": normal(2, 2, 9) | {"mean": 1}, "gamma": [inf, 1], "beta": [0, 0]}
    assert verdicts("torch", case("instance_norm", inputs, order=0))["y"] == "wrong"


FAULTS = {
    "layer_norm with a one-pass variance": torch_fault(
        "layer_norm",
        "mean = x.mean(axis, True)",
        "y = (x - mean) * ((x * x).mean(axis, True) - mean * mean + eps).rsqrt()",
        "return y if beta is None or gamma is None else y * gamma + beta",
    ),
    "layer_norm with gamma's gradient 0.1% off": torch_fault(
        "layer_norm", "return F.layer_norm(x, x.shape[-1:], gamma + (gamma - gamma.detach()) / 1000, beta, eps)"
    ),
    "rms_norm with eps outside the root": torch_fault(
        "rms_norm", "return x / (x.square().mean(axis, True).sqrt() + eps) * gamma"
    ),
    "group_norm that ignores eps": torch_fault("group_norm", "return F.group_norm(x, num_groups, gamma, beta)"),
    "instance_norm that reads strided input as contiguous": torch_fault(
        "instance_norm",
        "x = x.as_strided(x.shape, torch.empty(x.shape).stride())",
        "return F.instance_norm(x, weight=gamma, bias=beta, eps=eps)",
    ),
    "l2_normalize with eps added to the norm": torch_fault("l2_normalize", "return x / (x.norm(2, axis, True) + eps)"),
}


def test_the_gate_catches_planted_faults(tmp_path):
    assert uncaught(tmp_path, FAULTS) == []


@pytest.mark.parametrize("op", ["batch_norm", "layer_norm", "rms_norm", "group_norm"])
def test_onnx_runtime_is_held_to_the_float32_attributes_of_its_model(op):
    attrs = {"eps": 0.001} | ({"num_groups": 2} if op == "group_norm" else {})
    near_eps = case(op, {"x": normal(3, 4, 5) | {"std": 0.03}}, dtype="float64", attrs=attrs, order=0)
    assert set(verdicts("onnxruntime", near_eps).values()) == {"pass"}
