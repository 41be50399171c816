"""The public bugs of the binary operators, the reductions and softmax, on the frameworks that have them."""

import pytest

from harness.judge.rows import FAILING
from planting import bundled_case
from support import checks

# The regression case, its target and check, and an edge case that finds the same fault unaided.
BUGS = [
    ("multiply/torch-158861", "torch", "y", "multiply/edge[float32,sparse:a=coo-broadcast]"),
    ("remainder/jax-40028", "jax", "y", "remainder/edge[float32,structure:whole]"),
    ("norm/jax-5816", "jax", "y", "norm/edge[float32,magnitudes:x=tiny]"),
    ("max/onnxruntime-10514", "onnxruntime", "y", "max/edge[float32,special:x=nan]"),
    ("mean/onnxruntime-32576", "onnxruntime", "y", "mean/edge[float32,magnitudes:x=max]"),
    ("pow/tensorflow-35011", "tensorflow", "grad2:a", "pow/constant-exponent[float64,structure:zero&whole]"),
    ("mean/tensorflow-115732", "tensorflow", "y", "mean/edge[float16,long:70000]"),
    ("cumsum/tensorflow-115731", "tensorflow", "y", "cumsum/edge[bfloat16,long:600]"),
    ("log_softmax/paddle-69859", "paddle", "y", "log_softmax/edge[float32,special:x=-inf]"),
    ("max/mxnet-18563", "mxnet", "grad:x", "max/edge[float32,structure:ties]"),
]


def _rows_of(target, case_id):
    return checks(target, bundled_case(case_id))


@pytest.mark.parametrize(("bug", "target", "check", "edge"), BUGS)
def test_a_public_bug_is_flagged_and_an_edge_case_finds_it(bug, target, check, edge):
    assert _rows_of(target, bug)[check].verdict in FAILING
    assert _rows_of(target, edge)[check].verdict in FAILING


def test_the_compiled_std_underflows_where_the_eager_one_does_not():
    assert _rows_of("torch:compile", "std/torch-197089")["y"].verdict in FAILING
    assert _rows_of("torch", "std/torch-197089")["y"].verdict == "pass"


def test_the_edge_case_agrees_with_the_report_on_an_overflowing_quotient():
    # Only vectorised kernels have the fault, so it is this CPU that says whether both fail.
    reported = _rows_of("torch", "remainder/torch-193753")["y"].verdict
    assert _rows_of("torch", "remainder/edge[float32,magnitudes:a=max]")["y"].verdict == reported
