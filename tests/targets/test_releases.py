import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.targets.environments import interpreter
from harness.targets.frameworks import FRAMEWORKS
from harness.targets.releases import ERAS, recipe
from harness.targets.spec import parse_target
from support import ROOT, case, checks, normal, opconform, planted, read_results, rows, verdicts

X = [[1, 2, 3], [0, 0, 0], [4, 6, 9], [-3, 1, 2]]
NEGATIVE_ALPHA = case("elu", {"x": [-1, 2]}, attrs={"alpha": -1})


@pytest.mark.parametrize(
    ("label", "python", "requirements"),
    [
        ("mxnet@1.2.1", "3.7", {"mxnet==1.2.1"}),
        ("mxnet@1.7.0", "3.7", {"mxnet==1.7.0.post2"}),
        ("mxnet@1.9.0", "3.7", {"mxnet==1.9.0"}),
        ("mxnet", "3.11", {"mxnet==1.9.1", "numpy==1.23.5"}),
        ("paddle@1.8.5", "3.8", {"paddlepaddle==1.8.5", "numpy<1.20", "protobuf<3.21"}),
        ("paddle@2.6.2", "3.11", {"numpy<2", "setuptools"}),
        ("torch@1.13.1", "3.10", {"torch==1.13.1", "numpy<2"}),
        ("torch@2.2.2", "3.11", {"numpy<2"}),
        ("tensorflow@2.13.0", "3.11", {"tensorflow-cpu==2.13.0", "numpy<2"}),
        ("caffe2", "3.7", {"torch==1.0.0", "protobuf<3.21"}),
    ],
)
def test_a_release_picks_its_python_and_companions(label, python, requirements):
    chosen = recipe(parse_target(label))
    assert chosen.pythons[0] == python
    assert requirements <= set(chosen.requirements)


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(sorted(ERAS)), st.lists(st.integers(0, 30), min_size=1, max_size=3))
def test_every_version_has_a_recipe_that_pins_it(name, numbers):
    version = ".".join(map(str, numbers))
    assert (
        recipe(parse_target(f"{name}@{version}")).requirements[0].startswith(f"{FRAMEWORKS[name].package}=={version}")
    )


@pytest.mark.parametrize("storage", ["row_sparse", "csr"])
def test_mxnet_1_3_began_to_refuse_sparse_input_with_fix_gamma(storage):
    inputs = {"x": {"values": X, "storage": storage}, "gamma": [1, 1, 1], "beta": [1, 2, 3]}
    sparse = case("batch_norm", inputs, attrs={"fix_gamma": True})
    before = verdicts("mxnet@1.2.1", sparse)
    assert {"y", "grad:x", "saved"} <= before.keys()
    assert set(before.values()) == {"pass"}
    (refusal,) = rows("mxnet@1.3.0", sparse)
    assert (refusal.check, refusal.verdict, refusal.version) == ("call", "alternative", "1.3.0")
    assert "fix_gamma" in refusal.message.splitlines()[-1]


@pytest.mark.parametrize(("label", "verdict"), [("mxnet@1.2.1", "wrong"), ("mxnet@1.3.0", "wrong"), ("mxnet", "pass")])
def test_old_mxnet_loses_the_update_of_sparse_statistics(label, verdict):
    statistics = {name: {"values": [1, 2, 3], "storage": "row_sparse"} for name in ("running_mean", "running_var")}
    found = verdicts(label, case("batch_norm", {"x": X, **statistics}))
    assert (found["y"], found["running_mean"], found["running_var"]) == ("pass", verdict, verdict)


def test_elu_with_negative_alpha_is_wrong_only_on_old_paddle():
    old = checks("paddle@1.8.5", NEGATIVE_ALPHA)["y"]
    assert (old.verdict, old.want) == ("wrong", 2)
    assert old.got == pytest.approx(-4.389, abs=1e-3)
    assert set(verdicts("paddle", NEGATIVE_ALPHA).values()) == {"pass"}


def test_old_paddle_passes_ordinary_cases():
    found = [row for row in rows("paddle@1.8.5", ROOT / "cases/batch_norm.yaml") if "/ordinary[float32" in row.case]
    found += rows("paddle@1.8.5", case(["relu", "elu"], {"x": [-1, 2]}, order=2))
    assert {"grad:gamma", "running_var", "saved", "grad2:x"} <= {row.check for row in found}
    assert {row.verdict for row in found} == {"pass"}


def test_an_own_interpreter_with_paddle_1_gets_the_fluid_api():
    python = interpreter(parse_target("paddle@1.8.5"))
    assert checks(f"paddle@{python}", NEGATIVE_ALPHA)["y"].api == "paddle.fluid.layers.elu"


ASKS_FOR_LATER_NAMES = """
import mxnet as mx

@bind("elu", "planted")
def elu(x, alpha):
    if alpha == 1:
        return mx.nd.function_of_the_future(x)
    if alpha == 2:
        return mx.nd.Activation(x, act_type="value_of_the_future")
    if alpha == 3:
        return mx.nd.Activation(x, act_type="relu", argument_of_the_future=1)
    return mx.nd.ones_like(x).copyto(x).as_in_context("an error within the framework")
"""


