from math import inf, nan, pi

import numpy as np
import pytest
from mpmath import mp

from harness.cases.load import load_cases
from oracle import assert_matches_mpmath
from planting import edge_cases, fault, uncaught
from support import case, reference
from wrong_answers import verdicts_on


def _prelu(x, weight):
    slopes = weight.reshape((weight.size,) + (1,) * (x.ndim - 2))
    return np.where(x > 0, x, slopes * x)


def _floor_of_quotient(a, b):
    return mp.floor(a / b)


def _remainder(a, b):
    return a - b * _floor_of_quotient(a, b)


FORMULAS = {
    "add": lambda a, b, alpha: a + alpha * b,
    "subtract": lambda a, b, alpha: a - alpha * b,
    "multiply": lambda a, b: a * b,
    "divide": lambda a, b: a / b,
    # mpmath's exponents have no limit, so a power far outside every dtype's range would take all memory.
    "pow": lambda a, b: a**b if abs(b) < 1e6 else mp.nan,
    "maximum": lambda a, b: max(a, b),
    "minimum": lambda a, b: min(a, b),
    "atan2": lambda a, b: mp.atan2(a, b) if a or b > 0 else mp.nan,  # on the cut, the sign of zero decides
    "hypot": lambda a, b: mp.sqrt(a * a + b * b),
    "logaddexp": lambda a, b: max(a, b) + mp.log1p(mp.exp(-min(abs(a - b), 5000))),
    "where": lambda condition, a, b: a if condition else b,
    "prelu": _prelu,
}

# (a, b, y), from IEEE 754 and the Array API standard
SPECIAL_VALUES = {
    "add": [(inf, -inf, nan), (inf, inf, inf), (-0.0, -0.0, -0.0), (-0.0, 0.0, 0.0), (1, -1, 0.0), (nan, 1, nan)],
    "subtract": [(inf, inf, nan), (-0.0, 0.0, -0.0), (0.0, 0.0, 0.0), (-0.0, -0.0, 0.0), (1, inf, -inf)],
    "multiply": [(inf, 0.0, nan), (-inf, -inf, inf), (-0.0, 2, -0.0), (-0.0, -2, 0.0)],
    "divide": [(0.0, 0.0, nan), (inf, inf, nan), (1, -0.0, -inf), (-1, inf, -0.0), (-inf, -2, inf)],
    "floor_divide": [
        *[(inf, inf, nan), (0.0, 0.0, nan), (inf, 2, inf), (inf, -2, -inf), (1, -0.0, -inf)],
        *[(1, inf, 0.0), (1, -inf, -0.0), (0.0, -2, -0.0), (-1, -2, 0.0), (-7, 2, -4), (1, 0.1, 9)],
    ],
    "remainder": [
        *[(1, 0.0, nan), (inf, 2, nan), (1, inf, 1), (1, -inf, -inf), (-1, inf, inf), (-1, -inf, -1)],
        *[(0.0, -2, -0.0), (-0.0, 2, 0.0), (-6, 3, 0.0), (6, -3, -0.0), (-7, 2, 1)],
    ],
    "pow": [
        *[(nan, 0.0, 1), (1, nan, 1), (-1, inf, 1), (0.5, inf, 0.0), (0.5, -inf, inf), (2, -inf, 0.0), (-2, 0.5, nan)],
        *[(-inf, 3, -inf), (-inf, 0.5, inf), (-inf, -3, -0.0), (-0.0, 3, -0.0), (-0.0, 0.5, 0.0), (-0.0, -3, -inf)],
    ],
    "maximum": [(nan, 1, nan), (1, nan, nan), (inf, nan, nan), (-inf, 1, 1), (inf, inf, inf)],
    "minimum": [(nan, 1, nan), (1, nan, nan), (nan, -inf, nan), (inf, 1, 1), (-inf, 1, -inf)],
    "atan2": [
        *[(0.0, 0.0, 0.0), (-0.0, 0.0, -0.0), (0.0, -0.0, pi), (-0.0, -1, -pi), (1, -0.0, pi / 2)],
        *[(-1, inf, -0.0), (1, -inf, pi), (inf, inf, pi / 4), (-inf, -inf, -3 * pi / 4), (nan, inf, nan)],
    ],
    "hypot": [(inf, nan, inf), (nan, -inf, inf), (nan, 1, nan), (-3, 0.0, 3), (-0.0, -0.0, 0.0)],
    "logaddexp": [(inf, inf, inf), (inf, -inf, inf), (-inf, -inf, -inf), (-inf, 2, 2), (nan, inf, nan)],
}

