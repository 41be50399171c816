"""The worker's processes.

The parent imports the framework once and forks a child that runs the calls. When a call kills the child, the next one
costs a fork and not another import. Replies go to a spool file, which keeps those that came before a crash.
"""

from __future__ import annotations

import contextlib
import fcntl
import gc
import importlib
import os
import pkgutil
import platform
import resource
import signal
import socket
import traceback
from functools import lru_cache
from multiprocessing.reduction import recvfds
from typing import IO, Any

import numpy as np

from harness.protocol.calls import Reply
from harness.worker import blame, wire
from harness.worker.adapter import Adapter
from harness.worker.cuda import NoGpu
from harness.worker.execute import execute
from harness.worker.importing import import_file

_NICENESS = 5  # where cores are few, calls yield to the other imports, and to the one process that judges them all


def serve(control_fd: int, spool_fd: int) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.set_inheritable(control_fd, False)
    control = socket.socket(fileno=control_fd)
    stream: Any = control.makefile("rwb")
    try:
        setup = wire.receive(stream)
        if "cuda" not in setup["options"]:  # an import may wake the driver, which then fails in every forked child
            load_adapter(setup["modules"])
        wire.send(stream, "imported")
        with contextlib.suppress(EOFError, OSError):
            while True:
                _fork_and_reap(setup, control, stream, spool_fd)
    except Exception:
        traceback.print_exc()
    finally:
        # The main process is done with us, or dead: take along whatever the framework started.
        os.killpg(0, signal.SIGKILL)


@lru_cache(maxsize=None)
def load_adapter(modules: tuple[str, ...]) -> Adapter:
    """Import modules, packages or files in order. The first defines `adapter`; the others add bindings to it."""
    adapters = []
    gc.disable()  # it would take a fifth of the import's time, and then go through the same objects in every child
    for name in modules:
        module = import_file(name) if name.endswith(".py") else importlib.import_module(name)
        adapters.append(getattr(module, "adapter", None))
        for family in pkgutil.iter_modules(getattr(module, "__path__", []), name + "."):
            importlib.import_module(family.name)
    gc.freeze()
    gc.enable()
    if not isinstance(adapters[0], Adapter):
        raise TypeError(f"{modules[0]} must define `adapter`, an instance of Adapter")
    return adapters[0]


def _drop_bundled_bindings(adapter: Adapter, ops: list[str]) -> None:
    """A plug-in's operator may have the name of a bundled one, and another meaning."""
    for op in ops:
        own = [binding for binding in adapter.bindings.pop(op, ()) if not blame.is_bundled(binding.function)]
        if own:
            adapter.bindings[op] = own


def _fork_and_reap(setup: dict[str, Any], control: socket.socket, stream: Any, spool_fd: int) -> None:
    (channel_fd,) = recvfds(control, 1)
    os.set_inheritable(channel_fd, False)
    child = os.fork()
    if not child:
        try:
            os.close(control.fileno())
            adapter = load_adapter(setup["modules"])
            os.nice(_NICENESS)
            adapter.options = setup["options"]
            _drop_bundled_bindings(adapter, setup["plugged_in"])
            fcntl.fcntl(spool_fd, fcntl.F_SETFL, os.O_APPEND)  # the main process empties it between batches
            with open(spool_fd, "wb") as spool:
                _answer_batches(adapter, socket.socket(fileno=channel_fd).makefile("rwb"), spool)
        except NoGpu as lack:
            print(lack)
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(channel_fd)
    wire.receive(stream)
    os.kill(child, signal.SIGKILL)
    wire.send(stream, os.waitpid(child, 0)[1])


def _answer_batches(adapter: Adapter, channel: Any, spool: IO[bytes]) -> None:
    np.seterr(all="ignore")
    adapter.start()
    wire.send(channel, _description(adapter))

    def checkpoint(reply: Reply) -> None:
        wire.send(spool, (False, wire.pack_reply(reply)))

    while True:
        calls, with_checkpoints = wire.receive(channel)
        ending = "done"
        for call in calls:
            reply = execute(adapter, wire.unpack_call(call), checkpoint if with_checkpoints else None)
            wire.send(spool, (True, wire.pack_reply(reply)))
            if reply.failure == "raised" and reply.stage != "forward" and not adapter.survives_backward_errors:
                ending = "spoiled"
                break
        wire.send(channel, ending)


def _description(adapter: Adapter) -> dict[str, Any]:
    return {
        "version": str(adapter.version),
        "device": adapter.device,
        "python": platform.python_version(),
        "numpy": np.__version__,
        **adapter.description(),
    }