@pytest.mark.parametrize(("label", "verdict"), [("mxnet@1.3.0", "unsupported"), ("mxnet", "raised")])
def test_a_name_that_only_an_old_release_lacks_is_unsupported(tmp_path, label, verdict):
    with planted(tmp_path, label, ASKS_FOR_LATER_NAMES) as lane:
        found = rows(lane, case("elu", {"x": [[1, 2]]}, order=0, matrix={"attrs.alpha": [1, 2, 3, 4]}))
    assert [row.verdict for row in found] == [verdict, verdict, verdict, "raised"]


def test_what_mxnet_1_2_cannot_hold_is_unsupported():
    lacking = case("elu", {"x": {"values": 1}}, matrix={"inputs.x.shape": [[3], [2, 0]]})
    assert [row.verdict for row in rows("mxnet@1.2.1", lacking)] == ["unsupported"] * 2


@pytest.fixture
def offline(tmp_path):
    """No index, no Python but this one, and an empty cache."""
    variables = {"PIP_NO_INDEX": "1", "UV_OFFLINE": "1", "OPCONFORM_CONDA_CHANNEL": tmp_path.as_uri()}
    folders = dict.fromkeys(("OPCONFORM_CACHE", "PYENV_ROOT", "UV_PYTHON_INSTALL_DIR", "PATH"), str(tmp_path))
    return os.environ | variables | folders


@pytest.mark.parametrize(
    ("label", "advice"),
    [
        ("mxnet@1.2.1", "needs Python 3.7, which could not be fetched: put it on PATH"),
        ("torch@99.0", "use torch@PATH-TO-PYTHON"),
    ],
)
def test_a_missing_python_or_release_says_what_to_do(tmp_path, offline, label, advice):
    result = opconform("targets", "install", label, cwd=tmp_path, env=offline)
    assert result.returncode == 3
    assert advice in result.output


def test_later_mxnet_gets_an_empty_tensor_as_empty_and_not_as_unknown():
    shapes = {"inputs.x.shape": [[2, 0, 3], [2, 3]]}
    assert {row.verdict for row in rows("mxnet", case("exp", {"x": {"values": 1}}, matrix=shapes))} == {"pass"}


def test_paddle_2_lacks_what_came_later_and_is_not_blamed_for_it():
    second = rows("paddle@2.6.2", case(["gelu", "softmax"], {"x": [-1, 2]}, order=2))
    assert {row.verdict for row in second if row.check == "grad2:x"} == {"unsupported"}
    later = [
        case("kl_div", {"x": [-1, -2], "target": [-2, -1]}, attrs={"log_target": True}),
        case("round", {"x": [1.26]}, attrs={"decimals": 1}),
        case("cumprod", {"x": [[1, 2]]}, attrs={"axis": None}),
    ]
    assert [row.verdict for row in rows("paddle@2.6.2", *later)] == ["unsupported"] * 3


@pytest.mark.parametrize(("label", "own"), [("mxnet@1.5.0", "mean"), ("mxnet", "sum")])
def test_mxnets_kl_div_has_the_reduction_of_its_release(label, own):
    for reduction in "none", "sum", "mean":
        divergence = case("kl_div", {"x": [[-1, -2]], "target": [[0.25, 0.75]]}, attrs={"reduction": reduction})
        assert set(verdicts(label, divergence).values()) == {"pass" if reduction in ("none", own) else "unsupported"}


@pytest.mark.parametrize("label", ["mxnet@1.5.0", "paddle@2.6.2"])
def test_an_old_releases_own_faults_are_known(tmp_path, label):
    result = opconform("run", "-t", label, "--op", "max", "--op", "kl_div", "--op", "leaky_relu", cwd=tmp_path)
    assert result.returncode == 0, result.output
    series = label.rpartition(".")[0]
    assert any(row["finding"].startswith(f"{series}/") for row in read_results(tmp_path / "reports/latest"))


AS_TORCH_2_0 = """
import torch.nn.functional as F

attention = F.scaled_dot_product_attention
F.scaled_dot_product_attention = lambda q, k, v, mask, is_causal: attention(q, k, v, mask, is_causal=is_causal)
"""


def test_attention_passes_no_later_keyword_at_its_default(tmp_path):
    with planted(tmp_path, "torch", AS_TORCH_2_0) as lane:
        assert set(verdicts(lane, case("attention", dict.fromkeys("qkv", normal(1, 2, 3, 4)))).values()) == {"pass"}


AS_KERAS_2 = """
import tensorflow as tf

squared_error = tf.keras.losses.MeanSquaredError
tf.keras.losses.MeanSquaredError = lambda reduction: squared_error({"sum_over_batch_size": "mean"}[reduction])
del tf.keras.ops
"""


def test_a_loss_of_keras_2_gets_no_dtype(tmp_path):
    with planted(tmp_path, "tensorflow", AS_KERAS_2) as lane:
        assert set(verdicts(lane, case("mse_loss", {"x": [1, 2], "target": [0, 5]})).values()) == {"pass"}
