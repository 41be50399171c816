"""One cached virtual environment per framework release."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from filelock import FileLock

from harness.common.errors import TargetError
from harness.common.files import cache_folder
from harness.targets.installer import Progress, find_python, index_arguments, uv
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
        try:
            if "cuda" in target.options:
                gpu_name()  # before a download of gigabytes
            with _lock(environment, progress):
                if not is_installed(environment):
                    _install(target, environment, progress)
        except NoGpu as lack:
            raise TargetError(str(lack)) from None
        except OSError as error:
            raise TargetError(f"cannot install into {environment.parent} (set OPCONFORM_CACHE): {error}") from None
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
    return sorted(path for path in environments_folder().glob("*") if path.is_dir() and not path.name.startswith("."))


def size_on_disk(environment: Path) -> int:
    return sum(os.lstat(Path(folder, name)).st_size for folder, _, names in os.walk(environment) for name in names)


def remove(environment: Path) -> None:
    with _lock(environment, lambda line: None):
        _python_in(environment).unlink(missing_ok=True)  # first, so that an interrupted removal reads as not installed
        shutil.rmtree(environment)


def _python_in(environment: Path) -> Path:
    return environment / "bin" / "python"


def _lock(environment: Path, progress: Progress) -> FileLock:
    environment.parent.mkdir(parents=True, exist_ok=True)
    progress("checking the cache")
    return FileLock(environment.with_name(f".{environment.name}.lock"))


def _install(target: Target, environment: Path, progress: Progress) -> None:
    """Build aside and rename, so that an environment under its own name is always whole."""
    prefix = f".{environment.name}.partial-"
    for leftover in (environment, *environment.parent.glob(prefix + "*")):
        shutil.rmtree(leftover, ignore_errors=True)
    pythons, requirements = recipe(target)
    aside = Path(tempfile.mkdtemp(prefix=prefix, dir=environment.parent))
    try:
        try:
            uv(["venv", "--no-project", "--relocatable", "--python", find_python(pythons), str(aside)], progress)
        except TargetError as error:
            advice = (
                f"{target.name} {target.version} needs Python {' or '.join(pythons)}: install it and put it on PATH"
            )
            raise TargetError(f"{advice}\n{error}") from None
        install = ["pip", "install", "--compile-bytecode", "--python", str(_python_in(aside))]
        try:
            uv([*install, *index_arguments(), *requirements], progress)
        except TargetError as error:
            advice = (
                f"cannot install {' '.join(requirements)}: name a release that pip's indexes have, "
                f"or install it yourself and use {target.name}@PATH-TO-PYTHON"
            )
            raise TargetError(f"{advice}\n{error}") from None
        aside.chmod(0o755)
        aside.rename(environment)
    finally:
        shutil.rmtree(aside, ignore_errors=True)
