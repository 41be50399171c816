"""The bundled suite is green on the shipped baseline, and the pages made from it are current."""

import os
import runpy
from collections import defaultdict

import pytest

from harness.cases.identity import identity
from harness.common import shipped
from harness.gate import storage, writing
from harness.gate.baseline import Label
from harness.gate.layers import Baselines
from planting import bundled_cases
from support import ROOT, opconform, read_results

AVX2 = {"ATEN_CPU_CAPABILITY": "avx2", "ONEDNN_MAX_CPU_ISA": "AVX2", "DNNL_MAX_CPU_ISA": "AVX2", "OMP_NUM_THREADS": "2"}


def test_a_newcomers_first_run_is_green_and_says_what_is_known(tmp_path):
    result = opconform("run", "--strict", cwd=tmp_path)
    assert result.returncode == 0, result.output
    assert " findings)" in result.stdout and len(result.stdout.splitlines()) <= 24

    conclusive = defaultdict(set)
    for row in read_results(tmp_path / "reports" / "latest"):
        if row["verdict"] != "unsupported":
            conclusive[row["case"], row["check"]].add(row["verdict"] != "inconclusive")
    assert len({case for case, _ in conclusive}) > 10_000
    assert [key for key, answers in conclusive.items() if not any(answers)] == []


@pytest.mark.parametrize(
    ("arguments", "variables"),
    [
        (["-t", "onnxruntime", "-t", "caffe2"], {}),
        (["-t", "jax", "--shard", "1/80"], {}),  # it compiles every shape, for ten minutes in all
        (["-t", "jax:jit", "-t", "tensorflow:xla", "--shard", "1/4"], {}),
        (["--shard", "2/9"], AVX2),
    ],
    ids=["onnxruntime-caffe2", "jax", "modes", "avx2-threads"],
)
def test_other_targets_and_processors_are_green_too(tmp_path, arguments, variables):
    result = opconform("run", *arguments, cwd=tmp_path, env=os.environ | variables)
    assert result.returncode == 0, result.output


def test_every_entry_is_of_a_bundled_case_and_the_files_are_as_accept_writes_them():
    keys = {Label(case.id).key(identity(case).content) for case in bundled_cases()}
    baselines = Baselines(None, [(name, ()) for name in storage.bundled_names()]).bundled.values()
    assert len(baselines) >= 10
    assert [one.labels[key].id for one in baselines for key in one.entries.keys() - keys] == []
    files = {str(file.relative_to(shipped.BASELINE)): file.read_text() for file in shipped.BASELINE.rglob("*.yaml")}
    texts = {name: text for one in baselines for name, text in writing.texts_of(one).items()}
    assert [name for name in files | texts if files.get(name) != texts.get(name)] == []


def test_the_generated_pages_are_current():
    for page, text in runpy.run_path(str(ROOT / "docs" / "generate.py"))["PAGES"].items():
        assert (ROOT / "docs" / page).read_text() == text(), "run python docs/generate.py"