FAULTS = {
    "alpha ignored": fault("add", "a + b"),
    "0 - 0 with the wrong sign": fault("subtract", "-torch.sub(alpha * b, a)"),
    "a product in float32": fault("multiply", "(a.float() * b.float()).to(torch.result_type(a, b))"),
    "a guarded divisor": fault("divide", "a / (b + 1e-30)"),
    "a truncated quotient": fault("floor_divide", "torch.div(a, b, rounding_mode='trunc')"),
    "a remainder from the rounded quotient": fault("remainder", "a - b * torch.floor(a / b)"),
    "a power through the logarithm": fault("pow", "torch.exp(b * torch.log(a))"),
    "NaN skipped": fault("maximum", "torch.fmax(a, b)"),
    "the whole gradient to both of a tie": fault(
        "minimum", "with_gradient(torch.minimum(a, b), a * (a <= b) + b * (b <= a))"
    ),
    "the sign of zero ignored on the cut": fault("atan2", "torch.atan2(a + 0.0, b)"),
    "unscaled squares": fault("hypot", "with_gradient(torch.sqrt(a * a + b * b), torch.hypot(a, b))"),
    "unshifted exponentials": fault("logaddexp", "torch.log(a.exp() + b.exp())"),
    "a selection by arithmetic": fault("where", "a * condition + b * ~condition"),
    "the weight's gradient off by 0.1%": fault("prelu", "F.prelu(x, with_gradient(weight, 1.001 * weight))"),
}


@pytest.mark.parametrize("op", FORMULAS)
def test_the_reference_agrees_with_mpmath(op):
    assert sum(assert_matches_mpmath(case, FORMULAS[op]) for case in edge_cases(op, ["float64"])) > 80


@pytest.mark.parametrize(("op", "formula"), [("floor_divide", _floor_of_quotient), ("remainder", _remainder)])
def test_values_that_jump_agree_with_mpmath(op, formula):
    # Forward only: a difference quotient across a jump is no derivative.
    calls = [edge.call() for edge in edge_cases(op, ["float64"])]
    inputs = [{name: tensor.values.tolist() for name, tensor in call.inputs.items()} for call in calls]
    loaded = [load_cases([case(op, values, dtype="float64", order=0)])[0] for values in inputs]
    assert sum(assert_matches_mpmath(one, formula) for one in loaded) > 100


def test_the_slopes_of_a_remainder_between_its_jumps_agree_with_mpmath():
    inputs = {"a": {"shape": [20], "random": "normal", "std": 30}, "b": {"shape": [20], "random": "normal"}}
    (loaded,) = load_cases([case("remainder", inputs, dtype="float64")])
    assert assert_matches_mpmath(loaded, _remainder) == 60


@pytest.mark.parametrize("op", SPECIAL_VALUES)
def test_special_values_are_the_standards(op):
    a, b, y = map(list, zip(*SPECIAL_VALUES[op], strict=True))
    values, _ = reference(case(op, {"a": a, "b": b}, dtype="float64"))
    assert [str(value) for value in values["y"]] == [str(float(value)) for value in y]


def test_a_constant_and_a_linear_power_are_smooth_at_zero():
    seeds = {"upstream": 1, "directions": {"a": 1}, "order": 2, "grad": ["a"]}
    values, _ = reference(case("pow", {"a": [0, 0, 0], "b": [0, 1, 2]}, **seeds))
    assert values["grad:a"].tolist() == [0, 1, 0]
    assert values["grad2:a"].tolist() == [0, 0, 2]


def test_a_remainder_is_exact_where_the_quotient_overflows():
    values, _ = reference(case("remainder", {"a": 3e38, "b": 0.375}))
    assert values["y"] == 0.125


@pytest.mark.parametrize(
    ("a", "b", "valid", "invalid"),
    [(1, 0.1, [9, 10], [8, 9.5]), (inf, 2, [inf, nan], [0]), (1, -inf, [-0.0, -1], [0.0, nan]), (7, 2, [3], [4])],
)
def test_floor_divide_has_the_standards_leeway_and_no_more(a, b, valid, invalid):
    written = case("floor_divide", {"a": a, "b": b}, dtype="float64", order=0)
    assert all(verdicts_on(written, y=y) == {"pass"} for y in valid)
    assert all(verdicts_on(written, y=y) != {"pass"} for y in invalid)


@pytest.mark.parametrize("op", ["maximum", "minimum"])
@pytest.mark.parametrize(
    ("to_a", "to_b", "valid"),
    [(2, 0, True), (0, 2, True), (0.5, 1.5, True), (2, 2, False), (0, 0, False), (3, -1, False)],
)
def test_the_shares_of_a_tie_sum_to_one(op, to_a, to_b, valid):
    written = case(op, {"a": 1, "b": 1}, upstream=2)
    assert (verdicts_on(written, grad_a=to_a, grad_b=to_b) == {"pass"}) == valid


def test_the_gate_catches_planted_faults(tmp_path):
    assert uncaught(tmp_path, FAULTS) == []
