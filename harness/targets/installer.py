"""Drive uv, with the index settings that the user gave pip."""

import ast
import os
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from uv import find_uv_bin

from harness.common.errors import TargetError

Progress = Callable[[str], None]


@cache
def pip_settings() -> dict[str, str]:
    """As `pip install` would see them: its variables over its section over the global one."""
    listing = subprocess.run(
        [sys.executable, "-P", "-m", "pip", "config", "list"], capture_output=True, text=True, check=False
    )
    if listing.returncode:
        raise TargetError(f"cannot read pip's settings: {listing.stdout}{listing.stderr}")
    entries = dict(line.split("=", 1) for line in listing.stdout.splitlines() if "=" in line)
    return {
        key.removeprefix(section): ast.literal_eval(value)
        for section in ("global.", "install.", ":env:.")
        for key, value in entries.items()
        if key.startswith(section)
    }


def index_arguments() -> list[str]:
    settings = pip_settings()
    arguments = ["--index-strategy", "unsafe-best-match"]  # pip's rule: the best version on any index
    for key in ("index-url", "extra-index-url", "find-links", "trusted-host"):
        for value in settings.get(key, "").split():
            if key != "find-links" or "://" in value or Path(value).exists():  # pip passes over a missing folder
                arguments += [f"--{key}", value]
    if settings.get("no-index", "").lower() in ("1", "true", "yes", "on"):
        arguments.append("--no-index")
    return arguments


def uv(arguments: Sequence[str], progress: Progress) -> None:
    """Raises `TargetError` with the end of uv's output."""
    names = {"cert": "SSL_CERT_FILE", "client-cert": "SSL_CLIENT_CERT", "proxy": "ALL_PROXY"}
    variables = {variable: pip_settings()[key] for key, variable in names.items() if key in pip_settings()}
    tail: deque[str] = deque(maxlen=12)
    # In the root folder, so that the settings and overrides of the user's own uv project do not apply.
    command = [find_uv_bin(), "--color", "never", "--project", os.sep, *arguments]
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        env=variables | os.environ,
    ) as process:
        assert process.stdout
        try:
            for line in process.stdout:
                tail.append(line.rstrip())
                progress(line.strip())
        except BaseException:
            process.kill()
            raise
    if process.returncode:
        raise TargetError("\n".join(tail))


def find_python(versions: Sequence[str]) -> str:
    """The first of these that is installed, as a path; else the best one as a version, for uv to download."""
    pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser() / "versions"
    for version in versions:
        if version == "{}.{}".format(*sys.version_info):
            return os.path.realpath(sys.executable)
        command = [find_uv_bin(), "python", "find", "--system", "--no-project", version]
        if found := subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip():
            return os.path.realpath(found)
        for inactive in sorted(pyenv.glob(f"{version}.*/bin/python")):  # uv sees only pyenv's active versions
            return str(inactive)
    return versions[0]
