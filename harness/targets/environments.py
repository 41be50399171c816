"""One cached virtual environment per framework release."""

import hashlib
import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from harness.common.errors import TargetError
from harness.common.files import cache_folder
from harness.targets.cache import build_once, whole_folders
from harness.targets.installer import Progress, uv
from harness.targets.pip_settings import index_arguments
from harness.targets.programs import CHANNEL_VARIABLE, find_python
from harness.targets.releases import recipe
from harness.targets.spec import Target
from harness.worker.cuda import NoGpu, gpu_name


def environments_folder() -> Path:
    return cache_folder() / "environments"


def environment_of(target: Target) -> Path:
    digest = hashlib.blake2b(repr(recipe(target)).encode(), digest_size=4).hexdigest()
    return environments_folder() / f"{target.name}-{target.version}-{digest}"


def is_installed(environment: Path) -> bool:
    return _python_in(environment).exists()


def is_at_hand(target: Target) -> bool:
    """Whether it can start with nothing to install."""
    return bool(target.python) or is_installed(environment_of(target))


def interpreter(target: Target, progress: Progress = lambda line: None) -> Path:
    """The Python that runs a target, installed first if need be."""
    if target.python:
        if not target.python.is_file():
            raise TargetError(f"{target.python} is no Python interpreter")
        return target.python
    environment = environment_of(target)
    if not is_installed(environment):
        if "cuda" in target.options:
            try:
                gpu_name()  # before a download of gigabytes
            except NoGpu as lack:
                raise TargetError(str(lack)) from None
        progress("checking the cache")
        build_once(environment, _python_in(environment), partial(_install, target, progress))
    return _python_in(environment)


def interpreters(
    targets: Iterable[Target], problems: list[str], progress: Callable[[Target, str], None] = lambda target, line: None
) -> dict[Target, Path]:
    """Those that can be had. Why the others cannot goes to `problems`."""
    pythons = {}
    for target in targets:
        try:
            pythons[target] = interpreter(target, partial(progress, target))
        except TargetError as error:
            problems.append(f"{target.label} did not start: {error}")
    return pythons


def installed_environments() -> list[Path]:
    return whole_folders(environments_folder())


def size_on_disk(environment: Path) -> int:
    return sum(os.lstat(Path(folder, name)).st_size for folder, _, names in os.walk(environment) for name in names)


def _python_in(environment: Path) -> Path:
    return environment / "bin" / "python"


def _install(target: Target, progress: Progress, folder: Path) -> None:
    pythons, requirements = recipe(target)
    try:
        python = find_python(pythons, progress)
    except TargetError as error:
        advice = (
            f"{target.name} {target.version} needs Python {' or '.join(pythons)}, which could not be fetched: "
            f"put it on PATH, or set {CHANNEL_VARIABLE} to a mirror of conda-forge"
        )
        raise TargetError(f"{advice}\n{error}") from None
    uv(["venv", "--no-project", "--relocatable", "--python", str(python), str(folder)], progress)
    install = ["pip", "install", "--compile-bytecode", "--python", str(_python_in(folder)), *index_arguments()]
    try:
        uv([*install, *requirements], progress)
    except TargetError as error:
        advice = (
            f"cannot install {' '.join(requirements)}: name a release that pip's indexes have, "
            f"or install it yourself and use {target.name}@PATH-TO-PYTHON"
        )
        raise TargetError(f"{advice}\n{error}") from None
