"""A batch norm written out in torch passes, and each small fault put into it is caught."""

import pytest

from support import case, planted, rows

BINDING = """
import torch

FAULTS = {FAULTS}

@bind("batch_norm", "planted")
def batch_norm(x, gamma, beta, running_mean, running_var, training, eps, momentum, fix_gamma):
    fault = FAULTS[len(gamma) - 2]  # the number of channels picks it
    axes = (0, 2, 3)
    if fault == "swallowed NaN":
        x = torch.nan_to_num(x)
    if fault == "gradient off by 0.01%":
        gamma = gamma.detach() + (gamma - gamma.detach()) * 1.0001
    mean = x.mean(axes, keepdim=True)
    variance = used = ((x - mean) ** 2).mean(axes, keepdim=True)
    if fault == "one-pass variance":
        used = (x * x).mean(axes, keepdim=True) - mean * mean
    if fault == "unbiased variance":
        used = x.var(axes, keepdim=True)
    y = (x - mean) / (used + eps * (2 if fault == "eps doubled" else 1)).sqrt()
    pairs = (running_mean, mean), (running_var, variance)
    updated = [momentum * old + (1 - momentum) * new.flatten() for old, new in pairs]
    return (y * gamma[:, None, None] + beta[:, None, None], *updated)
"""

FAULTS = {
    "none": ({}, None),
    "eps doubled": ({"std": 0.5}, "y"),
    "unbiased variance": ({}, "y"),
    "one-pass variance": ({"mean": 100}, "y"),
    "gradient off by 0.01%": ({}, "grad:gamma"),
    "swallowed NaN": ({"set": [{"at": [1, 0, 1, 1], "value": "nan"}]}, "y"),
}


@pytest.fixture(scope="module")
def lane(tmp_path_factory):
    with planted(tmp_path_factory.mktemp("planted"), "torch", BINDING.replace("{FAULTS}", repr(list(FAULTS)))) as lane:
        yield lane


def failing(lane, fault, data):
    """The failing checks for each of ten seeds."""
    channels = 2 + list(FAULTS).index(fault)
    vector, x = {"shape": [channels], "random": "normal"}, {"shape": [4, channels, 5, 5], "random": "normal", **data}
    seeds = case("batch_norm", {"x": x, "gamma": vector, "beta": vector}, matrix={"seed": list(range(10))})
    found = {}
    for row in rows(lane, seeds):
        found.setdefault(row.case, set()).update([row.check] * (row.verdict != "pass" and row.check != "saved"))
    return list(found.values())


@pytest.mark.parametrize("fault", list(FAULTS)[1:])
def test_the_fault_is_caught_on_every_seed(lane, fault):
    data, check = FAULTS[fault]
    assert failing(lane, "none", data) == [set()] * 10
    assert [check in checks for checks in failing(lane, fault, data)] == [True] * 10
