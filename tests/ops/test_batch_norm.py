import numpy as np
import pytest
from mpmath import mp

from layer_checks import failing_checks
from oracle import assert_matches_mpmath
from planting import edge_cases, torch_fault, uncaught
from support import case, normal, reference, verdicts


def batch_norm(x, gamma, beta, running_mean, running_var, training, eps, momentum, fix_gamma):
    y, new_mean, new_var = np.empty_like(x), running_mean.copy(), running_var.copy()
    for channel in range(x.shape[1]):
        values, mean, variance = x[:, channel], running_mean[channel], running_var[channel]
        if training:
            mean = mp.fsum(values.flat) / values.size
            variance = mp.fsum((value - mean) ** 2 for value in values.flat) / values.size
            new_mean[channel] = momentum * running_mean[channel] + (1 - mp.mpf(momentum)) * mean
            new_var[channel] = momentum * running_var[channel] + (1 - mp.mpf(momentum)) * variance
        scale = 1 if fix_gamma or gamma is None else gamma[channel]
        y[:, channel] = (values - mean) / mp.sqrt(variance + eps) * scale + (0 if beta is None else beta[channel])
    return {"y": y, "running_mean": new_mean, "running_var": new_var}


def test_the_reference_agrees_with_mpmath():
    assert sum(assert_matches_mpmath(case, batch_norm) for case in edge_cases("batch_norm", ["float64"])) > 1000


@pytest.mark.parametrize(
    ("x", "eps", "first"),
    [([3.3e7] * 4, 1e-5, 0), ([10000, 10001, 10002, 10003], 1e-3, -1.3411044519645503)],
)
def test_a_large_mean_costs_the_reference_nothing(x, eps, first):
    values, _ = reference(case("batch_norm", {"x": {"shape": [4, 1], "values": x}}, attrs={"eps": eps}))
    assert values["y"][0, 0] == pytest.approx(first, rel=1e-15, abs=0)


@pytest.mark.parametrize(
    ("target", "case_id", "check"),
    [
        ("torch", "torch-5410", "y"),
        ("torch", "edge[float32,structure:large-constant]", "y"),
        ("tensorflow:xla", "tensorflow-118701", "y"),
        ("mxnet", "mxnet-7346", "unchanged"),
        ("mxnet", "edge[float32,attributes:fix_gamma=true]", "unchanged"),
    ],
)
def test_a_public_bug_is_found(target, case_id, check):
    assert failing_checks(target, f"batch_norm/{case_id}")[check] == "wrong"


def test_an_empty_batch_may_keep_the_statistics_or_make_them_nan():
    empty = case("batch_norm", {"x": normal(0, 3, 2, 2)}, order=0)
    assert verdicts("torch", empty)["running_mean"] == "alternative"
    assert verdicts("tensorflow", empty)["running_mean"] == "pass"


@pytest.mark.parametrize("momentum", [-1, 2])
def test_a_momentum_that_extrapolates_may_be_refused(momentum):
    extrapolating = case("batch_norm", {"x": normal(4, 3, 2)}, attrs={"momentum": momentum}, order=0)
    assert verdicts("caffe2", extrapolating) == {"call": "alternative"}


FAULTS = {
    "an unbiased running variance that is not declared": torch_fault(
        "batch_norm",
        "gamma = None if fix_gamma else gamma",
        "y = F.batch_norm(x, running_mean, running_var, gamma, beta, training, 1 - momentum, eps)",
        "return y, running_mean, running_var",
    )
}


def test_the_gate_catches_planted_faults(tmp_path):
    assert uncaught(tmp_path, FAULTS) == []
