import jsonschema
import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.cases.json_schema import json_schema
from harness.cases.load import case_files, load_cases
from harness.cases.select import Selection, shard
from harness.common import shipped
from harness.project.settings import Settings
from harness.project.suite import load_suite
from harness.worker import wire
from support import case

EXAMPLE = """\
op: batch_norm
cases:
  - id: sparse-fix-gamma
    description: Gamma is pinned to 1 — даже здесь, 稀疏.
    tags: [sparse]
    dtype: [float32, float64]
    inputs:
      x: {values: [[1, 2, 3], [0, 0, 0], [4, 6, 9]], storage: row_sparse}
      gamma: [2, 3, 4]
      beta: {shape: [3], random: normal}
    attrs: {training: true, fix_gamma: true}
    matrix: {attrs.eps: [1e-5, 1e-3], seed: [0, 1]}
    alternatives:
      - {raises: fix_gamma, why: MXNet refuses this combination since 1.3.0.}
"""


def load_text(folder, text, name="cases.yaml"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_cases([folder])


def contents(cases):
    return [(one.id, one.model.description, one.tags, wire.pack_call(one.call())) for one in cases]


def values_of(tensor, **keys):
    (loaded,) = load_cases([case("relu", {"x": tensor}, **keys)])
    return loaded.call().inputs["x"].values


def test_lists_and_the_matrix_expand_to_their_product(tmp_path):
    cases = load_text(tmp_path, EXAMPLE)
    assert len(cases) == 8
    assert cases[0].id == "batch_norm/sparse-fix-gamma[float32,eps=1e-5,seed=0]"
    assert cases[-1].id == "batch_norm/sparse-fix-gamma[float64,eps=0.001,seed=1]"
    assert cases[-1].attrs == {"training": True, "eps": 1e-3, "momentum": 0.9, "fix_gamma": True}
    assert cases[0].call().inputs["running_var"].values.tolist() == [1, 1, 1]
    assert cases[0].wrt == ("x", "gamma", "beta")


@pytest.mark.parametrize(
    "saved",
    [
        EXAMPLE.encode("utf-8-sig"),
        EXAMPLE.encode("utf-16"),
        b"\xfe\xff" + EXAMPLE.encode("utf-16-be"),
        EXAMPLE.replace("\n", "\r\n"),
        EXAMPLE.replace("\n", "  \n").rstrip(),
        "%YAML 1.1\n---\n" + EXAMPLE + "...\n---\n# nothing more\n",
        EXAMPLE.replace("float32", "Float32").replace("true", "TRUE").replace("row_sparse", "Row_Sparse"),
        EXAMPLE.replace("1e-5", "0.00001").replace("1e-3", "1.0E-3").replace("[2, 3, 4]", "['2', +3., 4.0]"),
        EXAMPLE.replace("training: true", "training: yes").replace("[sparse]", "sparse"),
        "anchors: [&on {training: true, fix_gamma: false}]\n" + EXAMPLE.replace("{training: true,", "{<<: *on,"),
    ],
    ids=["bom", "utf16", "utf16be", "crlf", "spaces", "documents", "capitals", "numbers", "yes", "merge"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    (tmp_path / "clean").mkdir()
    (tmp_path / "saved").mkdir()
    assert contents(load_text(tmp_path / "saved", saved, "Cases.YML")) == contents(
        load_text(tmp_path / "clean", EXAMPLE)
    )


def test_what_yaml_would_guess_at_stays_as_written(tmp_path):
    text = "op: relu\ninputs: {x: 1}\ncases: [{id: 1.10, tags: [no, 010], description: 2024-01-02}, {id: 1.1}]"
    first, second = load_text(tmp_path, text)
    assert (first.id, second.id) == ("relu/1.10", "relu/1.1")
    assert (first.tags, first.model.description) == (("no", "010"), "2024-01-02")


def test_every_spelling_of_a_special_number(tmp_path):
    (loaded,) = load_text(tmp_path, "{id: a, op: relu, inputs: {x: [nan, .nan, NaN, inf, -.inf, -0.0, 1e-5]}}")
    x = loaded.call().inputs["x"].values
    np.testing.assert_array_equal(x, np.array([np.nan] * 3 + [np.inf, -np.inf, 0, 1e-5], np.float32))
    assert np.signbit(x[5])


def test_random_data_depends_on_the_case_alone(tmp_path):
    mine = "- {id: a, op: relu, inputs: {x: {shape: [4], random: normal}}}\n"
    alone = load_text(tmp_path, mine)[0].call()
    other, among = load_text(tmp_path, mine.replace("id: a", "id: b") + mine)
    assert wire.pack_call(among.call()) == wire.pack_call(alone) != wire.pack_call(other.call())
    # Baselines hold errors on these very values, so they must be the same in every release and on every machine.
    assert alone.inputs["x"].values.astype(float).round(4).tolist() == [-1.9015, -1.09, 1.4222, -0.2023]


def test_tensor_forms(tmp_path):
    assert values_of(2).shape == ()
    assert values_of({"shape": [2, 3], "values": [1, 2]}).tolist() == [[1, 2, 1], [2, 1, 2]]
    assert values_of({"shape": [2, 2], "values": 0, "set": [{"at": [-1, 0], "value": 5}]}).tolist() == [[0, 0], [5, 0]]
    assert set(values_of({"shape": [200], "random": "integers", "low": -1, "high": 2})) == {-1, 0, 1}
    uniform = values_of({"shape": [2000], "random": "uniform", "low": 3, "high": 4})
    assert 3 <= uniform.min() < 3.01 < 3.99 < uniform.max() <= 4
    normal = values_of({"shape": [9000], "random": "normal", "mean": 5, "std": 0.1, "density": 0.25})
    assert (normal != 0).mean() == pytest.approx(0.25, abs=0.02)
    assert (normal[normal != 0].mean(), normal[normal != 0].std()) == pytest.approx((5, 0.1), abs=0.01)
    assert values_of([1.001, 3.14159], dtype="bfloat16").tolist() == [1, 3.140625]

    np.save(tmp_path / "x.npy", np.arange(6.0).reshape(2, 3).T)
    (loaded,) = load_text(tmp_path, "{id: a, op: relu, inputs: {x: {file: x.npy}}}")
    assert loaded.call().inputs["x"].values.tolist() == [[0, 3], [1, 4], [2, 5]]


@pytest.mark.parametrize(
    ("mask", "dtype"),
    [
        ([[0.0]], "float16"),
        (np.zeros((1, 1), "f2"), "float16"),
        ([["-inf"]], "float16"),
        ([[True]], "bool"),
        ([[1]], "bool"),
    ],
)
def test_a_mask_written_as_floating_point_is_added_not_selected_by(mask, dtype):
    (loaded,) = load_cases([case("attention", {"q": [[1]], "k": [[1]], "v": [[1]], "mask": mask}, dtype="float16")])
    assert loaded.inputs["mask"].dtype == dtype


def test_a_row_sparse_density_drops_whole_rows():
    stored = values_of({"shape": [50, 4], "random": "normal", "density": 0.5, "storage": "row_sparse"}) != 0
    assert set(stored.sum(axis=1)) == {0, 4}


def test_order_grad_and_upstream_say_what_is_differentiated():
    inputs = {"x": [[1, 2], [3, 5]], "gamma": [1, 2]}

    def call(**keys):
        return load_cases([case("batch_norm", inputs, **keys)])[0].call()

    assert (call(order=0).wrt, call(order=0).upstream) == ((), None)
    assert (call(grad=["gamma"]).wrt, call().directions) == (("gamma",), {})
    assert list(call(order=2).directions) == ["x", "gamma"]
    assert call(upstream=1).upstream.values.tolist() == [[1, 1], [1, 1]]
    assert np.abs(call().upstream.values).min() >= 0.5


def test_a_files_defaults_merge_with_a_cases_own(tmp_path):
    text = """
    op: batch_norm
    tags: [a]
    attrs: {eps: 0.1, training: false}
    inputs: {x: [[1], [2]], gamma: [3]}
    cases:
      - {id: one, tags: [b], attrs: {eps: 0.2}, matrix: {scale: {with: {}, without: {inputs.gamma: null}}}}
    """
    with_gamma, without = load_text(tmp_path, text)
    assert (with_gamma.id, with_gamma.tags) == ("batch_norm/one[with]", ("a", "b"))
    assert (with_gamma.attrs["eps"], with_gamma.attrs["training"]) == (0.2, False)
    assert ("gamma" in with_gamma.inputs, "gamma" in without.inputs) == (True, False)


def test_edges_grow_from_a_users_own_case():
    grown = {one.id: one for one in load_cases([case("softmax", {"x": [[1, 2, 3], [4, 5, 7]]}, edges="all")])}
    assert "edge" not in grown["softmax/test"].tags
    assert grown["softmax/test[special:x=nan]"].tags == ("edge", "special")
    assert np.isnan(grown["softmax/test[special:x=nan]"].call().inputs["x"].values).sum() == 1
    assert grown["softmax/test[lengths:3-to-33]"].shape == (2, 33)
    assert grown["softmax/test[attributes:axis=2]"].model.expect == "error"


def test_a_folder_includes_linked_folders_once_and_no_hidden_ones(tmp_path):
    for name in ("all", "linked", "all/.hidden"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "a.yaml").write_text(f"{{id: {name}, op: relu, inputs: {{x: 1}}}}")
    (tmp_path / "all" / "link").symlink_to("../linked")
    (tmp_path / "linked" / "loop").symlink_to("../all")
    assert [one.id for one in load_cases([tmp_path / "all"])] == ["relu/all", "relu/linked"]


def test_a_copy_of_a_bundled_file_leaves_its_slow_cases_out_but_a_users_own_file_does_not(tmp_path):
    copy = tmp_path / "resnet.yaml"
    copy.write_bytes((shipped.CASES / "resnet.yaml").read_bytes())
    both = Settings(paths=[copy, shipped.CASES / "nan.yaml"])
    assert not any("slow" in one.tags for one in load_suite(both).selected)
    copy.write_bytes(copy.read_bytes() + b"# mine now\n")
    assert any("slow" in one.tags for one in load_suite(both).selected)


def test_an_exact_id_selects_only_itself():
    cases = load_cases([{"op": "relu", "inputs": {"x": 1}, "cases": [{"id": "nan"}, {"id": "nan-too"}]}])
    assert Selection(["relu/nan"]).apply(cases) == cases[:1]
    assert Selection(["nan"]).apply(cases) == cases


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(1, 40), st.integers(1, 7), st.randoms())
def test_shards_are_an_even_split_whatever_the_order(count, shards, random):
    cases = load_cases([case("relu", {"x": 1}, matrix={"seed": list(range(count))})])
    parts = [shard(cases, number + 1, shards) for number in range(shards)]
    assert sorted(one.id for part in parts for one in part) == sorted(one.id for one in cases)
    assert max(map(len, parts)) - min(map(len, parts)) <= 1
    assert set(shard(random.sample(cases, count), 1, shards)) == set(parts[0])


def test_the_json_schema_takes_the_bundled_files_and_refuses_slips():
    validator = jsonschema.Draft202012Validator(json_schema())
    validator.validate(yaml.safe_load(EXAMPLE))
    for file in case_files(shipped.CASES)[::3]:
        for document in yaml.load_all(file.read_bytes(), yaml.CSafeLoader):
            validator.validate(document)
    for right, wrong in (("storage:", "storge:"), ("float64", "float63"), ("batch_norm", "batchnorm")):
        assert not validator.is_valid(yaml.safe_load(EXAMPLE.replace(right, wrong)))
    assert not validator.is_valid({"cases": [case("elu", {"x": 1}, attrs={"alfa": 1})]})


def test_null_removes_a_files_input_that_the_operator_lacks():
    written = {"inputs": {"x": [1]}, "cases": [{"id": "a", "op": "add", "inputs": {"x": None, "a": [1], "b": [2]}}]}
    assert list(load_cases([written])[0].inputs) == ["a", "b"]
