from math import inf, nan, pi

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mpmath import mp, mpf

from harness.cases.load import load_cases
from harness.judge.checker import Checker
from harness.protocol.calls import TensorData
from oracle import assert_matches_mpmath
from planting import edge_cases
from support import case, checks, correctly_rounded, reference, verdicts


def erfc(x):
    return mp.erfc(x) if abs(x) < 50 else 1 - mp.sign(x)  # mpmath's overflows on the largest floats


SAME_NAME = "sign sqrt exp expm1 log log1p log10 sin cos tan asin acos atan sinh cosh asinh acosh atanh floor ceil"
FORMULAS = {name: lambda x, name=name: getattr(mp, name)(x) for name in SAME_NAME.split()} | {
    "abs": lambda x: abs(x),
    "negative": lambda x: -x,
    "square": lambda x: x * x,
    "reciprocal": lambda x: 1 / x,
    "rsqrt": lambda x: 1 / mp.sqrt(x),
    "log2": lambda x: mp.log(x, 2),
    "erf": lambda x: 1 - erfc(x),
    "erfc": erfc,
    "lgamma": lambda x: mp.loggamma(x).real,
    "round": lambda x, decimals: mp.nint(x * mpf(10) ** decimals) / mpf(10) ** decimals,
}

# From IEEE 754, the Array API standard and, for the last three, Annex F of C.
SPECIAL_INPUTS = (-inf, -1, -0.0, 0.0, 1, inf)
_ = None  # an ordinary number
SPECIAL_VALUES = {
    "abs": (inf, 1, 0.0, 0.0, 1, inf),
    "negative": (inf, 1, 0.0, -0.0, -1, -inf),
    "sign": (-1, -1, 0, 0, 1, 1),
    "square": (inf, 1, 0.0, 0.0, 1, inf),
    "reciprocal": (-0.0, -1, -inf, inf, 1, 0.0),
    "sqrt": (nan, nan, -0.0, 0.0, 1, inf),
    "rsqrt": (nan, nan, -inf, inf, 1, 0.0),
    "exp": (0.0, _, 1, 1, _, inf),
    "expm1": (-1, _, -0.0, 0.0, _, inf),
    "log": (nan, nan, -inf, -inf, 0.0, inf),
    "log1p": (nan, -inf, -0.0, 0.0, _, inf),
    "log2": (nan, nan, -inf, -inf, 0.0, inf),
    "log10": (nan, nan, -inf, -inf, 0.0, inf),
    "sin": (nan, _, -0.0, 0.0, _, nan),
    "cos": (nan, _, 1, 1, _, nan),
    "tan": (nan, _, -0.0, 0.0, _, nan),
    "asin": (nan, -pi / 2, -0.0, 0.0, pi / 2, nan),
    "acos": (nan, pi, pi / 2, pi / 2, 0.0, nan),
    "atan": (-pi / 2, -pi / 4, -0.0, 0.0, pi / 4, pi / 2),
    "sinh": (-inf, _, -0.0, 0.0, _, inf),
    "cosh": (inf, _, 1, 1, _, inf),
    "asinh": (-inf, _, -0.0, 0.0, _, inf),
    "acosh": (nan, nan, nan, nan, 0.0, inf),
    "atanh": (nan, -inf, -0.0, 0.0, inf, nan),
    "floor": (-inf, -1, -0.0, 0.0, 1, inf),
    "ceil": (-inf, -1, -0.0, 0.0, 1, inf),
    "round": (-inf, -1, -0.0, 0.0, 1, inf),
    "erf": (-1, _, 0, 0, _, 1),
    "erfc": (2, _, 1, 1, _, 0),
    "lgamma": (inf, inf, inf, inf, 0, inf),
}


def verdict_of(one_case, check, values):
    """The verdict on a kernel that returns these values, and is perfect otherwise."""
    (loaded,) = load_cases([one_case])
    checker = Checker(loaded.op, loaded.call())
    reply = correctly_rounded(checker)
    reply.outputs[check] = TensorData(np.array(values, loaded.dtype), loaded.dtype)
    return checker.judge(reply).rows[check].verdict


@pytest.mark.parametrize("op", FORMULAS)
def test_the_reference_agrees_with_mpmath(op):
    assert sum(assert_matches_mpmath(one, FORMULAS[op]) for one in edge_cases(op, ["float64"])) > 100


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(-170, 0), st.floats(1e-9, 0.5), st.sampled_from([-1, 1]))
def test_lgamma_is_right_between_its_poles(pole, distance, side):
    (near,) = load_cases([case("lgamma", {"x": [pole + side * distance]}, dtype="float64", order=2)])
    assert assert_matches_mpmath(near, FORMULAS["lgamma"]) == 3


@pytest.mark.parametrize("op", FORMULAS)
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_special_values_are_those_of_the_standards(op, dtype):
    values, _ = reference(case(op, {"x": [*SPECIAL_INPUTS, nan]}, dtype=dtype))
    for got, want in zip(values["y"], [*SPECIAL_VALUES[op], nan], strict=True):
        if want is not None:
            # As text, a float zero keeps its sign.
            assert str(got) == str(want) if isinstance(want, float) else got == want


@pytest.mark.parametrize("zero", [1, 2])
def test_lgamma_keeps_its_digits_beside_its_zeros(zero):
    (near,) = load_cases([case("lgamma", {"x": [zero - 1e-9, zero + 1e-13]}, dtype="float64", order=0)])
    assert assert_matches_mpmath(near, FORMULAS["lgamma"]) == 2


@pytest.mark.parametrize(("op", "x", "y"), [("acos", 1, 0), ("acosh", 1, 0), ("asin", -1, -pi / 2)])
def test_the_end_of_a_domain_does_not_loosen_the_bound(op, x, y):
    assert verdict_of(case(op, {"x": [x]}), "y", [y + 1e-5]) == "imprecise"


@pytest.mark.parametrize(("x", "verdict"), [(89, "pass"), (88, "wrong")])
def test_a_gradient_may_overflow_only_where_the_derivative_does(x, verdict):
    assert verdict_of(case("exp", {"x": [x]}, upstream=[0.25]), "grad:x", [inf]) == verdict


@pytest.mark.parametrize(
    ("x", "y", "verdict"), [(0.35, 0.3, "pass"), (0.35, 0.4, "pass"), (0.34, 0.4, "wrong"), (0.35, 0.35, "wrong")]
)
def test_only_a_near_tie_among_decimals_may_round_either_way(x, y, verdict):
    assert verdict_of(case("round", {"x": [x]}, attrs={"decimals": 1}), "y", [y]) == verdict


@pytest.mark.parametrize(("target", "want"), [("torch", 2), ("mxnet", 3)])
def test_a_tie_rounds_to_even_unless_the_framework_documents_otherwise(target, want):
    y = checks(target, case("round", {"x": [2.5]}))["y"]
    assert (y.verdict, y.want) == ("pass", want)


@pytest.mark.parametrize(("target", "op"), [("torch", "abs"), ("mxnet", "negative")])
def test_a_constant_gradient_has_a_zero_second_derivative(target, op):
    assert verdicts(target, case(op, {"x": [-1, 2]}, order=2))["grad2:x"] == "pass"


def test_a_missing_second_derivative_leaves_the_first_one_judged():
    found = verdicts("paddle", case("tan", {"x": [-1, 2]}, order=2))
    assert (found["grad:x"], found["grad2:x"]) == ("pass", "unsupported")
