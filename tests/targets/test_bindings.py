"""Tables of bindings, and whose fault an exception is."""

import pytest

from harness.cases.load import load_cases
from harness.worker.bindings import Bindings
from harness.worker.table import Table
from support import MAIN_FOUR, case, checks, normal, opconform, planted, shared_lane, verdicts, write_plugin

PLANTED = """
from harness.worker.adapters.torch.common import table

def raises(op, message, **traits):
    def fail(**arguments):
        raise RuntimeError(message)
    bind(op, "mine." + op, **traits)(fail)

raises("sin", "expand is unsupported for Sparse tensors")
raises("cos", "unsupported tensor layout: Sparse")
raises("tan", "\\"tan\\" not implemented for 'Half'")
raises("sum", "expand is unsupported for Sparse tensors")
raises("sinh", "out of luck", missing=["out of l"])
raises("layer_norm", "eps too big", refusals={"refuses_large_eps": "too big"})
raises("batch_norm", "momentum went astray")
table(exp="torch.exp2(x)")

@bind("softmax", "mine.softmax")
def softmax(x, dim):
    return x.softmax(dim)

@bind("log_softmax", "mine.log_softmax")
def log_softmax(x, axis):
    return torhc.log_softmax(x, axis)
"""


@pytest.fixture(scope="module")
def lane(tmp_path_factory):
    with planted(tmp_path_factory.mktemp("bindings"), "torch", PLANTED) as lane:
        yield lane


def test_a_row_becomes_a_function_of_its_free_names():
    adapter = Bindings()
    adapter.name = "toy"
    table = Table(adapter, {"F": pytest}, {"F": "pytest"})
    table(only={"alpha": 1}, clip="F.approx(max, abs=float(min))", gone="F.later(x)", erfc=None)
    (binding,) = adapter.bindings["clip"]
    assert binding.api == "pytest.approx" and binding.function(max=3, min=1, alpha=1) == 3.5
    assert adapter.lacking == {"erfc": "toy has no erfc"}


@pytest.mark.parametrize(
    ("op", "keys", "verdict"),
    [
        ("sin", {}, "raised"),  # the words of sum's kernel
        ("sum", {}, "unsupported"),
        ("sinh", {}, "unsupported"),
        ("cos", {}, "raised"),  # not of a dense tensor
        ("tan", {}, "raised"),
        ("tan", {"dtype": "float16"}, "unsupported"),
        ("layer_norm", {"attrs": {"eps": 0.5}}, "alternative"),
        ("batch_norm", {"attrs": {"momentum": 2}}, "raised"),  # Caffe2's excuse
    ],
)
def test_a_message_excuses_only_the_binding_and_the_call_that_it_is_about(lane, op, keys, verdict):
    assert verdicts(lane, case(op, {"x": normal(3, 2)}, **keys)) == {"call": verdict}


def test_an_attribute_that_a_kernel_lacks_is_named():
    row = checks("mxnet", case("softplus", {"x": [1]}, attrs={"beta": 2}))["call"]
    assert (row.verdict, row.message) == ("unsupported", "mxnet.ndarray.Activation has no beta other than 1")


@pytest.mark.parametrize("op", ["softmax", "log_softmax"])
def test_a_mistake_in_a_binding_is_no_verdict_on_the_framework(lane, op):
    assert verdicts(lane, case(op, {"x": [1]}, attrs={"axis": 5}, expect="error")) == {"call": "unsupported"}
    (case_run,) = lane.case_runs(load_cases([case(op, {"x": [1]})]))
    assert not case_run.rows and "a fault of the harness" in lane.problems[0]


@pytest.mark.parametrize("label", ["torch", "paddle"])
@pytest.mark.parametrize("op", ["layer_norm", "rms_norm"])
@pytest.mark.parametrize("axis", [2, -3, [1, -1]])
def test_an_invalid_axis_that_the_kernel_never_sees_is_no_pass(label, op, axis):
    found = verdicts(label, case(op, {"x": normal(2, 3)}, attrs={"axis": axis}, expect="error"))
    assert found == {"call": "unsupported"}


def test_a_replaced_binding_is_described(lane):
    verdicts(lane, case("relu", {"x": [1]}))
    (softmax,) = [one for one in lane.descriptions["torch"]["replaced"] if one["op"] == "softmax"]
    assert (softmax["api"], softmax["function"]) == ("mine.softmax", "softmax")
    files = {one["file"].rpartition("/")[2] for one in lane.descriptions["torch"]["replaced"]}
    assert files == {"planted_torch_bindings.py"}


@pytest.mark.parametrize("label", MAIN_FOUR)
def test_the_bundled_bindings_replace_nothing(label):
    verdicts(label, case("relu", {"x": [1]}))
    assert shared_lane(label).descriptions[label]["replaced"] == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("'rmsnorm', 'mine'", "unknown operator 'rmsnorm'; did you mean 'rms_norm'?"),
        ("'round', 'mine', conventions=['tie_away']", "unknown convention 'tie_away'; did you mean 'ties_away'?"),
    ],
)
def test_a_binding_with_an_unknown_name_is_refused(tmp_path, arguments, message):
    plugin = write_plugin(tmp_path, "mxnet", f"bind({arguments})(lambda x: x)")
    result = opconform("run", "--op", "relu", "-t", "mxnet", "--plugin", plugin, cwd=tmp_path)
    assert result.returncode == 2 and message in " ".join(result.output.split())
