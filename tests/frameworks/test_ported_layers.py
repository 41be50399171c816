"""The layers that people port to: Keras's, Flax's and Optax's."""

import contextlib
import os

import pytest

from harness.common.errors import UsageError
from harness.targets.environments import interpreter
from harness.targets.spec import parse_target
from scripting import attempt_at, open_runner, run_scripts, script_for
from support import case, checks, normal, opconform, planted, read_results

KERAS = "tensorflow:keras"
BATCH = case("batch_norm", {"x": [[1], [2], [3], [6]]})
LINEAR = case("linear", {"x": normal(2, 3), "weight": normal(4, 3), "bias": normal(4)})
LOSS = case("cross_entropy", {"x": normal(2, 3), "target": {"values": [2, 0], "dtype": "int64"}})


@pytest.mark.parametrize(
    ("label", "dtype", "api", "variance"),
    [
        ("torch", "float32", "torch.", 1.3667),
        ("tensorflow", "float32", "tf.raw_ops.FusedBatchNormV3", 1.3667),
        ("tensorflow", "float64", "tf.keras.layers.BatchNormalization", 1.25),
        (KERAS, "float32", "tf.keras.layers.BatchNormalization", 1.25),
        ("jax", "float32", "flax.linen.BatchNorm", 1.25),
    ],
)
def test_layers_keep_the_biased_running_variance(label, dtype, api, variance):
    row = checks(label, BATCH | {"dtype": dtype, "order": 0})["running_var"]
    assert row.api.startswith(api) and row.verdict == "pass"
    assert row.got == pytest.approx(variance, abs=1e-4)


def test_against_torch_shows_what_a_port_to_keras_changes(tmp_path):
    (tmp_path / "batch.yaml").write_text("{id: a, op: batch_norm, order: 0, inputs: {x: [[1], [2], [3], [6]]}}")
    result = opconform("run", "batch.yaml", "-t", "torch", "-t", KERAS, "--against", "torch", cwd=tmp_path)
    assert result.returncode == 0, result.output
    found = {row["check"]: row for row in read_results(tmp_path / "reports/latest") if row["target"] == KERAS}
    assert float(found["running_var"]["against_difference"]) == pytest.approx(1.3667 - 1.25, abs=1e-4)


@pytest.mark.parametrize(
    ("label", "one_case", "api"),
    [
        (KERAS, LINEAR, "tf.keras.layers.Dense"),
        ("jax", LINEAR, "flax.linen.Dense"),
        ("jax", LOSS, "optax.losses.softmax_cross_entropy_with_integer_labels"),
    ],
)
def test_gradients_reach_a_layers_weights_in_the_worker_and_in_a_script(tmp_path, label, one_case, api):
    with contextlib.closing(open_runner(label)) as runner:
        attempt = attempt_at(runner, one_case)
        assert {row.verdict for row in attempt.results.rows.values()} == {"pass"}
        script = script_for(runner, attempt, "grad:weight" if one_case is LINEAR else "grad:x")
        (ran,) = run_scripts(runner, [script], tmp_path)
    assert ran.status == 0, ran.output
    assert api.rpartition(".")[2] + "(" in script.text


def test_nothing_but_keras_runs_under_its_name():
    assert checks(KERAS, case("sin", {"x": [1]}))["call"].verdict == "unsupported"
    weighted = case("bce_with_logits", {"x": [1], "target": [1], "pos_weight": [2]}, attrs={"reduction": "none"})
    assert checks(KERAS, weighted)["call"].verdict == "unsupported"


def test_keras_is_not_compiled():
    with pytest.raises(UsageError, match="does not go with xla"):
        parse_target("tensorflow:keras,xla")


def test_a_plug_ins_binding_goes_before_the_modes(tmp_path):
    with planted(tmp_path, KERAS, "@bind('relu', 'mine')\ndef relu(x):\n    return x\n") as lane:
        row = checks(lane, case("relu", {"x": [-1]}))["y"]
    assert (row.api, row.verdict) == ("mine", "wrong")


@pytest.mark.parametrize(
    ("error", "words", "status"),
    [
        ("ModuleNotFoundError(name='flax')", "flax, which this interpreter does not have", 0),
        ("ImportError('planted')", "flax, whose import fails: planted", 1),
    ],
)
def test_an_interpreter_without_flax_loses_nothing_unless_it_is_there_and_broken(tmp_path, error, words, status):
    (tmp_path / "flax.py").write_text(f"raise {error}")
    arguments = ["-t", f"jax@{interpreter(parse_target('jax'))}", "--op", "linear", "--op", "relu", "--tag", "compiled"]
    result = opconform("run", *arguments, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert result.returncode == status, result.output
    found = read_results(tmp_path / "reports/latest")
    assert {row["verdict"] for row in found if row["op"] == "relu"} == {"pass"}
    assert {(row["verdict"], words in row["message"]) for row in found if row["op"] == "linear"} == {
        ("unsupported", True)
    }
