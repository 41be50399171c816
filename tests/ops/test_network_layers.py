"""Windows in one and three dimensions, recurrent layers, samplers, distances, quantisers and optimisers."""

import re
from math import inf, nan

import numpy as np
import pytest

import network_formulas
import window_formulas
from harness.cases.load import load_cases
from harness.judge.checker import Checker
from harness.protocol.calls import TensorData
from oracle import assert_matches_mpmath
from planting import fault, uncaught
from support import case, correctly_rounded, normal, planted, reference, verdicts


def uniform(*shape, low=0.1, high=0.9):
    return {"shape": list(shape), "random": "uniform", "low": low, "high": high}


def recurrent(gates, *states):
    weights = {"weight_ih": normal(2 * gates, 3), "weight_hh": normal(2 * gates, 2)}
    biases = {"bias_ih": normal(2 * gates), "bias_hh": normal(2 * gates)}
    return {"x": normal(3, 1, 3), **weights, **biases, **dict.fromkeys(states, normal(1, 2))}


LINE, VOLUME = {"x": normal(1, 2, 6)}, {"x": normal(1, 1, 2, 3, 4)}
PARAMETER = {"x": normal(3), "grad": normal(3)}
MOMENTS = PARAMETER | {"exp_avg": normal(3), "exp_avg_sq": uniform(3)}
LABELS = {"x": normal(3, 2, 3), "target": [[1, 1], [2, 1]], "input_lengths": [3, 2], "target_lengths": [2, 1]}
SMALL = [
    (
        "conv_transpose1d",
        LINE | {"weight": normal(2, 1, 3), "bias": normal(2)},
        {"groups": 2, "stride": 2, "padding": 1},
    ),
    ("conv_transpose3d", VOLUME | {"weight": normal(1, 1, 2, 1, 2)}, {"stride": [2, 1, 1], "dilation": [1, 1, 2]}),
    ("max_pool1d", LINE, {"kernel_size": 2, "dilation": 2, "ceil_mode": True}),
    ("max_pool3d", VOLUME, {"kernel_size": [1, 2, 3], "stride": 1, "padding": [0, 1, 1]}),
    ("avg_pool1d", LINE, {"kernel_size": 3, "stride": 2, "padding": 1, "ceil_mode": True}),
    ("avg_pool3d", VOLUME, {"kernel_size": [1, 2, 3], "padding": [0, 1, 1], "count_include_pad": False}),
    ("adaptive_avg_pool1d", LINE, {"output_size": 4}),
    ("adaptive_avg_pool3d", VOLUME, {"output_size": [3, 2, 3]}),
    ("adaptive_max_pool2d", {"x": normal(1, 1, 3, 5)}, {"output_size": [2, 3]}),
    ("cosine_similarity", {"a": normal(2, 3), "b": normal(1, 3)}, {}),
    ("cosine_similarity", {"a": normal(2, 3, std=0.01), "b": normal(2, 3)}, {"eps": 0.1, "axis": 0}),
    *(("cdist", {"a": normal(2, 2, 3), "b": normal(2, 3)}, {"p": p}) for p in (0.5, 1, 2, 3, inf)),
    ("weight_norm", {"v": normal(2, 3, 2), "g": normal(1, 3, 1)}, {"axis": -2}),
    ("weight_norm", {"v": normal(2, 3), "g": 2}, {"axis": None}),
    *(("local_response_norm", {"x": normal(1, 5, 2)}, {"size": size, "alpha": 0.5}) for size in (3, 4, 20)),
    *(("smooth_l1_loss", {"x": normal(6), "target": normal(6)}, {"beta": beta}) for beta in (0, 1.5)),
    ("binary_cross_entropy", {"x": uniform(2, 3), "target": uniform(2, 3), "weight": uniform(3)}, {}),
    ("ctc_loss", LABELS, {}),
    ("ctc_loss", LABELS | {"target_lengths": [1, 0]}, {"blank": 2, "reduction": "none"}),
    ("ctc_loss", LABELS | {"input_lengths": [2, 3]}, {"zero_infinity": True, "reduction": "sum"}),
    ("lstm", recurrent(4, "h0", "c0"), {}),
    ("gru", recurrent(3, "h0"), {}),
    ("sgd_step", PARAMETER | {"momentum_buffer": normal(3)}, {"momentum": 0.9, "nesterov": True, "weight_decay": 0.1}),
    ("sgd_step", PARAMETER | {"momentum_buffer": normal(3)}, {"momentum": 0.9, "dampening": 0.2, "maximize": True}),
    *((op, MOMENTS, {"step": 3, "lr": 0.5, "weight_decay": 0.1, "eps": 0.01}) for op in ("adam_step", "adamw_step")),
    ("grid_sample", VOLUME | {"grid": uniform(1, 1, 1, 3, 3, low=-1.2, high=1.2)}, {}),
    *(
        (
            "grid_sample",
            {"x": normal(1, 1, 3, 4), "grid": uniform(1, 1, 4, 2, low=-1.8, high=1.8)},
            {"mode": mode, "padding_mode": padding, "align_corners": corners},
        )
        for mode in ("bilinear", "nearest", "bicubic")
        for padding, corners in (("zeros", False), ("border", True), ("reflection", False), ("reflection", True))
    ),
]


