"""A plug-in's operator wins over a bundled one of the same name."""

import subprocess
import sys

from support import opconform, read_results

OPERATOR = """
from harness.ops.definition import Tensor, operator

@operator(elementwise=True)
def softshrink(data: Tensor, *, factor: float = 3.0) -> Tensor:
    return factor * data
"""
ADD_BINDINGS = """
from pathlib import Path
from harness.plugins import add_bindings

add_bindings("torch", Path(__file__).with_name("mine_torch.py"))
"""
BINDINGS = """
from harness.worker.adapters.torch import bind

@bind("softshrink", "mine", storages=["dense"])
def softshrink(data, factor):
    if data.dtype.itemsize == 8:
        raise RuntimeError("mine is not implemented for 'Double'")
    return factor * data
"""
CASES = """
op: softshrink
cases:
  - {id: ordinary, inputs: {data: [1, -2]}}
  - {id: double, dtype: float64, inputs: {data: [1, -2]}}
  - {id: sparse, inputs: {data: {values: [[1, 0]], storage: coo}}}
"""


def write_plugin(folder):
    for name, text in {"mine.py": OPERATOR + ADD_BINDINGS, "mine_torch.py": BINDINGS, "mine.yaml": CASES}.items():
        (folder / name).write_text(text)


def test_the_bundled_bindings_and_capabilities_of_its_name_do_not_count(tmp_path):
    write_plugin(tmp_path)
    result = opconform(
        "run", "mine.yaml", "--plugin", "mine.py", "-t", "torch", "--strict", "--out", "run", cwd=tmp_path
    )
    assert result.returncode == 0, result.output
    found = {(row["case"], row["verdict"], row["status"]) for row in read_results(tmp_path / "run")}
    assert found == {
        ("softshrink/ordinary", "pass", "ok"),
        ("softshrink/double", "unsupported", "ok"),
        ("softshrink/sparse", "unsupported", "ok"),
    }


# As a program does that defines its operator before it uses opconform.
IN_A_PROGRAM = """
from harness.cases.load import load_cases
from harness.common import shipped
from harness.gate.storage import read_bundled
from harness.ops import operators

assert list(operators()["softshrink"].inputs) == ["data"]
cases = load_cases([shipped.CASES], only={"softshrink/ordinary", "hardshrink/ordinary"})
assert {case.op.name for case in cases} == {"hardshrink"}
baseline = read_bundled("paddle", ["softshrink", "hardshrink"], [])
for known in ({key.op for key in (*baseline.entries, *baseline.passed_keys())}, baseline.capabilities.words):
    assert "hardshrink" in known and "softshrink" not in known
"""


def test_the_bundled_cases_and_findings_of_its_name_are_left_out():
    subprocess.run([sys.executable, "-c", OPERATOR + IN_A_PROGRAM], check=True)
