import re
import subprocess
import sys

import ml_dtypes
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

import harness
from harness.cases.dump import case_yaml
from harness.cases.load import load_cases
from harness.worker import wire
from support import ROOT


def saved_and_loaded(folder, one_case):
    harness.save_case(one_case, folder / "case.yaml", overwrite=True)
    (loaded,) = load_cases([folder / "case.yaml"])
    return loaded


def test_the_manuals_examples_print_what_it_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    page, names = (ROOT / "docs/python-api.md").read_text(), {}
    examples = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", page, re.DOTALL)
    assert len(examples) == page.count("```python") > 0
    for code, printed in examples:
        exec(code, names)
        assert capsys.readouterr().out.rstrip() == printed.rstrip()
    assert [path.name for path in tmp_path.iterdir()] == ["captured"], "run writes nothing unless asked"


def test_the_frame_is_results_csv(tmp_path):
    cases = [{"op": "elu", "inputs": {"x": np.float64([-1, 2])}}, {"op": "relu", "inputs": {"x": [1, np.nan]}}]
    rows = harness.run(cases, "mxnet", out=tmp_path / "run")
    written = pd.read_csv(tmp_path / "run/results.csv")
    assert list(rows.columns) == list(written.columns)
    shared = ["case", "dtype", "check", "verdict", "status", "max_abs_error", "got"]
    pd.testing.assert_frame_equal(rows[shared], written[shared])
    assert dict(zip(rows.case, rows.dtype, strict=True)) == {"elu/captured-1": "float64", "relu/captured-2": "float32"}


def test_an_incomplete_run_raises_and_keeps_its_rows(tmp_path):
    with pytest.raises(harness.IncompleteRun, match="did not start") as raised:
        harness.run({"op": "relu", "inputs": {"x": [1]}}, ["mxnet", f"torch@{tmp_path}/python"])
    assert set(raised.value.rows.target) == {"mxnet"}
    with pytest.raises(harness.IncompleteRun, match="no case"):
        harness.run([], "mxnet")


@pytest.mark.parametrize(
    ("cases", "message"),
    [
        ({"op": "rleu", "inputs": {"x": [1]}}, "did you mean 'relu'"),
        ({"op": "relu", "inputs": {"x": np.array([1j])}}, "real numbers"),
        ({"op": "relu", "inputs": {"x": np.float64([1e300])}, "dtype": "float32"}, "overflows"),
        ([np.ones(3)], "a dict or the path"),
    ],
)
def test_bad_cases_are_usage_errors(cases, message):
    with pytest.raises(harness.UsageError, match=message):
        harness.run(cases, "mxnet")


def test_arrays_give_their_dtypes(tmp_path):
    inputs = {"x": np.ones((2, 2), ml_dtypes.bfloat16), "gamma": np.ones(2, np.float32), "beta": [0, 1]}
    loaded = saved_and_loaded(tmp_path, {"op": "batch_norm", "inputs": inputs})
    assert [loaded.dtype, *(loaded.inputs[name].dtype for name in inputs)] == ["bfloat16"] * 2 + ["float32", "bfloat16"]
    inputs = {"x": np.ones((2, 2)), "target": np.int32([0, 1])}
    assert saved_and_loaded(tmp_path, {"op": "nll_loss", "inputs": inputs}).inputs["target"].dtype == "int32"
    named = saved_and_loaded(tmp_path, {"op": "relu", "dtype": "float16", "inputs": {"x": np.ones(2)}})
    assert named.inputs["x"].dtype == "float16"


def test_a_saved_file_is_not_replaced_unasked(tmp_path):
    (tmp_path / "case.yaml").write_text("mine")
    with pytest.raises(harness.UsageError, match="overwrite"):
        harness.save_case({"op": "relu", "inputs": {"x": [1]}}, tmp_path / "case.yaml")
    (tmp_path / "other.x.npy").write_text("mine")
    with pytest.raises(harness.UsageError, match="in the way"):
        harness.save_case({"op": "relu", "inputs": {"x": np.ones(1000)}}, tmp_path / "other.yaml")
    assert {path.read_text() for path in tmp_path.iterdir()} == {"mine"}


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    arrays.arrays(
        st.sampled_from([np.float16, np.float32, np.float64]),
        arrays.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=9),
    ),
    st.text(st.characters(codec="utf-8"), min_size=1),
)
def test_a_saved_case_loads_with_the_same_values_and_text(tmp_path_factory, values, text):
    loaded = saved_and_loaded(
        tmp_path_factory.getbasetemp(), {"op": "relu", "description": text, "inputs": {"x": values}}
    )
    again = loaded.call().inputs["x"].values
    np.testing.assert_array_equal(again, values, strict=True)
    assert np.array_equal(np.signbit(again)[values == 0], np.signbit(values)[values == 0])
    assert loaded.model.description == text


def test_bundled_cases_written_as_yaml_make_the_same_calls(tmp_path):
    for one in [one for one in load_cases([ROOT / "cases"]) if one.size < 5000][::97]:
        (tmp_path / "case.yaml").write_text(case_yaml(one))
        (again,) = load_cases([tmp_path / "case.yaml"])
        assert repr(wire.pack_call(again.call())) == repr(wire.pack_call(one.call())), one.id


def test_importing_the_package_imports_nothing_heavy():
    code = "import sys, harness; sys.exit(bool({'numpy', 'pandas', 'harness.api'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
