import tracemalloc

import pytest

from harness.cases.load import load_cases
from harness.engine.lane import Lane
from harness.targets.environments import interpreter
from harness.targets.spec import parse_target
from support import ROOT, case, case_runs, opconform, read_results, write_plugin

# The probe's clock moves only where this moves it, so that the times are exact.
SCRIPTED_CLOCK = """
import mxnet as mx
from harness.worker import probes

now, pending, calls = [0.0], [0.0], {}
probes.perf_counter = lambda: now[0]
tensor, backward = type(adapter).tensor, mx.autograd.backward

def transfer(*arguments):
    now[0] += 0.01
    return tensor(*arguments)

def queue_backward(*arguments, **keywords):
    pending[0] += 0.005
    return backward(*arguments, **keywords)

def wait(self, natives):
    now[0], pending[0] = now[0] + pending[0], 0.0

type(adapter).tensor, type(adapter).wait, mx.autograd.backward = transfer, wait, queue_backward

@bind("elu", "planted")
def elu(x, alpha):
    calls[alpha] = number = calls.get(alpha, 0) + 1
    if alpha == 2 and number > 1:
        raise RuntimeError("only once")
    if alpha == 3:
        assert number <= 2
    pending[0] += 30 if alpha == 3 else {2: 0.5, 4: 0.3}.get(number, 0.002)  # a cold call, and an outlier
    return x * 1
"""


def test_times_are_warm_synchronised_medians_without_transfers_and_never_gate(tmp_path):
    file = tmp_path / "case.yaml"
    file.write_text("cases: [{id: a, op: elu, inputs: {x: [1, 2]}, matrix: {attrs.alpha: [1, 2, 3]}}]")
    plugin = write_plugin(tmp_path, "mxnet", SCRIPTED_CLOCK)
    result = opconform("run", file, "-t", "mxnet", "--time", "--plugin", plugin, "--out", "run", cwd=tmp_path)
    assert result.returncode == 0, result.output
    steady, broken, slow = (row for row in read_results(tmp_path / "run") if row["check"] == "y")
    assert (float(steady["forward_ms"]), float(steady["backward_ms"])) == pytest.approx((2, 5))
    assert (broken["forward_ms"], broken["message"]) == ("", "not timed: RuntimeError: only once")
    assert float(slow["forward_ms"]) == pytest.approx(30_000)


@pytest.mark.parametrize("label", ["torch", "tensorflow", "paddle", "caffe2", "paddle@1.8.5", "jax:jit", "onnxruntime"])
def test_every_adapter_can_be_timed(label):
    target, relu = parse_target(label), case("relu", {"x": [-1, 2]})
    with Lane({target: interpreter(target)}, 120, timed=True) as lane:
        both, forward = (
            case_run.results[label].rows["y"] for case_run in case_runs(lane, relu, relu | {"id": "b", "order": 0})
        )
    assert min(both.forward_ms, forward.forward_ms) > 0
    assert (both.backward_ms is None, forward.backward_ms) == (label == "onnxruntime", None)


def test_resnet_cases_are_left_out_of_the_default_run():
    cases = load_cases([ROOT / "cases/resnet.yaml"])
    assert all({"resnet", "slow"} <= set(loaded.tags) for loaded in cases)
    assert max(loaded.inputs["x"].size for loaded in cases) > 25_000_000


def test_memory_is_a_small_multiple_of_the_case():
    """ResNet's first layer at a batch of 4: the multiple does not depend on the size."""
    stem = case("batch_norm", {"x": {"shape": [4, 64, 112, 112], "random": "normal"}})
    tracemalloc.start()
    try:
        (case_run,) = case_runs("paddle", stem)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert {row.verdict for row in case_run.rows} == {"pass"}
    assert peak < 25 * 8 * case_run.case.inputs["x"].size
