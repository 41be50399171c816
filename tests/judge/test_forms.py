"""Python numbers, one tensor twice, results written into a tensor, and forward mode."""

import numpy as np
import pytest
import yaml

from harness.cases.dump import case_yaml
from harness.cases.load import load_cases
from harness.common.errors import FileErrors
from harness.judge.checker import Checker
from harness.protocol.calls import Reply
from harness.repro.failure import Failure
from harness.repro.proving import proven_script
from harness.repro.shrink import Shrinker
from harness.worker import wire
from scripting import shared_runner
from support import case, checks, correctly_rounded, normal, planted, reference, verdicts

FORMS = [
    case("pow", {"a": [1.5, 2], "b": {"scalar": -0.5}}),
    case("divide", {"a": normal(40), "b": {"same_as": "a"}}, order=2, forward_mode=True),
    case("add", {"a": normal(4, 3, layout="strided"), "b": normal(3)}, into="a"),
    case("cumsum", {"x": normal(4, 3)}, attrs={"axis": 1}, into="new"),
]
PLANTED = """
import torch

def lazy_exp(x, out=None):
    return torch.exp(x)

torch.lazy_exp = lazy_exp

@bind("exp", "planted")
def ignores_out(x):
    return torch.lazy_exp(x)

@bind("multiply", "planted")
def tells_its_arguments(a, b):
    return a * (b if isinstance(b, float) or b is a else 77)
"""


@pytest.mark.parametrize("written", FORMS, ids=lambda written: written["op"])
def test_a_form_passes_on_torch_and_survives_being_saved(written, tmp_path):
    assert set(verdicts("torch", written).values()) == {"pass"}
    (loaded,) = load_cases([written])
    (tmp_path / "case.yaml").write_text(case_yaml(loaded))
    assert wire.pack_call(load_cases([tmp_path])[0].call()) == wire.pack_call(loaded.call())
    assert yaml.safe_load(case_yaml(loaded)).get("into") == written.get("into")


def test_the_framework_gets_a_number_or_the_same_object_and_the_buffer_is_what_counts(tmp_path):
    with planted(tmp_path, "torch", PLANTED) as lane:
        for b, verdict in [({"scalar": 2}, "pass"), ({"same_as": "a"}, "pass"), ([1, 2], "wrong")]:
            assert checks(lane, case("multiply", {"a": [1, 2], "b": b}))["y"].verdict == verdict
        assert checks(lane, case("exp", {"x": [1, 2]}, into="new"))["y"].verdict == "wrong"


def test_one_tensor_twice_has_one_gradient():
    values, _ = reference(case("multiply", {"a": [3], "b": {"same_as": "a"}}, upstream=1, order=2, directions={"a": 1}))
    assert {check: array.item() for check, array in values.items()} == {"y": 9, "grad:a": 6, "grad2:a": 2}


def test_torch_overwrites_an_operand_of_a_product_that_it_still_needs():
    rows = checks("torch", case("matmul", {"a": [[1, 2], [3, 4]], "b": {"same_as": "a"}}, into="a"))
    assert (rows["y"].verdict, rows["y"].got, rows["unchanged"].verdict) == ("wrong", 0, "pass")


@pytest.mark.parametrize("op", ["softmax", "layer_norm", "cumprod", "logsumexp", "gelu"])
def test_forward_mode_agrees_with_differences(op):
    random, step = np.random.default_rng(0), 1e-4
    x, v = random.normal(size=(2, 3, 4))
    keys = {"dtype": "float64", "directions": {"x": {"values": v}}}
    values, _ = reference(case(op, {"x": {"values": x}}, forward_mode=True, order=2, **keys))
    low, high = (reference(case(op, {"x": {"values": x + side * step * v}}, **keys))[0]["y"] for side in (-1, 1))
    np.testing.assert_allclose(values["jvp"], (high - low) / (2 * step), atol=1e-6)
    np.testing.assert_allclose(values["jvp2"], (high - 2 * values["y"] + low) / step**2, atol=1e-5)


