"""opconform as users install it, and the environments that it installs."""

import os
import signal
import subprocess
import sys
import time

import pytest
from uv import find_uv_bin

from harness.targets.environments import interpreter
from harness.targets.pip_settings import index_arguments
from harness.targets.spec import parse_target
from support import ROOT, command_line, opconform

ONE_CASE = "run", "-k", "elu/nan-position[float32,last]"


def uv(*arguments):
    subprocess.run([find_uv_bin(), "-q", *map(str, arguments)], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_elsewhere_even_beside_a_folder_called_torch(tmp_path, source):
    if source == "wheel":
        uv("build", "--wheel", ROOT, "--out-dir", tmp_path, *index_arguments())
    requirement = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.resolve().as_uri()}"
    uv("venv", "--no-project", "--python", sys.executable, tmp_path / "env")
    uv("pip", "install", "--python", tmp_path / "env", requirement, *index_arguments())
    project = tmp_path / "project"
    (project / "torch").mkdir(parents=True)
    (project / "torch" / "__init__.py").write_text("raise ImportError('this is not torch')")
    command = [tmp_path / "env" / "bin" / "opconform", *ONE_CASE, "-k", "relu/nan-position[float32,last]"]
    result = subprocess.run([*command, "-t", "torch", "-t", "paddle"], cwd=project, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "1 known" in result.stdout  # the cases and the baseline came along


def test_an_interrupted_or_concurrent_install_leaves_nothing_broken(tmp_path):
    variables = os.environ | {"OPCONFORM_CACHE": str(tmp_path / "cache")}
    cache, command = tmp_path / "cache" / "environments", command_line("targets", "install", "mxnet")
    with subprocess.Popen(command, env=variables, start_new_session=True) as killed:
        while killed.poll() is None and not list(cache.glob(".*partial*/lib/*/site-packages/numpy")):
            time.sleep(0.005)
        os.killpg(killed.pid, signal.SIGKILL)
    assert not list(cache.glob("mxnet*"))

    both = [subprocess.Popen(command, env=variables) for _ in range(2)]
    assert [process.wait() for process in both] == [0, 0]
    assert len([path for path in cache.iterdir() if path.is_dir()]) == 1

    offline = variables | {"PIP_NO_INDEX": "1", "UV_OFFLINE": "1"}
    assert opconform(*ONE_CASE, "-t", "mxnet", cwd=tmp_path, env=offline).returncode == 0
    assert " MB" in opconform("targets", cwd=tmp_path, env=variables).stdout
    assert opconform("targets", "remove", "mxnet", cwd=tmp_path, env=variables).returncode == 0
    assert not list(cache.glob("mxnet*"))


def test_pips_index_settings_reach_uv(tmp_path):
    (tmp_path / "index").mkdir()
    (tmp_path / "pip.conf").write_text(f"[global]\nindex-url = {(tmp_path / 'index').as_uri()}\nextra-index-url =\n")
    variables = {name: value for name, value in os.environ.items() if not name.startswith(("PIP_", "UV_"))}
    variables |= {"OPCONFORM_CACHE": str(tmp_path / "cache"), "PIP_CONFIG_FILE": str(tmp_path / "pip.conf")}
    result = opconform(*ONE_CASE, "-t", "mxnet", cwd=tmp_path, env=variables)
    assert result.returncode == 3 and "cannot install mxnet==1.9.1" in result.stdout


def test_a_users_own_interpreter_runs_and_is_left_alone(tmp_path):
    own, (packages,) = tmp_path / "my build", interpreter(parse_target("mxnet")).parents[1].glob("lib/*/site-packages")
    uv("venv", "--no-project", "--python", interpreter(parse_target("mxnet")), own)
    (next(own.glob("lib/*/site-packages")) / "framework.pth").write_text(str(packages))
    before = sorted(own.rglob("*"))
    assert opconform(*ONE_CASE, "-t", "mxnet@./my build/bin/python", cwd=tmp_path).returncode == 0
    assert sorted(own.rglob("*")) == before
