"""Keep Python's cycle collector out of a run's way."""

import atexit
import contextlib
import gc
from collections.abc import Iterator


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
