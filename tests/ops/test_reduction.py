from math import inf, nan

import numpy as np
import pytest
from mpmath import mp

from harness.cases.load import load_cases
from oracle import assert_matches_mpmath
from planting import edge_cases, fault, uncaught
from support import case, reference
from wrong_answers import verdicts_on


def _reducing(of_row):
    """A formula from one on a list of numbers."""

    def formula(x, axis, keepdims, **attrs):
        axes = range(x.ndim) if axis is None else np.atleast_1d(axis) % x.ndim
        y = np.empty([1 if at in axes else length for at, length in enumerate(x.shape)], object)
        for index in np.ndindex(y.shape):
            row = x[tuple(slice(None) if at in axes else place for at, place in enumerate(index))]
            y[index] = of_row(list(np.ravel(row)), **attrs)
        return y if keepdims else y.squeeze(tuple(axes))

    return formula


def _variance(row, correction):
    mean = mp.fsum(row) / len(row)
    return mp.fsum((x - mean) ** 2 for x in row) / max(len(row) - correction, 0)


def _norm(row, ord):
    if abs(ord) == inf:
        return (max if ord > 0 else min)(map(abs, row))
    return mp.fsum(abs(x) ** ord for x in row) ** (1 / mp.mpf(ord))


def _log_total_exp(row):
    top = max(row)
    return top + mp.log(mp.fsum(mp.exp(max(x - top, -5000)) for x in row))


def _log_softmax(x, axis):
    return x - _reducing(_log_total_exp)(x, axis, keepdims=True)


FORMULAS = {
    "sum": _reducing(mp.fsum),
    # A short factor keeps the arithmetic exact, and so the second differences zero.
    "mean": _reducing(lambda row: mp.fsum(row) * mp.fdiv(1, len(row), prec=64)),
    "prod": _reducing(mp.fprod),
    "max": _reducing(max),
    "min": _reducing(min),
    "argmax": _reducing(lambda row: row.index(max(row))),
    "argmin": _reducing(lambda row: row.index(min(row))),
    "var": _reducing(_variance),
    "std": _reducing(lambda row, correction: mp.sqrt(_variance(row, correction))),
    "norm": _reducing(_norm),
    "logsumexp": _reducing(_log_total_exp),
    "cumsum": lambda x, axis: np.cumsum(x, axis),
    "cumprod": lambda x, axis: np.cumprod(x, axis),
    "softmax": lambda x, axis: np.vectorize(lambda y: mp.exp(max(y, -5000)), [object])(_log_softmax(x, axis)),
    "log_softmax": _log_softmax,
}

# (operator, x, attributes, y), from IEEE 754 and the Array API standard
SPECIAL_VALUES = [
    ("sum", [inf, -inf], {}, nan),
    ("sum", [], {}, 0),
    ("mean", [], {}, nan),
    ("mean", [1.7e308, 1.7e308], {}, 1.7e308),
    ("prod", [], {}, 1),
    ("prod", [0, inf], {}, nan),
    ("prod", [1e308] * 63 + [0], {}, 0),
    ("max", [1, nan, inf], {}, nan),
    ("min", [-inf, 1, nan], {}, nan),
    ("argmax", [1, 3, 3], {}, 1),
    ("argmin", [inf, inf], {}, 0),
    ("var", [1, inf], {}, nan),
    ("var", [1, 2], {"correction": 2}, nan),
    ("std", [1e-200, -1e-200], {}, 1e-200),
    ("norm", [3e-200, 4e-200], {}, 5e-200),
    ("norm", [-inf, 1], {}, inf),
    ("norm", [], {}, 0),
    ("norm", [1, nan], {"ord": inf}, nan),
    ("norm", [0, 2], {"ord": -1}, 0),
    ("norm", [0, 2, -inf], {"ord": 0}, 2),
    ("logsumexp", [inf, 1], {}, inf),
    ("logsumexp", [-inf, -inf], {}, -inf),
    ("logsumexp", [inf, nan], {}, nan),
    ("logsumexp", [], {}, -inf),
    ("logsumexp", [0, -50], {}, 1.9287498479639178e-22),
    ("cumsum", [1, inf, -inf, 1], {}, [1, inf, nan, nan]),
    ("cumprod", [2, 0, inf, 1], {}, [2, 0, nan, nan]),
    ("cumprod", [1e308] * 63 + [0, inf], {}, [1e308] + [inf] * 62 + [0, nan]),
    ("softmax", [0, -inf], {}, [1, 0]),
    ("softmax", [-inf, -inf], {}, [nan, nan]),
    ("softmax", [nan, 1], {}, [nan, nan]),
    ("log_softmax", [0, -inf, -100], {}, [-3.720075976020836e-44, -inf, -100]),
]

