import os
import subprocess
import sys

from support import opconform

FIND = "from harness.targets.programs import find_python; print(find_python(['3.7'], print))"


def test_a_python_that_the_machine_lacks_is_fetched_once_by_two_runs_at_a_time(tmp_path):
    programs = tmp_path / "cache" / "programs"
    (programs / ".python-3.7.partial-of-a-killed-run" / "bin").mkdir(parents=True)
    hidden = dict.fromkeys(("PYENV_ROOT", "UV_PYTHON_INSTALL_DIR", "PATH"), str(tmp_path))
    variables = os.environ | hidden | {"OPCONFORM_CACHE": str(programs.parent)}
    command = [sys.executable, "-c", FIND]
    both = [subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    lines = [line for process in both for line in process.communicate()[0].splitlines()]
    python = str(programs / "python-3.7" / "bin" / "python")
    assert sorted(lines) == [python, python, "fetching python-3.7 from conda-forge"]
    assert [path.name for path in programs.iterdir() if path.is_dir()] == ["python-3.7"]

    whereabouts = "import ctypes, ssl, sysconfig; print(sysconfig.get_config_var('prefix'))"
    assert subprocess.check_output([python, "-c", whereabouts], text=True).strip() == str(programs / "python-3.7")
    assert opconform("targets", "remove", "--all", cwd=tmp_path, env=variables).returncode == 0
    assert not any(path.is_dir() for path in programs.iterdir())
