import os
import resource

import numpy as np
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harness.cases.load import load_cases
from harness.cases.schema import CaseModel, TensorModel
from harness.common.errors import FileErrors
from support import opconform

HEAD = "op: batch_norm\ncases:\n  - id: a\n    inputs:\n      x: [[1, 2], [3, 4]]\n"


def problems(folder, text):
    file = folder / "bad.yaml"
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(FileErrors) as caught:
        load_cases([file])
    return [problem.removeprefix(f"{file}:") for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (HEAD.replace("batch_norm", "batchnorm"), 1, "unknown operator 'batchnorm'; did you mean 'batch_norm'?"),
        (HEAD.replace("cases", "case"), 2, "did you mean 'cases'?"),
        (HEAD + "    atrs: {}", 6, "unknown key 'atrs'; did you mean 'attrs'?"),
        (HEAD + "    attrs:\n      epsilon: 1", 7, "attribute 'epsilon'; did you mean 'eps'?"),
        (HEAD + "    attrs: {eps: small}", 6, "eps: should be a valid number"),
        (HEAD + "    attrs: {eps: no}", 6, "eps: should be a valid number"),
        (HEAD + "    attrs: {eps: true}", 6, "a number is needed"),
        (HEAD + "    attrs: {eps: -1}", 6, "expect: error"),
        (HEAD + "      gama: [1, 2]", 6, "did you mean 'gamma'?"),
        (HEAD + "      gamma: [1, 2, 3]", 6, "gamma has shape [3], but x has 2 channels"),
        (HEAD + "      gamma: [1, 010]", 6, "010 is ambiguous"),
        (HEAD + "      gamma:\n        - 1\n        - 1,5", 8, "'1,5' is not a number"),
        (HEAD + "      gamma: [1, 1e39]", 6, "1e+39 overflows float32"),
        (HEAD + "      gamma: [1, 1e999]", 6, "overflows float64"),
        (HEAD + "      gamma: [1, 70000]\n    dtype: [float32, float16]", 6, "70000 overflows float16"),
        (HEAD + "      gamma: {shape: [2], random: normal, std: 1e38}", 6, "overflows float32"),
        (HEAD + "      gamma: {shape: [2], values: [1, 2, 3]}", 6, "3 values do not fit the shape [2]"),
        (HEAD + "      gamma: {shape: [2], random: norml}", 6, "did you mean 'normal'?"),
        (HEAD + "      gamma: {shape: [2], random: normal, low: 1}", 6, "low does not apply to normal"),
        (HEAD + "      gamma: {shape: [2]}", 6, "needs one of values, random, file and scalar"),
        (HEAD + "      gamma: {values: [1, 2], set: [{at: [2], value: 0}]}", 6, "outside the shape [2]"),
        (HEAD + "      gamma: {values: [1, 2], set: [{at: [0], val: 0, value: 0}]}", 6, "did you mean 'value'?"),
        (HEAD + "      gamma: {values: [1, 2], storage: csr}", 6, "csr storage needs rank 2"),
        (HEAD + "      gamma: {file: gone.npy}", 6, "gone.npy: No such file"),
        (HEAD + "      x: 1", 6, "duplicate key 'x', first on line 5"),
        (HEAD + "\tdtype: float32", 6, "a tab is used for indentation"),
        (HEAD.replace("op: ", "op:\u00a0"), 2, "a no-break space"),
        (f"```yaml\n{HEAD}```", 1, "a Markdown fence"),
        (HEAD + "    dtype: float", 6, "unknown dtype 'float'; did you mean"),
        (HEAD + "    grad: [running_mean]", 6, "unknown differentiable input"),
        (HEAD + "    upstream: [1, 2, 3]", 6, "upstream needs the shape [2, 2]"),
        (HEAD + "    atol: 1e-3", 6, "unknown key 'atol'"),
        (HEAD + "    matrix:\n      eps: [1, 2]", 7, "paths read like attrs.eps"),
        (HEAD + "    matrix:\n      attrs.eps:\n        - 1\n        - x", 9, "should be a valid number"),
        (HEAD + "    alternatives: [{raises: true}]", 6, "'why' is missing"),
        (HEAD + "    edges: [tials]", 6, "did you mean 'tails'?"),
        (HEAD + "  - id: a\n    inputs: {x: [[1], [2]]}", 6, "duplicate id batch_norm/a"),
        (HEAD.replace("[[1, 2], [3, 4]]", "\n      - [1, 2]\n      - [3]"), 7, "ragged"),
        (HEAD.replace("[[1, 2], [3, 4]]", "!!python/object/apply:os.getcwd []"), 5, "is not supported"),
        (HEAD.replace("id: a", "id: é").encode("cp1252"), 3, "save the file as UTF-8"),
    ],
)
def test_a_fault_gets_its_line_and_cause(tmp_path, text, line, cause):
    (problem,) = problems(tmp_path, text)
    assert problem.startswith(f"{line}: ") and cause in problem


