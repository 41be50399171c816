"""The bundled cases find planted and public faults of the activations and the unary functions."""

from math import inf, nan
from pathlib import Path

import numpy as np
import pytest

from harness.judge.rows import FAILING
from planting import bundled_case, edge_cases, fault, uncaught
from support import checks, reference, rows

PRELUDE = """
def with_slope(y, x, slope):
    return y.detach() + torch.nan_to_num((x - x.detach()) * slope.detach())
"""

FAULTS = {  # the operator, and y
    "elu as exp(x) - 1": ("elu", "torch.where(x > 0, x, alpha * (torch.exp(x.clamp(max=0)) - 1))"),
    "celu that does not divide by alpha": ("celu", "F.elu(x, alpha)"),
    "selu with constants of five digits": ("selu", "1.0507 * F.elu(x, 1.6733)"),
    "leaky_relu as a maximum": ("leaky_relu", "torch.maximum(x, negative_slope * x)"),
    "relu that swallows NaN": ("relu", "torch.where(x > 0, x, 0)"),
    "relu6 that skips the last element": (
        "relu6",
        "torch.cat([F.relu6(x[:32]), x[32:]]) if x.ndim == 1 else F.relu6(x)",
    ),
    "gelu approximated unasked": ("gelu", "F.gelu(x, approximate='tanh')"),
    "softplus that overflows": ("softplus", "torch.log1p(torch.exp(beta * x)) / beta"),
    "log_sigmoid that underflows": ("log_sigmoid", "torch.log(torch.sigmoid(x))"),
    "sigmoid through tanh": ("sigmoid", "0.5 + 0.5 * torch.tanh(x / 2)"),
    "hardsigmoid with slope 0.1667": ("hardsigmoid", "(0.1667 * x + 0.5).clamp(0, 1)"),
    "hardtanh that ignores max_val": ("hardtanh", "F.hardtanh(x, min_val, max(min_val, 1))"),
    "clip that stops at float32's maximum": ("clip", "x.clamp(min, 3.4e38 if max is None else max)"),
    "log1p as log(1 + x)": ("log1p", "torch.log(1 + x)"),
    "asinh from its logarithm": ("asinh", "torch.log(x + torch.sqrt(x * x + 1))"),
    "erfc as 1 - erf": ("erfc", "1 - torch.erf(x)"),
    "float64 atan in float32": ("atan", "torch.atan(x.float()).to(x.dtype)"),
    "round as floor(x + 0.5)": ("round", "x.round(decimals=decimals) if decimals else (x + 0.5).floor()"),
    "floor through int32": ("floor", "torch.where(x.abs() < 1e10, x.floor().clamp(-(2**31), 2**31), x.floor())"),
    "abs that keeps -0": ("abs", "torch.where(x < 0, -x, x)"),
    "sin that ignores strides": ("sin", "x.as_strided(x.shape, torch.empty(x.shape).stride()).sin()"),
    "log with a hidden epsilon": ("log", "torch.log(x + 1e-30)"),
    "cos with a gradient 0.01% off": ("cos", "with_slope(x.cos(), x, -1.0001 * x.sin())"),
    "erf without a second derivative": ("erf", "with_slope(x.erf(), x, 1.1283791670955126 * torch.exp(-x * x))"),
}

# The target, the check, the right values for an upstream gradient of ones, and the edge family of the fault's kind.
PUBLIC = {
    "elu/torch-195075": ("torch", "grad:x", [nan] * 33, "special:x=nan"),
    "gelu/torch-185770": ("torch", "y", [inf, 0.8413447460685429], "special:x=inf"),
    "tanh/torch-195685": ("torch", "grad:x", [8.244614455767397e-09] * 2, "tails:x=10]"),
    "expm1/torch-192406": ("torch", "grad:x", [1.9287498479639178e-22], "tails:x=-45"),
    "sign/torch-187295": ("torch", "y", [nan, -1], "special:x=nan"),
    "sigmoid/jax-40385": ("jax", "grad:x", [2.8625185805493937e-20] * 2, "tails:x=45"),
    "tanh/jax-39801": ("jax", "grad2:x", [-2e-20], "tails:x~1e-20"),
    "asinh/jax-40634": ("jax", "grad:x", [1.0000000437976494e-25], "magnitudes:x=huge"),
    "sigmoid/onnxruntime-10154": (
        "onnxruntime",
        "y",
        [1.12535162055095e-07, 4.1399375473943306e-08, 2.0611536181902037e-09, 1.9287498479639178e-22],
        "tails:x=-17",
    ),
    "erf/tensorflow-124773": ("tensorflow", "y", [1, -1], "magnitudes:x=huge"),
    "elu/paddle-79628": ("paddle", "grad:x", [4.248354255291589e-18], "tails:x=-45"),
    "selu/paddle-79629": ("paddle", "grad:x", [7.469028815914292e-18, 1.7334290832552396e-304], "tails:x=-45"),
    "gelu/paddle-79461": ("paddle", "y", [3.0000000054977558e38], "magnitudes:x=max"),
    "relu/paddle-79351": ("paddle", "y", [nan, 1], "special:x=nan"),
    "relu/mxnet-11115": ("mxnet", "y", [nan, 1], "special:x=nan"),
}
# Without it, torch's gelu(inf) is right.
HAS_AVX_512 = "avx512f" in Path("/proc/cpuinfo").read_text()


def test_the_gate_catches_planted_faults(tmp_path):
    bindings = {name: fault(op, y, PRELUDE) for name, (op, y) in FAULTS.items()}
    assert uncaught(tmp_path, bindings) == []


@pytest.mark.parametrize("name", PUBLIC)
def test_the_reference_has_the_right_value_of_a_public_bug(name):
    _, check, right, _ = PUBLIC[name]
    bug = bundled_case(name)
    x = bug.call().inputs["x"].values.tolist()
    ones = {"upstream": [1] * len(x), "directions": {"x": [1] * len(x)}, "order": 2}
    values, _ = reference({"id": "bug", "op": bug.op.name, "dtype": bug.dtype, "inputs": {"x": x}, **ones})
    np.testing.assert_allclose(values[check], right, rtol=1e-14)


@pytest.mark.parametrize("name", [name for name in PUBLIC if HAS_AVX_512 or name != "gelu/torch-185770"])
def test_a_public_bug_is_flagged_as_a_case_and_by_an_edge_family(name):
    target, check, _, family = PUBLIC[name]
    bug = bundled_case(name)
    assert checks(target, bug)[check].verdict in FAILING
    alike = [one for one in edge_cases(bug.op.name, [bug.dtype]) if family in one.id]
    assert any(row.check == check and row.verdict in FAILING for row in rows(target, *alike))
