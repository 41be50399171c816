"""A cached index of the bundled suite, so that listing it or running one case need not expand all of it."""

import contextlib
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from harness.cases.select import Described
from harness.common import shipped
from harness.common.files import cache_folder, write_atomically
from harness.ops import plugged_in


class Entry(NamedTuple):
    id: str
    dtype: str
    tags: Sequence[str]


def cached_catalog() -> list[Entry] | None:
    """None unless it was stored for the suite and the code as they are now."""
    file, stamp = _place()
    with contextlib.suppress(OSError, ValueError):
        stored_stamp, ids, kinds, kind_numbers = json.loads(file.read_bytes())
        if stored_stamp == stamp:
            return [Entry(case_id, *kinds[number]) for case_id, number in zip(ids, kind_numbers, strict=True)]
    return None


def store_catalog(cases: Sequence[Described]) -> None:
    file, stamp = _place()
    kinds: dict[tuple[str, Sequence[str]], int] = {}
    numbers = [kinds.setdefault((case.dtype, case.tags), len(kinds)) for case in cases]
    with contextlib.suppress(OSError):  # a read-only cache only costs time
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, json.dumps([stamp, [case.id for case in cases], list(kinds), numbers]))


def _place() -> tuple[Path, str]:
    sources = [
        *shipped.CASES.rglob("*.y*ml"),
        *shipped.PACKAGE.glob("ops/**/*.py"),
        *shipped.PACKAGE.glob("cases/**/*.py"),
    ]
    states = [(str(source), (status := source.stat()).st_mtime_ns, status.st_size) for source in sorted(sources)]
    return cache_folder() / "catalogs" / f"{digest_of(shipped.CASES)}.json", digest_of((states, plugged_in()))


def digest_of(value: object) -> str:
    return hashlib.blake2b(ascii(value).encode(), digest_size=8).hexdigest()
