"""The special functions, and the other element-wise ones of a maths library, against mpmath and tables."""

from math import inf, nan

import numpy as np
import pytest
from mpmath import mp, mpf

from harness.cases.load import load_cases
from harness.judge.checker import Checker
from harness.protocol.dtypes import limits, numpy_type
from support import case, reference


def clipped_logit(x, eps=0):
    x = min(max(x, mpf(eps)), 1 - mpf(eps))
    return mp.log(x / (1 - x))


def ndtri(x):
    with mp.extraprec(200):
        return mp.sqrt(2) * mp.erfinv(2 * x - 1)


def smaller_tail(a, x):
    """The incomplete gamma function that is far from 1, as P with the sign 1 or as Q with -1."""
    return (1, mp.gammainc(a, 0, x, regularized=True)) if x < a else (-1, mp.gammainc(a, x, regularized=True))


def incomplete_gamma(wanted):
    def formula(a, x):
        sign, tail = smaller_tail(a, x)
        return tail if sign == wanted else 1 - tail

    return formula


ANY = [-25.3, -8.1, -1.7, -0.99, -0.3, -1e-4, 1e-9, 0.02, 0.7, 1.01, 3.3, 9.2, 25.4]
SHARES = [1e-30, 1e-5, 0.2, 0.499, 0.6, 0.97, 1 - 1e-9]
BETWEEN_POLES = [-45.2, -7.6, -1.37, -0.3, -1e-9, 1e-9, 0.3, 1.4616, 9.2, 1e6]
GAMMA = {
    "a": [1e-6, 1e-6, 1e-5, 0.01, 0.5, 0.5, 2, 2.5, 7, 30, 30, 300, 5000],
    "x": [0.3, 1.1, 1e-20, 1e-8, 0.2, 40, 60, 2.4, 1e-3, 2, 31, 290, 5050],
}
TRIPLES = {"x": [1.5, -2, 1e-3], "a": [-0.4, 7, 30], "b": [3, 0.2, -9]}

POINTS = [  # the operator, its inputs and attributes, and its definition
    ("exp2", {"x": ANY}, {}, lambda x: 2**x),
    ("sinc", {"x": [*ANY, 0.318, 0.319, 1000.25]}, {}, mp.sincpi),
    ("tanhshrink", {"x": ANY}, {}, lambda x: x - mp.tanh(x)),
    ("hardshrink", {"x": ANY}, {"lambd": 0.75}, lambda x, lambd: x * (abs(x) > lambd)),
    ("softshrink", {"x": ANY}, {"lambd": 0.75}, lambda x, lambd: mp.sign(x) * max(abs(x) - lambd, 0)),
    ("logit", {"x": SHARES}, {}, clipped_logit),
    ("logit", {"x": SHARES}, {"eps": 0.1}, clipped_logit),
    ("xlogy", {"a": ANY[:7], "b": SHARES}, {}, lambda a, b: a * mp.log(b)),
    ("fmod", {"a": ANY, "b": [0.37, -2.9] * 6 + [11]}, {}, lambda a, b: a - b * int(a / b)),
    ("fmax", {"a": ANY, "b": ANY[3:] + ANY[:3]}, {}, lambda a, b: max(a, b)),
    ("fmin", {"a": ANY, "b": ANY[3:] + ANY[:3]}, {}, lambda a, b: min(a, b)),
    ("copysign", {"a": ANY, "b": ANY[3:] + ANY[:3]}, {}, lambda a, b: abs(a) * mp.sign(b)),
    ("ldexp", {"a": [1.5, -3, 1e-300], "b": [4, -7, 900]}, {}, lambda a, b: a * 2**b),
    (
        "lerp",
        {"a": [1, 2, -3], "b": [5, -1, 8], "weight": [0.2, 0.9, -4]},
        {},
        lambda a, b, weight: a + weight * (b - a),
    ),
    ("addcmul", TRIPLES, {"value": 0.3}, lambda x, a, b, value: x + value * a * b),
    ("addcdiv", TRIPLES, {"value": 0.3}, lambda x, a, b, value: x + value * a / b),
    ("erfinv", {"x": [*SHARES, -0.8]}, {}, mp.erfinv),
    ("ndtri", {"x": [*SHARES, 1e-60]}, {}, ndtri),
    ("erfcx", {"x": [*ANY, 0.999, 1e4]}, {}, lambda x: mp.exp(x * x) * mp.erfc(x)),
    ("ndtr", {"x": ANY[:-1]}, {}, lambda x: mp.ncdf(x)),
    ("log_ndtr", {"x": [*ANY, -1000]}, {}, lambda x: mp.log(mp.ncdf(x)) if x < 0 else mp.log1p(-mp.ncdf(-x))),
    ("i0", {"x": [*ANY, 712]}, {}, lambda x: mp.besseli(0, x)),
    ("i1", {"x": [*ANY, -712]}, {}, lambda x: mp.besseli(1, x)),
    ("entr", {"x": [*SHARES, 40]}, {}, lambda x: -x * mp.log(x)),
    ("digamma", {"x": BETWEEN_POLES}, {}, mp.digamma),
    ("polygamma", {"x": BETWEEN_POLES}, {"n": 1}, lambda x, n: mp.psi(n, x)),
    ("polygamma", {"x": BETWEEN_POLES}, {"n": 4}, lambda x, n: mp.psi(n, x)),
    ("polygamma", {"x": [3, 2000]}, {"n": 100}, lambda x, n: mp.psi(n, x)),
    ("zeta", {"x": [1.001, 2, 3.5, 30], "q": [0.3, 1, 1e4, 2]}, {}, lambda x, q: mp.zeta(x, q)),
    ("gammainc", GAMMA, {}, incomplete_gamma(1)),
    ("gammaincc", GAMMA, {}, incomplete_gamma(-1)),
    (
        "betainc",
        {"a": [1e-4, 0.5, 3, 20, 200], "b": [3, 0.5, 5, 2, 300], "x": [0.3, 0.9, 1e-9, 0.1, 0.41]},
        {},
        lambda a, b, x: mp.betainc(a, b, 0, x, regularized=True),
    ),
]


