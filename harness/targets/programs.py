"""Programs that no package index has, such as old Pythons. What the machine lacks comes from conda-forge."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from uv import find_uv_bin

from harness.common.files import cache_folder
from harness.targets.cache import build_once
from harness.targets.installer import Progress, run_installer

CHANNEL_VARIABLE = "OPCONFORM_CONDA_CHANNEL"


def programs_folder() -> Path:
    return cache_folder() / "programs"


def fetch_program(name: str, executable: str, specs: Sequence[str], progress: Progress = lambda line: None) -> Path:
    """The `executable` of the conda packages `specs`, which the cache keeps in a folder called `name`."""
    folder = programs_folder() / name

    def install(aside: Path) -> None:
        progress(f"fetching {name} from conda-forge")
        channel = os.environ.get(CHANNEL_VARIABLE) or "conda-forge"
        script = Path(__file__).with_name("conda_install.py")
        run_installer([sys.executable, "-P", str(script), channel, str(aside), str(folder), *specs], progress)

    build_once(folder, folder / executable, install)
    return folder / executable


def find_python(versions: Sequence[str], progress: Progress) -> Path:
    """The first of these that the machine has. If it has none, the first is fetched."""
    for version in versions:
        if found := _installed_python(version):
            return found
    return fetch_program(f"python-{versions[0]}", "bin/python", [f"python {versions[0]}.* *_cpython"], progress)


def _installed_python(version: str) -> Path | None:
    if version == "{}.{}".format(*sys.version_info):
        return Path(sys.executable).resolve()
    command = [find_uv_bin(), "python", "find", "--system", "--no-project", version]
    if found := subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip():
        return Path(found).resolve()
    pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser()
    inactive = sorted(pyenv.glob(f"versions/{version}.*/bin/python"))  # uv sees only pyenv's active versions
    return next(iter([*inactive, *programs_folder().glob(f"python-{version}/bin/python")]), None)
