"""`unsupported` is true: a binding declines no call that its framework would run."""

from collections import defaultdict
from pathlib import Path

import pytest

from planting import bundled_cases
from support import case, checks, normal, planted, shared_lane, verdicts

FORCED = Path(__file__).with_name("forced_bindings.py").read_text()
OFFERS = {
    "torch": "import torch\noffered = members(torch, torch.nn.functional, torch.special)",
    "tensorflow": "import tensorflow as tf\noffered = members(tf.math, tf.nn, tf.keras.ops, tf.keras.losses)",
    "paddle": "import paddle\noffered = members(paddle, paddle.nn.functional, paddle.incubate.nn.functional)",
    "mxnet": """
        import mxnet as mx
        def on_np(function):
            return lambda *inputs: function(*[one.as_np_ndarray() for one in inputs]).as_nd_ndarray()
        offered = {name: on_np(one) for name, one in members(mx.np, mx.npx).items()} | members(mx.nd, mx.nd.contrib)
    """,
    "jax": "import jax\noffered = members(jax.numpy, jax.nn, jax.lax, jax.scipy.special)",
    "onnxruntime": """
        import functools, onnx
        from harness.worker.adapters.onnxruntime.node import run_node
        schemas = [schema for schema in onnx.defs.get_all_schemas() if not schema.domain]
        offered = {one.name: functools.partial(run_node, one.name, opset=one.since_version) for one in schemas}
    """,
}
ONLY_OTHER_VALUES = {"special", "tails", "magnitudes", "lengths", "structure", "derivatives", "slow"}


def false_lacks(folder, label, *sources, op=None):
    """The reasons whose every call that the framework answers, when forced, is answered rightly."""
    cases = [one for one in bundled_cases() if one.model.dtype == "float32" and not ONLY_OTHER_VALUES & set(one.tags)]
    cases = [one for one in cases if one.shape is not None and op in (None, one.model.op)]
    with planted(folder, label, *sources, FORCED, OFFERS[label], "force(adapter, offered)") as lane:
        answered = {run.case.id: row.verdict for run in lane.case_runs(cases) for row in run.rows if row.check == "y"}
    by_reason = defaultdict(set)
    for run in shared_lane(label).case_runs([one for one in cases if one.id in answered]):
        by_reason[run.case.model.op, run.rows[0].message.partition(" of shape")[0]].add(answered[run.case.id])
    return [reason for reason, found in by_reason.items() if found == {"pass"}]


@pytest.mark.parametrize("label", OFFERS)
def test_no_declined_call_would_pass(tmp_path, label):
    assert false_lacks(tmp_path, label) == []


@pytest.mark.parametrize(
    "lie",
    [
        "del adapter.bindings['tanh']; adapter.lacks('tanh')",
        "adapter.bindings['tanh'][0] = adapter.bindings['tanh'][0]._replace(when=lambda call: False)",
    ],
)
def test_the_audit_finds_a_planted_lie(tmp_path, lie):
    assert false_lacks(tmp_path, "mxnet", lie, op="tanh")


ROWS = {"x": normal(3, 4)}
SPARSE = {"values": [[0, 2], [3, 0]], "storage": "coo"}
LOOKUP = {"indices": [0, 2], "weight": normal(3, 4)}


@pytest.mark.parametrize(
    ("label", "op", "inputs", "keys"),
    [
        ("tensorflow", "var", ROWS, {"attrs": {"axis": 1, "correction": 1}}),
        ("tensorflow", "multiply", {"a": SPARSE, "b": normal(2, 2)}, {}),
        ("tensorflow", "multiply", {"a": [[float("inf"), 1], [1, 1]], "b": SPARSE}, {}),
        ("tensorflow", "embedding", LOOKUP, {"attrs": {"padding_idx": 0}}),
        ("onnxruntime", "embedding", LOOKUP, {"attrs": {"padding_idx": 0}}),
        ("onnxruntime", "celu", ROWS, {"dtype": "float64"}),
        ("onnxruntime", "layer_norm", ROWS, {"dtype": "bfloat16"}),
        ("mxnet", "norm", ROWS, {"attrs": {"axis": 1, "ord": 3}}),
        ("mxnet", "round", ROWS, {"attrs": {"decimals": 1}}),
        ("mxnet", "where", {"condition": [True, False, True, True], "a": normal(3, 4), "b": normal(3, 1)}, {}),
        ("mxnet", "relu", ROWS, {"dtype": "bfloat16"}),
        ("paddle", "rms_norm", ROWS, {}),
        ("paddle", "attention", {name: normal(2, 4, 8) for name in "qkv"}, {}),
    ],
)
def test_these_run(label, op, inputs, keys):
    assert verdicts(label, case(op, inputs, **keys))["y"] == "pass"


def test_an_attribute_of_the_gradient_costs_the_gradient_alone():
    found = verdicts("tensorflow", case("embedding", LOOKUP, attrs={"padding_idx": 0}))
    assert (found["y"], found["grad:weight"]) == ("pass", "unsupported")


def test_paddle_counts_padded_labels_in_its_mean():
    row = checks("paddle", case("cross_entropy", {"x": [[1, 2, 3], [1, 0, 0]], "target": [2, -100]}))["y"]
    assert row.verdict == "wrong" and (row.got, row.want) == pytest.approx((0.2038, 0.4076), abs=1e-4)


def test_paddle_raises_on_a_documented_area_resize():
    resize = case("interpolate", {"x": normal(1, 1, 4, 4)}, attrs={"mode": "area", "scale_factor": 0.5})
    assert verdicts("paddle", resize) == {"call": "raised"}


@pytest.mark.parametrize("label", ["paddle", "mxnet"])
def test_a_resize_to_one_column_takes_the_middle(label):
    resize = case("interpolate", {"x": [[[[1, 2, 4, 8]]]]}, attrs={"mode": "bilinear", "size": [1, 1]})
    row = checks(label, resize)["y"]
    assert (row.verdict, row.got, row.want) == ("wrong", 1, 3)


SQUARES = """
import torch

def squaring(decorate):
    class Square(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            ctx.save_for_backward(x)
            return x * x

        @staticmethod
        @decorate
        def backward(ctx, upstream):
            return 2 * ctx.saved_tensors[0] * upstream

    return Square.apply

once, twice = squaring(torch.autograd.function.once_differentiable), squaring(lambda backward: backward)
bind("square", "once")(lambda x: once(x))
bind("multiply", "once, among others")(lambda a, b: (once(a + b) - a * a - b * b) / 2)
bind("mse_loss", "twice")(lambda x, target, reduction: twice(x - target).mean())
bind("exp", "silently once")(lambda x: squaring(torch.no_grad())(x).sqrt().exp())
"""


def test_a_function_that_is_differentiable_once_lacks_a_second_derivative(tmp_path):
    with planted(tmp_path, "torch", SQUARES) as lane:
        found = verdicts(lane, case("square", {"x": [1, 2]}, order=2))
        assert (found["grad:x"], found["grad2:x"]) == ("pass", "unsupported")
        assert verdicts(lane, case("multiply", {"a": [1], "b": [2]}, order=2))["grad2:a"] == "unsupported"
        assert verdicts(lane, case("mse_loss", {"x": [1], "target": [3]}, order=2))["grad2:x"] == "pass"
        assert verdicts(lane, case("exp", {"x": [1, 2]}, order=2))["grad2:x"] == "wrong"
