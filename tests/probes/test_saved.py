import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.cases.load import load_cases
from harness.common.errors import UsageError
from harness.judge.observations import observation_rows
from harness.protocol.calls import Reply
from support import MAIN_FOUR, ROOT, case, checks, planted, rows

X_BYTES, VECTOR_BYTES = 4 * 8 * 3 * 5 * 5, 4 * 3


def batch_norm(shape=(8, 3, 5, 5), **keys):
    vector = {"shape": [shape[1]], "random": "normal"}
    return case(
        "batch_norm", {"x": {"shape": list(shape), "random": "normal"}, "gamma": vector, "beta": vector}, **keys
    )


@pytest.mark.parametrize("label", [*MAIN_FOUR, "caffe2", "paddle@1.8.5", "mxnet@1.2.1"])
def test_frameworks_keep_the_input_and_a_few_vectors(label):
    saved = checks(label, batch_norm())["saved"]
    assert saved.verdict == "pass"
    assert (saved.saved_bytes - X_BYTES) / VECTOR_BYTES in range(2, 8)


@pytest.mark.parametrize("label", MAIN_FOUR)
def test_no_bundled_shape_or_choice_of_gradients_raises_a_false_alarm(label):
    files = [ROOT / f"cases/{name}.yaml" for name in ("batch_norm", "batch_norm_partial_gradients", "one_element")]
    cases = [loaded for loaded in load_cases(files) if loaded.dtype == "float32"]
    assert {row.verdict for row in rows(label, *cases) if row.check == "saved"} == {"pass"}


# Each multiplies y by a one that needs a gradient: the same values, but the product's backward reads y.
ONES = {
    "torch": "gamma[0] * 0 + 1",
    "tensorflow": "gamma[0] * 0 + 1",
    "paddle": "gamma[0] * 0 + 1",
    "mxnet": "gamma.sum().reshape((1, 1, 1, 1)) * 0 + 1",
    "paddle@1.8.5": "y * 0 + 1",
}
KEEPS_ITS_OUTPUT = """
honest = next(binding for binding in adapter.bindings["batch_norm"] if not binding.when)

@bind("batch_norm", "planted", conventions=honest.conventions)
def batch_norm(gamma, channels_last=False, **others):
    if honest.channels_last == "asked":
        others["channels_last"] = channels_last
    y, *state = honest.function(gamma=gamma, **others)
    if y.shape[0] == 8:
        y = {}
    return (y, *state)
"""


@pytest.mark.parametrize("label", ONES)
def test_a_planted_batch_norm_that_also_keeps_its_output_is_wrong(tmp_path, label):
    with planted(tmp_path, label, KEEPS_ITS_OUTPUT.format(f"y * ({ONES[label]})")) as lane:
        assert checks(lane, batch_norm((7, 3, 5, 5)))["saved"].verdict == "pass"
        found = checks(lane, batch_norm())
    assert [check for check, row in found.items() if row.verdict != "pass"] == ["saved"]
    assert found["saved"].verdict == "wrong"
    assert found["saved"].saved_bytes > 2 * X_BYTES


def test_a_planted_caffe2_net_that_keeps_its_output_is_wrong(tmp_path):
    source = KEEPS_ITS_OUTPUT.replace("y.shape[0] == 8", "True")
    with planted(tmp_path, "caffe2", source.format("y.Net().Mul([y, y.Net().ConstantFill(y, value=1.0)])")) as lane:
        found = checks(lane, batch_norm())
    assert (found["grad:x"].verdict, found["saved"].verdict) == ("pass", "wrong")


def test_a_signature_is_observed_once(tmp_path):
    counting = KEEPS_ITS_OUTPUT.format("calls.append(1) or y") + (
        "calls = []\n@bind('relu', 'planted')\ndef count(x):\n    return x * 0 + len(calls)\n"
    )
    with planted(tmp_path, "mxnet", counting) as lane:
        found = rows(lane, batch_norm(matrix={"seed": list(range(10))}))
        assert sum(row.check == "saved" for row in found) == 10
        assert checks(lane, case("relu", {"x": [0]}))["y"].got == 11


def test_what_cannot_be_seen_is_unsupported_with_the_reason(tmp_path):
    with planted(tmp_path, "mxnet", "del adapter.passes.kept") as lane:
        saved = checks(lane, batch_norm())["saved"]
    assert (saved.verdict, saved.message) == ("unsupported", "the mxnet adapter cannot see what backward keeps")


def test_a_forward_call_has_no_saved_check():
    assert "saved" not in checks("mxnet", batch_norm(order=0))


def test_running_statistics_never_need_a_gradient():
    with pytest.raises(UsageError, match="running_mean"):
        load_cases([batch_norm(grad=["running_mean"])])


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(2, 6), st.integers(1, 5), st.integers(1, 4), st.integers(0, 8), st.integers(0, 3))
def test_only_a_second_input_sized_tensor_is_wrong(batch, channels, sites, vectors, copies):
    shape = [batch, channels, sites]
    (loaded,), reply = load_cases([batch_norm(shape)]), Reply()
    reply.observed["saved"] = {"kept": ((tuple(shape), 4),) * copies + (((channels,), 4),) * vectors}
    row = observation_rows(loaded.call(), reply, {})["saved"]
    assert row.verdict == ("wrong" if copies > 1 else "pass")
    assert row.saved_bytes == 4 * channels * (copies * batch * sites + vectors)
