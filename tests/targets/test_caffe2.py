import numpy as np
import pytest

from support import ROOT, case, case_runs, checks, rows

INPUTS = {"x": {"shape": [4, 3, 2, 3], "random": "normal"}, "gamma": [2, 3, 4], "beta": [0.5, -1, 0.25]}


@pytest.mark.parametrize("training", ["true", "false"])
def test_spatial_bn_in_every_rank_and_layout(training):
    prefix = f"batch_norm/ordinary[float32,training={training}"
    found = [row for row in rows("caffe2", ROOT / "cases/batch_norm.yaml") if row.case.startswith(prefix)]
    assert len({row.case for row in found}) == 8
    assert {row.api for row in found} == {"caffe2.SpatialBN"}
    failing = {row.check for row in found if row.verdict != "pass"}
    assert failing == (set() if training == "true" else {"grad:x", "grad:gamma"})


def test_the_inference_gradient_takes_the_variance_for_its_inverse_root():
    """So that the failure above is Caffe2's, and no mistake in handing the statistics over."""
    variance = np.array([4, 0.25, 9])
    frozen = case("batch_norm", INPUTS | {"running_var": variance.tolist()}, attrs={"training": False})
    (case_run,) = case_runs("caffe2", frozen)
    call = case_run.checker.call
    explained = (call.upstream.values * call.inputs["x"].values).sum(axis=(0, 2, 3)) * variance
    np.testing.assert_allclose(case_run.replies["caffe2"].outputs["grad:gamma"].values, explained, rtol=1e-4)


@pytest.mark.parametrize("name", ["batch_norm_partial_gradients", "fix_gamma", "one_element"])
def test_training_passes_the_themed_cases(name):
    found = rows("caffe2", ROOT / f"cases/{name}.yaml")
    assert {row.verdict for row in found if "float32,training=true" in row.case} == {"pass"}


@pytest.mark.parametrize(("op", "attrs"), [("relu", {}), ("elu", {"alpha": 0.5})])
def test_activations(op, attrs):
    found = checks("caffe2", case(op, {"x": [-2, -0.5, 3]}, attrs=attrs, order=2))
    verdicts = {check: row.verdict for check, row in found.items()}
    assert verdicts == {"y": "pass", "grad:x": "pass", "grad2:x": "unsupported", "unchanged": "pass"}


def test_float64_is_unsupported():
    assert checks("caffe2", case("batch_norm", INPUTS, dtype="float64"))["call"].verdict == "unsupported"