@pytest.mark.parametrize(
    ("op", "x", "valid", "invalid"), [("relu", [0, 1], [[0, 4], [1, 4], [2, 4]], [3, 4]), ("max", [5, 5], [2, 3, 4], 6)]
)
def test_at_a_kink_or_a_tie_any_tangent_between_the_two_sides_passes(op, x, valid, invalid):
    (loaded,) = load_cases([case(op, {"x": x}, forward_mode=True, directions={"x": [2, 4]})])
    checker = Checker(loaded.op, loaded.call())
    reply, found = correctly_rounded(checker), []
    for tangent in (*valid, invalid):
        reply.outputs["jvp"] = reply.outputs["jvp"]._replace(values=np.array(tangent, np.float32))
        found.append(checker.judge(reply).rows["jvp"].verdict)
    assert found == ["pass", "pass", "pass", "wrong"]


def test_forward_mode_is_judged_where_backward_is_lacking_and_the_reverse():
    keys = {"forward_mode": True, "order": 2}
    on_torch, on_mxnet = (verdicts(name, case("hardsigmoid", {"x": [1]}, **keys)) for name in ("torch", "mxnet"))
    assert (on_torch["grad2:x"], on_torch["jvp"]) == ("unsupported", "pass")
    assert (on_mxnet["grad:x"], on_mxnet["jvp"]) == ("pass", "unsupported")


@pytest.mark.parametrize(
    ("inputs", "keys", "cause"),
    [
        ({"a": [1], "b": {"same_as": "c"}}, {}, "unknown tensor 'c'"),
        ({"a": {"same_as": "b"}, "b": {"same_as": "a"}}, {}, "unknown tensor"),
        ({"a": [1], "b": {"same_as": "a", "layout": "strided"}}, {}, "no layout of its own"),
        ({"a": [1], "b": {"scalar": 1, "shape": [2]}}, {}, "a Python number has no shape"),
        ({"a": [1], "b": {"scalar": 0.5}}, {"dtype": "int32"}, "0.5 is no int32"),
        ({"a": [1], "b": [1, 2]}, {"into": "a"}, r"the result is float32 \[2\], but a is float32 \[1\]"),
        ({"a": [1], "b": [1]}, {"into": "a", "order": 1}, "has no derivatives"),
        ({"a": [1], "b": [1]}, {"forward_mode": True, "order": 0}, "forward mode needs"),
    ],
)
def test_a_bad_form_is_named(inputs, keys, cause):
    with pytest.raises(FileErrors, match=cause):
        load_cases([case("multiply", inputs, **keys)])


@pytest.mark.parametrize(
    "written",
    [
        case("matmul", {"a": normal(4, 4), "b": {"same_as": "a"}}, into="a"),
        case("pow", {"a": [2, "-inf", 3], "b": {"scalar": 0.5}}),
        case("layer_norm", {"x": normal(2, 5)}, order=2, forward_mode=True),
    ],
    ids=lambda written: written["op"],
)
def test_a_form_shrinks_to_a_script_that_shows_its_failure(written):
    runner = shared_runner("torch")
    original = runner.run(load_cases([written])[0])
    failure = Failure.of(original, original.failing[0])
    small = Shrinker(runner, original, failure, 20).shrink()
    assert small.case.size < original.case.size and proven_script(runner, small, failure).holds


@pytest.mark.parametrize(("op", "verdict"), [("add", "raised"), ("matmul", "alternative")])
def test_only_a_kernel_that_reads_other_elements_may_refuse_to_overwrite_its_input(op, verdict):
    (loaded,) = load_cases([case(op, {"a": normal(2, 2), "b": {"same_as": "a"}}, into="a")])
    reply = Reply()
    reply.failure = "raised"
    assert Checker(loaded.op, loaded.call()).judge(reply).rows["call"].verdict == verdict
