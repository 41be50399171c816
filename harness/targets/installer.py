"""Run an installer, with the network settings that the user gave pip."""

import os
import subprocess
from collections import deque
from collections.abc import Callable, Sequence

from uv import find_uv_bin

from harness.common.errors import TargetError
from harness.targets.pip_settings import configured_addresses, network_variables
from harness.targets.redaction import hide_secrets

Progress = Callable[[str], None]


def uv(arguments: Sequence[str], progress: Progress) -> None:
    # In the root folder, so that the settings and overrides of the user's own uv project do not apply.
    run_installer([find_uv_bin(), "--color", "never", "--project", os.sep, *arguments], progress)


def run_installer(command: Sequence[str], progress: Progress) -> None:
    """Raises `TargetError` with the end of its output. No line leaves here with a secret in it."""
    addresses = configured_addresses()
    tail: deque[str] = deque(maxlen=12)
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        env=os.environ | network_variables() | {"UV_NO_WRAP": "1"},  # the halves of a wrapped URL would slip through
    ) as process:
        assert process.stdout
        try:
            for line in process.stdout:
                tail.append(hide_secrets(line.rstrip(), addresses))
                progress(tail[-1].strip())
        except BaseException:
            process.kill()
            raise
    if process.returncode:
        raise TargetError("\n".join(tail))