def truths(formula, point, wrt):
    """y, and its first and second derivatives for seeds of ones, by differences."""
    steps = {name: mp.ldexp(min(abs(point[name]), 1), -70) for name in wrt}

    def slope(function, name):
        step = steps[name]
        return lambda at: (function(at | {name: at[name] + step}) - function(at | {name: at[name] - step})) / (2 * step)

    def value(at):
        return formula(**at)

    yield "y", value(point)
    for name in wrt:
        yield f"grad:{name}", slope(value, name)(point)
        yield f"grad2:{name}", sum(slope(slope(value, name), other)(point) for other in wrt)


@pytest.mark.parametrize(("op", "inputs", "attrs", "formula"), POINTS, ids=[entry[0] for entry in POINTS])
def test_the_reference_uses_up_at_most_half_of_its_float64_bound(op, inputs, attrs, formula):
    (first,) = load_cases([case(op, inputs, attrs=attrs, dtype="float64")])
    seeds = {"upstream": 1, "directions": dict.fromkeys(first.wrt, 1), "order": 2}
    (loaded,) = load_cases([case(op, inputs, attrs=attrs, dtype="float64", **seeds)])
    checker = Checker(loaded.op, loaded.call())
    expectation = checker.reference().expectation
    checker.take_all_samples()
    off = []
    with mp.workprec(400):
        for index, row in enumerate(zip(*inputs.values(), strict=True)):
            point = dict(zip(inputs, map(mpf, row), strict=True))
            function = (lambda x: formula(x, **attrs)) if list(inputs) == ["x"] else lambda **at: formula(**at, **attrs)
            for check, truth in truths(function, point, loaded.wrt):
                ours, bound = expectation.values[check][index], expectation.bound(check)[index]
                if not abs(mpf(float(ours)) - truth) <= bound / 2 + (1e-60 if abs(truth) < 1e-60 and not ours else 0):
                    off.append(f"{check} at {row}: {ours!r}, not {mp.nstr(truth, 17)}, with a bound of {bound:.2g}")
    assert off == []


SPECIAL_INPUTS = [-inf, -1, -0.0, 0.0, 1, inf, nan]
_ = None  # an ordinary number
SPECIAL_VALUES = {
    "exp2": (0, 0.5, 1, 1, 2, inf),
    "sinc": (0, 0, 1, 1, 0, 0),
    "logit": (nan, nan, -inf, -inf, inf, nan),
    "tanhshrink": (-inf, _, 0, 0, _, inf),
    "softshrink": (-inf, -0.5, 0, 0, 0.5, inf),
    "hardshrink": (-inf, -1, 0, 0, 1, inf),
    "erfinv": (nan, -inf, 0, 0, inf, nan),
    "ndtri": (nan, nan, -inf, -inf, inf, nan),
    "erfcx": (inf, _, 1, 1, _, 0),
    "ndtr": (0, _, 0.5, 0.5, _, 1),
    "log_ndtr": (-inf, _, _, _, _, 0),
    "digamma": (nan, _, _, -inf, _, inf),
    "i0": (inf, _, 1, 1, _, inf),
    "i1": (-inf, _, 0, 0, _, inf),
    "entr": (-inf, -inf, 0, 0, 0, -inf),
}


@pytest.mark.parametrize("op", SPECIAL_VALUES)
def test_special_values_are_the_limits(op):
    got = reference(case(op, {"x": SPECIAL_INPUTS}))[0]["y"]
    want = [ours if value is None else value for ours, value in zip(got, [*SPECIAL_VALUES[op], nan], strict=True)]
    np.testing.assert_allclose(got, want, rtol=1e-15)


@pytest.mark.parametrize("op", ["fmod", "fmax", "fmin", "copysign", "nextafter", "heaviside"])
@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32", "float64"])
def test_exact_functions_are_numpys_in_the_dtype_itself(op, dtype):
    kind = limits(dtype)
    numbers = [*SPECIAL_INPUTS, 0.75, -6, kind.max, -kind.max, kind.tiny, -2 * kind.tiny, kind.tiny / 4]
    a, b = (column.ravel() for column in np.meshgrid(numbers, numbers))
    got = reference(case(op, {"a": a.tolist(), "b": b.tolist()}, dtype=dtype, order=0))[0]["y"]
    with np.errstate(all="ignore"):
        want = getattr(np, op)(a.astype(numpy_type(dtype)), b.astype(numpy_type(dtype)))
        np.testing.assert_array_equal(got.astype(want.dtype).astype(float), want.astype(float))


def test_nan_to_num_uses_the_limits_of_the_dtype():
    values, _ = reference(case("nan_to_num", {"x": [nan, inf, -inf, 2]}, dtype="float16", attrs={"nan": 7}))
    assert values["y"].tolist() == [7, 65504, -65504, 2]


def test_zeta_of_a_negative_q_is_its_series():
    values, _ = reference(case("zeta", {"x": [2, 3, 2.5], "q": [-0.3, -30.4, -0.3]}, dtype="float64", order=0))
    series = [
        float(mp.fsum((mpf(q) + n) ** -x for n in range(40)) + mp.zeta(x, mpf(q) + 40))
        for x, q in ((2, -0.3), (3, -30.4))
    ]
    np.testing.assert_allclose(values["y"], [*series, nan], rtol=1e-14)
