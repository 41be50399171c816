import pytest

from support import case, planted, verdicts


@pytest.mark.parametrize(
    ("label", "op", "second"),
    [("torch", "abs", "pass"), ("mxnet", "negative", "pass"), ("paddle", "selu", "unsupported")],
)
def test_a_zero_or_missing_second_derivative_leaves_the_first_standing(label, op, second):
    found = verdicts(label, case(op, {"x": [-1, 2]}, order=2))
    assert (found["grad:x"], found["grad2:x"]) == ("pass", second)


@pytest.mark.parametrize(("label", "op"), [("mxnet", "batch_norm"), ("paddle", "selu"), ("paddle@1.8.5", "batch_norm")])
def test_a_missing_second_derivative_leaves_the_next_case_its_gradients(label, op):
    assert verdicts(label, case(op, {"x": [[-1, 2], [3, 4], [7, 1]]}, order=2))["grad2:x"] == "unsupported"
    assert set(verdicts(label, case("relu", {"x": [-1, 2]})).values()) == {"pass"}


LEAVES_A_FLAG = {
    "paddle": "import paddle\nspoil = lambda: paddle.set_grad_enabled(False)",
    "mxnet": "import mxnet as mx\nspoil = lambda: mx.autograd.set_recording(True)",
}
FAILING_BACKWARD = """
from harness.worker.adapter import Unsupported

class Failing(adapter.passes):
    def forward(self):
        if self.call.op == "relu":
            return super().forward()
        spoil()
        raise Unsupported("planted")

adapter.passes = Failing
"""


@pytest.mark.parametrize("label", LEAVES_A_FLAG)
def test_a_flag_that_a_failed_pass_left_behind_is_restored(tmp_path, label):
    with planted(tmp_path, label, LEAVES_A_FLAG[label], FAILING_BACKWARD) as lane:
        assert verdicts(lane, case("elu", {"x": [1]})) == {"call": "unsupported"}
        assert set(verdicts(lane, case("relu", {"x": [-1, 2]})).values()) == {"pass"}


def test_paddle_takes_a_sparse_input_with_nothing_stored():
    found = verdicts("paddle", case("sin", {"x": {"values": [[0, 0], [0, 0]], "storage": "row_sparse"}}))
    assert (found["y"], found["grad:x"]) == ("pass", "pass")
