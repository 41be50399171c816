from math import inf, nan

import numpy as np
import pytest
from mpmath import mp, mpf

from harness.common.errors import UsageError
from oracle import assert_matches_mpmath
from planting import edge_cases
from support import case, checks, reference, verdicts


def clip(x, min=None, max=None):
    x = min if min is not None and x < min else x
    return max if max is not None and x > max else x


def elu(x, alpha):
    return x if x > 0 else alpha * mp.expm1(x)


def softplus(x, beta=1, threshold=None):
    return x if threshold is not None and beta * x > threshold else mp.log1p(mp.exp(beta * x)) / beta


def gelu(x, approximate):
    if abs(x) > 50:  # the tail is below 1e-500, and mpmath's erfc overflows on the largest floats
        return max(x, 0)
    if approximate == "none":
        return x * mp.erfc(-x / mp.sqrt(2)) / 2
    return x * (1 + mp.tanh(mp.sqrt(2 / mp.pi) * (x + mpf("0.044715") * x**3))) / 2


FORMULAS = {
    "relu": lambda x: max(x, 0),
    "relu6": lambda x: clip(x, 0, 6),
    "leaky_relu": lambda x, negative_slope: x if x > 0 else negative_slope * x,
    "elu": elu,
    "selu": lambda x: mpf("1.0507009873554804934193") * elu(x, mpf("1.6732632423543772848170")),
    "celu": lambda x, alpha: max(x, 0) + min(0, alpha * mp.expm1(x / alpha)),
    "hardsigmoid": lambda x: clip(x / 6 + 0.5, 0, 1),
    "hardswish": lambda x: x * clip(x + 3, 0, 6) / 6,
    "hardtanh": lambda x, min_val, max_val: clip(x, min_val, max_val),
    "clip": clip,
    "sigmoid": lambda x: 1 / (1 + mp.exp(-x)),
    "log_sigmoid": lambda x: -softplus(-x),
    "softplus": softplus,
    "tanh": mp.tanh,
    "softsign": lambda x: x / (1 + abs(x)),
    "silu": lambda x: x / (1 + mp.exp(-x)),
    "mish": lambda x: x * mp.tanh(softplus(x)),
    "gelu": gelu,
}

LIMITS = {  # at -inf and inf
    "relu": (0, inf),
    "relu6": (0, 6),
    "leaky_relu": (-inf, inf),
    "elu": (-1, inf),
    "selu": (-1.7580993408473768, inf),
    "celu": (-1, inf),
    "hardsigmoid": (0, 1),
    "hardswish": (0, inf),
    "hardtanh": (-1, 1),
    "clip": (-inf, inf),
    "sigmoid": (0, 1),
    "log_sigmoid": (-inf, 0),
    "softplus": (0, inf),
    "tanh": (-1, 1),
    "softsign": (-1, 1),
    "silu": (0, inf),
    "mish": (0, inf),
    "gelu": (0, inf),
}


@pytest.mark.parametrize("op", FORMULAS)
def test_the_reference_agrees_with_mpmath(op):
    assert sum(assert_matches_mpmath(one, FORMULAS[op]) for one in edge_cases(op, ["float64"])) > 100


@pytest.mark.parametrize("op", FORMULAS)
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_an_infinity_gives_the_limit_and_nan_stays(op, dtype):
    values, _ = reference(case(op, {"x": [-inf, inf, nan]}, dtype=dtype))
    np.testing.assert_allclose(values["y"], [*LIMITS[op], nan], rtol=1e-15)


@pytest.mark.parametrize(
    ("op", "attrs", "cause"),
    [
        ("celu", {"alpha": 0}, "divides by alpha"),
        ("softplus", {"beta": 0}, "divides by beta"),
        ("hardtanh", {"min_val": 2}, "min_val 2.0 is above max_val 1.0"),
    ],
)
def test_invalid_attributes_are_refused_with_their_cause(op, attrs, cause):
    with pytest.raises(UsageError, match=cause):
        reference(case(op, {"x": [1]}, attrs=attrs))


def test_a_nan_bound_makes_all_of_a_clip_nan():
    values, _ = reference(case("clip", {"x": [-1, 3]}, attrs={"min": nan, "max": 1}))
    assert np.isnan(values["y"]).all()


@pytest.mark.parametrize(("target", "got"), [("torch", 1), ("tensorflow", 2)])
def test_crossed_bounds_may_give_either(target, got):
    y = checks(target, case("clip", {"x": [0, 1.5, 3]}, attrs={"min": 2, "max": 1}))["y"]
    assert (y.verdict, y.got) == ("pass", got)


def test_only_a_documented_finite_default_bound_may_clip_an_infinity():
    open_above = case("clip", {"x": [inf]}, attrs={"min": 0}, order=0)
    assert checks("onnxruntime", open_above)["y"].want == np.finfo(np.float32).max
    assert verdicts("onnxruntime", open_above)["y"] == "pass"
    assert verdicts("paddle", open_above)["y"] == "wrong"


def test_onnx_is_held_to_its_own_float32_constants_of_gelu():
    approximate = case("gelu", {"x": [-1, 0.5, 2]}, dtype="float64", attrs={"approximate": "tanh"}, order=0)
    by_onnx, by_torch = (checks(target, approximate)["y"] for target in ("onnxruntime", "torch"))
    assert (by_onnx.verdict, by_torch.verdict) == ("pass", "pass")