@pytest.mark.parametrize(("op", "inputs", "attrs"), SMALL)
def test_the_reference_agrees_with_mpmath(op, inputs, attrs):
    formula = getattr(network_formulas, op, None) or getattr(window_formulas, re.sub(r"\dd$", "", op))
    order = 0 if op in ("lstm", "gru") else 2  # the oracle differentiates y alone
    (one,) = load_cases([case(op, inputs, attrs=attrs, dtype="float64", order=order)])
    assert assert_matches_mpmath(one, formula) > 1


EXACT = [
    ("quantize", {"x": [0.25, 0.75, -0.25, 1e30, -inf], "scale": 0.5, "zero_point": 3}, {}, [3, 5, 3, 127, -128]),
    (
        "quantize",
        {"x": [[4, -4]] * 2, "scale": [1, 2], "zero_point": [0, 9]},
        {"axis": 0, "dtype": "uint8"},
        [4, 0, 11, 7],
    ),
    ("dequantize", {"x": {"values": [-128, 127], "dtype": "int8"}, "scale": 0.5, "zero_point": 100}, {}, [-114, 13.5]),
    (
        "binary_cross_entropy",
        {"x": [0, 1, 0, 1, 2], "target": [0, 1, 1, 0, 1]},
        {"reduction": "none"},
        [0, 0, 100, 100, nan],
    ),
    ("ctc_loss", LABELS | {"input_lengths": [2, 0]}, {"reduction": "none"}, [inf, inf]),
    ("softplus", {"x": [0, 1.5]}, {"beta": 2, "threshold": 2}, [np.log(2) / 2, 1.5]),
    ("conv1d", {"x": [[1, 2, 3]], "weight": [[[1, 10]]], "bias": [100]}, {}, [121, 132]),
    ("avg_pool2d", {"x": [[[1, 2], [3, 6]]]}, {"kernel_size": 2}, [3]),
]


@pytest.mark.parametrize(("op", "inputs", "attrs", "y"), EXACT)
def test_values_that_are_fixed_by_definition(op, inputs, attrs, y):
    np.testing.assert_allclose(reference(case(op, inputs, attrs=attrs))[0]["y"].ravel(), y, rtol=1e-7)


@pytest.mark.parametrize(("index", "verdict"), [(1, "pass"), (2, "pass"), (0, "wrong"), (3, "wrong")])
def test_any_tied_element_of_the_window_may_be_named(index, verdict):
    attrs = {"kernel_size": 3, "return_indices": True}
    (one,) = load_cases([case("max_pool1d", {"x": [[[1, 5, 5, 5]]]}, attrs=attrs, order=0)])
    checker = Checker(one.op, one.call())
    reply = correctly_rounded(checker)
    reply.outputs["indices"] = TensorData(np.array([[[index]]]), "int64")
    assert checker.judge(reply).rows["indices"].verdict == verdict


def test_a_binding_need_not_name_an_option_that_its_kernel_lacks(tmp_path):
    source = """
    import mxnet as mx

    @bind("softplus", "mine")
    def softplus(x, beta):
        return mx.nd.Activation(x, act_type="softrelu")
    """
    with planted(tmp_path, "mxnet", source) as lane:
        assert set(verdicts(lane, case("softplus", {"x": [1, 3]})).values()) == {"pass"}
        assert verdicts(lane, case("softplus", {"x": [1, 3]}, attrs={"threshold": 2})) == {"call": "unsupported"}


PRELUDE = """
from harness.worker.adapters.torch import further_layers, optimizers

def shifted(pooled, return_indices):
    return (pooled[0], (pooled[1] - 1).clamp(min=0)) if return_indices else pooled
"""
FAULTS = {
    "indices are one off": (
        "max_pool3d",
        "shifted(F.max_pool3d(x, kernel_size, stride, padding, dilation, ceil_mode, return_indices), return_indices)",
    ),
    "the padding is always counted": (
        "avg_pool1d",
        "F.avg_pool1d(x, kernel_size, stride or kernel_size, padding, ceil_mode)",
    ),
    "an even window leans forward": (
        "local_response_norm",
        "F.local_response_norm(x.flip(1), size, alpha, beta, k).flip(1)",
    ),
    "eps is added to the norms": (
        "cosine_similarity",
        "(a * b).sum(axis) / (a.norm(dim=axis) * b.norm(dim=axis) + eps)",
    ),
    "the target's length does not divide the mean": (
        "ctc_loss",
        "F.ctc_loss(x.log_softmax(-1), target, input_lengths, target_lengths, blank, "
        "reduction.replace('mean', 'sum'), zero_infinity) / (3 if reduction == 'mean' else 1)",
    ),
    "reflection is border": (
        "grid_sample",
        "F.grid_sample(x, grid, mode, padding_mode.replace('reflection', 'border'), align_corners)",
    ),
    "the first cell state gets no gradient": (
        "lstm",
        "further_layers.lstm(**locals() | {'c0': c0.detach()})",
    ),
    "steps count from 0": ("adam_step", "optimizers.adam_step(**locals() | {'step': step + 1})"),
    "the decay is coupled": ("adamw_step", "optimizers.adam_step(**locals())"),
    "quotients are truncated": ("quantize", "(x / scale + zero_point).clamp(-128, 127).to(getattr(torch, dtype))"),
}


def test_the_gate_catches_planted_faults(tmp_path):
    assert uncaught(tmp_path, {name: fault(op, call, PRELUDE) for name, (op, call) in FAULTS.items()}) == []
