"""The worker's processes as the main process sees them: start, send calls, collect replies, notice a death."""

import contextlib
import os
import re
import select
import signal
import socket
import subprocess
import time
from collections.abc import Sequence
from multiprocessing.reduction import sendfds
from pathlib import Path
from typing import Any, NamedTuple

from harness.common.errors import TargetError
from harness.common.shipped import PACKAGE
from harness.ops import plugged_in
from harness.protocol.calls import Reply
from harness.targets.spec import Target
from harness.worker import wire

START_TIMEOUT = 600.0
_OUTPUT_KEPT = 2000  # bytes
_SPOOL_BUFFER = 2**20  # after each read, this thread must wait for its turn again
_POLL = 0.25  # seconds
_VOLATILE = re.compile(r"0x[0-9a-f]{6,}|\d\d:\d\d:\d\d(\.\d+)?( +\d+)?")  # addresses, times and thread ids


class Death(NamedTuple):
    verdict: str  # crash or timeout
    cause: str
    output: str
    so_far: Reply  # at the last checkpoint

    def reply(self) -> Reply:
        running = self.so_far.eager or self.so_far
        running.failure, running.message = self.verdict, f"{self.cause}\n{self.output}".strip()
        return self.so_far


class WorkerProcess:
    """A parent that has imported the framework, and its child that runs the calls. See `harness.worker.server`."""

    def __init__(self, target: Target, python: Path, variables: dict[str, str]) -> None:
        self.description: dict[str, Any] = {}
        self._child: socket.socket | None = None
        self._output = b""
        self._imported = False
        self._spool = open(os.memfd_create("replies"), "w+b")  # noqa: SIM115
        self._control, remote = socket.socketpair()
        # A user's interpreter keeps its PYTHONPATH, as builds often need it, and gets no bytecode written into it.
        flags = ["-B"] if target.python else ["-E", "-s"]
        with remote:
            descriptors = remote.fileno(), self._spool.fileno()
            try:
                self._process = subprocess.Popen(
                    [python, *flags, "-u", "-W", "ignore", PACKAGE / "worker" / "boot.py", *map(str, descriptors)],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    pass_fds=descriptors,
                    env={**target.framework.variables, **variables, **os.environ},
                    process_group=0,
                )
            except OSError as error:
                self._control.close()
                self._spool.close()
                raise TargetError(f"cannot run {python}: {error.strerror}") from None
        assert self._process.stdout
        self._pipe = self._process.stdout.fileno()
        with contextlib.suppress(OSError):
            _send(self._control, {"modules": target.modules, "options": target.options, "plugged_in": plugged_in()})

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    @property
    def has_child(self) -> bool:
        return self._child is not None

    def ready(self) -> None:
        """Have a child waiting for calls. Raises `TargetError`."""
        if self._child:
            return
        try:
            if not self._imported:
                self._imported = bool(self._receive(self._control, START_TIMEOUT))
            self._child, remote = socket.socketpair()
            with remote:
                sendfds(self._control, [remote.fileno()])
            self.description = self._receive(self._child, START_TIMEOUT)
        except (EOFError, OSError, wire.Garbled) as error:
            cause = f"no answer in {START_TIMEOUT:g} s" if isinstance(error, TimeoutError) else "the worker ended"
            raise TargetError(self._last_output() or cause) from None

    def run(self, calls: Sequence[Any], timeout: float, checkpoints: bool) -> tuple[list[Reply], Death | None]:
        """The replies to packed calls, up to the one that the child died of, hung on, or was spoiled by."""
        self.ready()
        assert self._child
        self._last_output()
        verdict = cause = state = ""
        try:
            self._child.settimeout(max(timeout, START_TIMEOUT))
            _send(self._child, (calls, checkpoints))
            state = self._receive(self._child, timeout)
        except TimeoutError:
            verdict, cause = "timeout", f"no result in {timeout:g} s"
        except wire.Garbled:
            verdict, cause = "crash", "the worker sent garbage"
        except (EOFError, OSError):
            verdict = "crash"
        ending = self.reap() if verdict or state == "spoiled" else ""
        replies, so_far = self._spooled()
        self._spool.truncate(0)
        if state == "done" and len(replies) != len(calls):
            verdict, cause, ending = "crash", "the worker sent garbage", self.reap()
        if not verdict:
            return replies, None
        return replies[: len(calls) - 1], Death(verdict, cause or ending, self._last_output(), so_far)

    def reap(self) -> str:
        """End the child, and say how it had ended."""
        if not self._child:
            return ""
        try:
            _send(self._control, "reap")
            code = os.waitstatus_to_exitcode(self._receive(self._control, START_TIMEOUT))
        except (EOFError, OSError, wire.Garbled):
            self.kill()
            code = self._process.wait()
        self._child.close()
        self._child = None
        return f"killed by {signal.Signals(-code).name}" if code < 0 else f"exited with status {code}"

    def kill(self) -> None:
        """Safe from any thread."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        self._process.wait()
        for resource in (self._child, self._control, self._spool, self._process.stdout):
            if resource:
                resource.close()

    def _receive(self, channel: socket.socket, timeout: float) -> Any:
        """Wait for a message, keeping the output flowing. Each new reply in the spool starts the timeout again."""
        poller = select.poll()
        for descriptor in (channel.fileno(), self._pipe):
            poller.register(descriptor, select.POLLIN)
        spooled, deadline = 0, time.monotonic() + timeout
        while True:
            readable = dict(poller.poll(1000 * min(_POLL, timeout)))
            if channel.fileno() in readable:
                channel.settimeout(timeout)
                with channel.makefile("rb") as stream:
                    return wire.receive(stream)
            if self._pipe in readable and not self._drain():
                poller.unregister(self._pipe)
            if (size := os.fstat(self._spool.fileno()).st_size) > spooled:
                spooled, deadline = size, time.monotonic() + timeout
            elif time.monotonic() > deadline:
                raise TimeoutError

    def _drain(self) -> bool:
        chunk = os.read(self._pipe, 2**16)
        self._output = (self._output + chunk)[-_OUTPUT_KEPT:]
        return bool(chunk)

    def _last_output(self) -> str:
        """What was printed since the last look."""
        poller = select.poll()
        poller.register(self._pipe, select.POLLIN)
        for _ in range(16):
            if not poller.poll(0) or not self._drain():
                break
        output, self._output = self._output, b""
        return _VOLATILE.sub("…", output.decode(errors="replace")).strip()

    def _spooled(self) -> tuple[list[Reply], Reply]:
        replies, so_far = [], None
        with (
            open(self._spool.fileno(), "rb", _SPOOL_BUFFER, closefd=False) as spool,
            contextlib.suppress(EOFError, wire.Garbled),
        ):
            spool.seek(0)
            while True:
                final, packed = wire.receive(spool)
                so_far = wire.unpack_reply(packed)
                if final:
                    replies.append(so_far)
                    so_far = None
        return replies, so_far or Reply()


def _send(channel: socket.socket, message: Any) -> None:
    with channel.makefile("wb") as stream:
        wire.send(stream, message)
