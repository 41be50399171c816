"""The bundled suite is green on the shipped baseline, and the pages made from it are current."""

import os
import runpy
from collections import defaultdict

import pytest

from harness.common import shipped
from harness.gate import storage
from harness.gate.baseline import op_of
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


def test_every_entry_is_of_a_bundled_case():
    ids, names = {case.id for case in bundled_cases()}, [file.stem for file in shipped.BASELINE.glob("*.yaml")]
    baselines = storage.load_all(shipped.BASELINE, names)
    assert len(baselines) == 10
    assert {op_of(key) for baseline in baselines.values() for key in baseline.entries.keys() - ids} == set()


def test_the_generated_pages_are_current():
    for page, text in runpy.run_path(str(ROOT / "docs" / "generate.py"))["PAGES"].items():
        assert (ROOT / "docs" / page).read_text() == text(), "run python docs/generate.py"