FAULTS = {
    "a dropped tail element": fault("sum", "(x[:, :32] if x.dim() == 2 and axis == 1 else x).sum(axis, keepdims)"),
    "a stride ignored": fault(
        "mean", "x.as_strided(x.shape, torch.empty(x.shape).stride()).mean(axis, keepdims) if x.numel() else x.sum()"
    ),
    "a gradient by division": fault(
        "prod",
        "with_gradient(x.prod(axis, keepdims), (x.prod(axis, True).detach() / x.detach() * x).sum(axis, keepdims))",
    ),
    "a maximum that starts at zero": fault("max", "x.amax(axis, keepdims).clamp(min=0)"),
    "the whole gradient to each tie": fault(
        "min", "with_gradient(x.amin(axis, keepdims), (x * (x == x.amin(axis, True))).sum(axis, keepdims))"
    ),
    "the last of tied indices": fault("argmax", "x.shape[axis] - 1 - x.flip(axis).argmax(axis, keepdims)"),
    "a comparison in float32": fault("argmin", "x.float().argmin(axis, keepdims)"),
    "a one-pass variance": fault(
        "var",
        "x.var(axis, correction=correction, keepdim=keepdims) if correction or x.element_size() == 2 "
        "else (x * x).mean(axis, keepdims) - x.mean(axis, keepdims) ** 2",
    ),
    "the correction ignored": fault("std", "x.std(axis, correction=0, keepdim=keepdims)"),
    "a guarded norm": fault("norm", "torch.linalg.vector_norm(x, ord, axis, keepdims) + 1e-8"),
    "no shift": fault("logsumexp", "x.exp().sum(axis, keepdims).log()"),
    "a running sum in float32": fault("cumsum", "x.float().cumsum(axis).to(x.dtype)"),
    "a gradient off by 0.01%": fault("cumprod", "with_gradient(x, 1.0001 * x).cumprod(axis)"),
    "clamped logits": fault("softmax", "(x - x.amax(axis, True).detach()).clamp(min=-64).softmax(axis)"),
    "the logarithm of softmax": fault("log_softmax", "x.softmax(axis).log()"),
}


def _has_ties(edge):
    x = edge.call().inputs["x"].values
    return len(np.unique(x)) < x.size


@pytest.mark.parametrize("op", FORMULAS)
def test_the_reference_agrees_with_mpmath(op):
    cases = [edge for edge in edge_cases(op, ["float64"]) if edge.size]
    cases = [edge for edge in cases if op not in ("max", "min") or not _has_ties(edge)]  # no derivative there
    assert sum(assert_matches_mpmath(edge, FORMULAS[op]) for edge in cases) > 40


@pytest.mark.parametrize(
    ("op", "attrs"),
    [
        *[("norm", {"ord": order, "axis": 1}) for order in (1, 3, 0.5, -2, 1000, inf, -inf)],
        *[(op, {"axis": [-1, 0], "keepdims": True}) for op in ("sum", "prod", "max", "var", "norm", "logsumexp")],
        *[(op, {"axis": axis}) for op in ("cumsum", "cumprod", "argmin") for axis in (None, 0, -2)],
        ("std", {"correction": 1.5}),
        ("softmax", {"axis": 0}),
    ],
)
def test_attributes_agree_with_mpmath(op, attrs):
    written = case(op, {"x": {"shape": [2, 5, 3], "random": "normal"}}, attrs=attrs, dtype="float64", order=2)
    (loaded,) = load_cases([written])
    assert assert_matches_mpmath(loaded, FORMULAS[op]) > 0


@pytest.mark.parametrize(("op", "x", "attrs", "y"), SPECIAL_VALUES)
def test_special_values_are_the_standards(op, x, attrs, y):
    values, _ = reference(case(op, {"x": x}, attrs=attrs, dtype="float64"))
    np.testing.assert_allclose(values["y"], y, rtol=1e-15)


def test_the_gradient_of_a_dominant_logit_does_not_cancel():
    values, _ = reference(case("softmax", {"x": [0, -50]}, upstream=[1, 0], dtype="float64"))
    np.testing.assert_allclose(values["grad:x"], [1.9287498479639178e-22, -1.9287498479639178e-22], rtol=1e-15)


@pytest.mark.parametrize(("op", "attrs"), [("max", {}), ("norm", {"ord": inf})])
@pytest.mark.parametrize(
    ("shares", "valid"),
    [([0, 0, 1, 0], True), ([0.25, 0.75, 0, 0], True), ([1, 1, 1, 0], False), ([0.5, 0, 0, 0.5], False)],
)
def test_the_shares_of_a_tie_sum_to_one(op, attrs, shares, valid):
    written = case(op, {"x": [2, 2, 2, 1]}, attrs=attrs, upstream=1)
    assert (verdicts_on(written, grad_x=shares) == {"pass"}) == valid


@pytest.mark.parametrize(("index", "valid"), [(0, False), (1, True), (2, True), (3, False)])
def test_beside_a_nan_its_index_and_the_largest_numbers_are_valid(index, valid):
    assert (verdicts_on(case("argmax", {"x": [1, nan, 2]}), y=index) == {"pass"}) == valid


@pytest.mark.parametrize(("y", "valid"), [([nan, nan], True), ([nan, 0], True), ([1, 0], True), ([0.5, 0.5], False)])
def test_softmax_of_infinity_may_be_its_limit(y, valid):
    assert (verdicts_on(case("softmax", {"x": [inf, 1]}, order=0), y=y) == {"pass"}) == valid


def test_a_row_masked_with_one_large_number_stays_uniform():
    assert "wrong" in verdicts_on(case("log_softmax", {"x": [-1e9] * 4}, order=0), y=[0] * 4)


@pytest.mark.parametrize(
    ("op", "shape", "axis", "cause"),
    [
        ("sum", [2, 3], 2, "axis 2 is out of range for rank 2"),
        ("sum", [2, 3], [1, -1], "names an axis twice"),
        ("mean", [2, 3], [], "names no axis"),
        ("max", [2, 0], 1, "an empty axis has no largest"),
    ],
)
def test_a_bad_axis_is_named(op, shape, axis, cause):
    with pytest.raises(Exception, match=cause):
        load_cases([case(op, {"x": {"shape": shape, "values": 1}}, attrs={"axis": axis})])


def test_the_gate_catches_planted_faults(tmp_path):
    assert uncaught(tmp_path, FAULTS) == []
