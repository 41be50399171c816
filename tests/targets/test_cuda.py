import os

import pytest
from packaging.requirements import Requirement

from harness.cases.load import load_cases
from harness.common.errors import UsageError
from harness.targets.environments import environment_of, interpreter
from harness.targets.releases import recipe
from harness.targets.spec import parse_target
from harness.worker.cuda import NoGpu, gpu_name
from support import MAIN_FOUR, ROOT, case, checks, opconform, open_lane, planted, rows

RELU = case("relu", {"x": [-1, 2]})
PRETEND_GPU = "from harness.worker import cuda\ncuda.gpu_name = lambda: 'pretend GPU'\n"


def own_build(name):
    """The CPU build, named as a user's interpreter, so that nothing is installed."""
    return f"{name}@{interpreter(parse_target(name))}:cuda"


def problems(lane):
    assert not any(case_run.rows for case_run in lane.case_runs(load_cases([RELU])))
    return "\n".join(lane.problems)


@pytest.mark.parametrize(
    ("label", "package"),
    [
        ("torch:cuda", "torch"),
        ("tensorflow:cuda", "tensorflow"),
        ("paddle@2.6.2:cuda", "paddlepaddle-gpu"),
        ("mxnet:cuda", "mxnet-cu117"),
        ("mxnet@1.2.1:cuda", "mxnet-cu92"),
    ],
)
def test_cuda_installs_a_gpu_build_in_its_own_environment(label, package):
    target = parse_target(label)
    requirement = Requirement(recipe(target).requirements[0])
    assert requirement.name == package
    assert target.version in requirement.specifier
    assert f"{target.version}+cpu" not in requirement.specifier
    assert environment_of(target) != environment_of(parse_target(label.removesuffix(":cuda")))
    assert environment_of(target) == environment_of(parse_target(label + ",tf32"))


def test_without_a_gpu_the_run_is_incomplete_and_nothing_is_installed(tmp_path):
    variables = {"CUDA_VISIBLE_DEVICES": "", "OPCONFORM_CACHE": str(tmp_path / "cache"), "UV_OFFLINE": "1"}
    result = opconform("run", ROOT / "cases/nan.yaml", "-t", "torch:cuda", cwd=tmp_path, env=os.environ | variables)
    assert result.returncode == 3
    assert "cuda needs an NVIDIA GPU" in result.output
    assert not (tmp_path / "cache").exists()


def test_an_own_build_without_a_gpu_does_not_start(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    with open_lane(own_build("mxnet")) as lane:
        assert "did not start: cuda needs an NVIDIA GPU" in problems(lane)


@pytest.mark.parametrize("name", [*MAIN_FOUR, "paddle@1.8.5"])
def test_a_cpu_build_beside_a_gpu_never_runs_quietly_on_the_cpu(tmp_path, name):
    label = f"{name.partition('@')[0]}@{interpreter(parse_target(name))}:cuda"
    with planted(tmp_path, label, PRETEND_GPU) as lane:
        assert "cannot use the pretend GPU: it is a CPU build" in problems(lane)


def test_tf32_needs_cuda():
    with pytest.raises(UsageError, match="torch:cuda,tf32"):
        parse_target("torch:tf32")


# The CPU stands in for a device on which, as under CUDA, a fault makes every later operation fail.
STAND_IN = """
import os

adapter.start = adapter.claim_gpu

def fault(*arguments):
    raise RuntimeError("an illegal memory access was encountered")

@bind("elu", "planted")
def elu(x, alpha):
    if alpha == 0:
        return x * 0 + float(os.environ.get("NVIDIA_TF32_OVERRIDE", 1))
    if alpha == 1:
        adapter.tensor = fault
    fault()
"""


def test_a_device_fault_costs_one_case_and_the_name_is_recorded(tmp_path):
    faults = case("elu", {"x": [1]}, matrix={"attrs.alpha": [1, 2]})
    with planted(tmp_path, own_build("mxnet"), PRETEND_GPU + STAND_IN) as lane:
        fault, harmless, *after = rows(lane, faults, RELU)
        assert [description["device"] for description in lane.descriptions.values()] == ["pretend GPU"]
    assert (fault.verdict, harmless.verdict) == ("crash", "raised")
    assert "illegal memory access" in fault.message
    assert {row.verdict for row in after} == {"pass"}


@pytest.mark.parametrize(("option", "allowed"), [("", 0), (",tf32", 1)])
def test_tf32_is_off_unless_asked_for(tmp_path, option, allowed):
    with planted(tmp_path, own_build("mxnet") + option, PRETEND_GPU + STAND_IN) as lane:
        assert checks(lane, case("elu", {"x": [5]}, attrs={"alpha": 0}))["y"].got == allowed


@pytest.fixture
def gpu():
    try:
        return gpu_name()
    except NoGpu as lack:
        pytest.skip(str(lack))


@pytest.mark.parametrize("name", ["torch", "tensorflow"])
def test_batch_norm_passes_on_the_gpu(gpu, name):
    cases = [loaded for loaded in load_cases([ROOT / "cases/batch_norm.yaml"]) if "/ordinary[float32" in loaded.id]
    with open_lane(f"{name}:cuda") as lane:
        assert {row.verdict for row in rows(lane, *cases)} == {"pass"}
        assert lane.descriptions[f"{name}:cuda"]["device"] == gpu


def test_a_real_device_fault_restarts_the_worker(gpu, tmp_path):
    source = "import torch\n@bind('elu', 'planted')\ndef elu(x, alpha):\n    return x[torch.full_like(x, 99).long()]\n"
    with planted(tmp_path, "torch:cuda", source) as lane:
        fault, *after = rows(lane, case("elu", {"x": [1, 2]}), RELU)
    assert fault.verdict == "crash"
    assert {row.verdict for row in after} == {"pass"}