def test_all_of_a_files_faults_come_at_once(tmp_path):
    text = (
        HEAD
        + "      gamma: [1, x]\n      gamma: 1\n    atrs: {}\n    attrs: {ep: 1}\n  - {id: b, op: rellu, inputs: {}}"
    )
    assert sorted(int(problem.split(":")[0]) for problem in problems(tmp_path, text)) == [6, 7, 8, 9, 10]


def test_a_pickled_npy_file_is_refused_unread(tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    np.save(tmp_path / "x.npy", np.array([Trap()], object))
    assert "no .npy file of numbers" in problems(tmp_path, HEAD + "      gamma: {file: x.npy}")[0]
    assert not (tmp_path / "ran").exists()


def test_a_bad_file_is_exit_2_before_any_framework_starts(tmp_path):
    (tmp_path / "bad.yaml").write_text(HEAD + "    atrs: {}")
    result = opconform("run", "bad.yaml", cwd=tmp_path, env=os.environ | {"OPCONFORM_CACHE": str(tmp_path / "cache")})
    assert (result.returncode, result.output) == (2, "bad.yaml:6: unknown key 'atrs'; did you mean 'attrs'?\n")
    assert [path.name for path in tmp_path.iterdir()] == ["bad.yaml"]


def test_files_past_the_limits_are_refused_under_a_memory_cap(tmp_path):
    hundred, huge = list(range(100)), {"shape": [20_000, 1], "values": 1}
    files = {
        "aliases": "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12)),
        "nesting": "[" * 200 + "]" * 200,
        "matrix": HEAD + f"    matrix: {dict.fromkeys(('seed', 'attrs.eps', 'attrs.momentum', 'order'), hundred)}",
        "elements": HEAD + "      gamma: {shape: [100000, 100000], random: normal}",
        "output": f"{{id: a, op: add, inputs: {{a: {huge}, b: {huge | {'shape': [1, 20_000]}}}}}}",
        "size": "",
    }
    for name, text in files.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    os.truncate(tmp_path / "size.yaml", 2**32)

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))

    result = opconform("check", ".", cwd=tmp_path, preexec_fn=cap, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})
    assert result.returncode == 2
    assert sorted(line.split(".")[0] for line in result.output.splitlines() if "the limit of" in line) == sorted(files)


KEYS = [
    *CaseModel.model_fields,
    *TensorModel.model_fields,
    "cases",
    "matrix",
    "x",
    "gamma",
    "eps",
    "at",
    "value",
    "why",
]
KEYS += ["raises", "attrs.eps", "inputs.x", "inputs.x.shape", "upstream.shape", "tags.x", "<<", ""]
WORDS = ["relu", "batch_norm", "all", "error", "normal", "integers", "coo", "int32", "bool", "nan", "1e400", "x", "\0"]
SCALARS = st.one_of(st.none(), st.booleans(), st.integers(-2, 3), st.integers(), st.floats(), st.sampled_from(WORDS))
NODES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3)
)
QUICK = settings(derandomize=True, deadline=None, max_examples=400, suppress_health_check=list(HealthCheck))


def loads_or_explains(file):
    try:
        cases = load_cases([file])
    except FileErrors as error:
        assert all(problem.startswith(f"{file}:") for problem in error.problems)
    else:
        assert all(one.call().op == one.model.op for one in cases if one.size < 10_000)


@QUICK
@given(st.sampled_from(["file", "case", "tensor", "attrs"]), st.dictionaries(st.sampled_from(KEYS), NODES, max_size=2))
def test_no_structure_gives_a_traceback(tmp_path, where, keys):
    tensor, attrs = {"shape": [2, 2], "random": "normal"}, {}
    one = {"id": "a", "op": "batch_norm", "inputs": {"x": tensor}, "attrs": attrs}
    document = {"cases": [one]}
    {"file": document, "case": one, "tensor": tensor, "attrs": attrs}[where].update(keys)
    (tmp_path / "any.yaml").write_text(yaml.safe_dump(document))
    loads_or_explains(tmp_path / "any.yaml")


@QUICK
@given(
    st.integers(0, len(HEAD)), st.binary(max_size=6) | st.text("[]{}:,-&*!|>?'\"\n\t %a1", max_size=8).map(str.encode)
)
def test_no_bytes_give_a_traceback(tmp_path, position, inserted):
    (tmp_path / "any.yaml").write_bytes(HEAD.encode()[:position] + inserted + HEAD.encode()[position:])
    loads_or_explains(tmp_path / "any.yaml")
