"""How much memory there is, and keeping Python's cycle collector out of a run's way."""

import atexit
import contextlib
import gc
import os
import resource
from collections.abc import Iterator
from pathlib import Path


def memory_limit(root: Path = Path("/")) -> int:
    """In bytes: the machine's, unless a container or `ulimit -v` allows less."""
    limits = [os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"), resource.getrlimit(resource.RLIMIT_AS)[0]]
    for file in _cgroup_limit_files(root):
        with contextlib.suppress(OSError, ValueError):  # there is no such file, or it says "max"
            limits.append(int(file.read_text()))
    return min(limit for limit in limits if limit > 0)


def _cgroup_limit_files(root: Path) -> Iterator[Path]:
    """Of this process's group and those above it, in both versions of cgroups."""
    memberships = root / "proc/self/cgroup"
    for line in memberships.read_text().splitlines() if memberships.exists() else ():
        _, controllers, path = line.split(":", 2)
        group = Path(path.lstrip("/"))
        for folder in (group, *group.parents):
            if not controllers:
                yield root / "sys/fs/cgroup" / folder / "memory.max"
            elif "memory" in controllers.split(","):
                yield root / "sys/fs/cgroup/memory" / folder / "memory.limit_in_bytes"


@contextlib.contextmanager
def rare_collections() -> Iterator[None]:
    """A run makes millions of small objects and hardly a cycle: collecting as usual takes a quarter of its time."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def skip_collections_at_exit() -> None:
    """Python would search all that is still alive for cycles, several times: seconds, after 40,000 pytest items."""
    atexit.register(gc.freeze)
