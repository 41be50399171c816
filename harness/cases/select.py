"""Choose among the loaded cases."""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from harness.common.errors import UsageError, unknown
from harness.protocol.dtypes import DTYPES


class Described(Protocol):
    """A case, or what a run remembers of one."""

    @property
    def id(self) -> str: ...
    @property
    def dtype(self) -> str: ...
    @property
    def tags(self) -> Sequence[str]: ...


Item = TypeVar("Item", bound=Described)


@dataclass(frozen=True)
class Selection:
    """A case must match one value of each filter that is given."""

    keywords: Sequence[str] = ()
    ops: Sequence[str] = ()
    tags: Sequence[str] = ()
    dtypes: Sequence[str] = ()

    def __bool__(self) -> bool:
        return bool(self.keywords or self.ops or self.tags or self.dtypes)

    def apply(self, cases: Sequence[Item]) -> list[Item]:
        ids = {case.id for case in cases}
        exact = ids.intersection(self.keywords)
        parts = [keyword for keyword in self.keywords if keyword not in exact]
        ops, dtypes = [op.lower() for op in self.ops], [dtype.lower() for dtype in self.dtypes]
        return [
            case
            for case in cases
            if (not self.keywords or case.id in exact or any(part in case.id for part in parts))
            and (not ops or case.id.partition("/")[0] in ops)
            and (not self.tags or any(tag in case.tags for tag in self.tags))
            and (not dtypes or case.dtype in dtypes)
        ]

    def check_names(self, operators: Iterable[str], cases: Iterable[Described]) -> None:
        """A misspelt name beside a right one would otherwise drop its cases unseen."""
        tags = {tag for case in cases for tag in case.tags}
        for kind, given, valid in (("operator", self.ops, set(operators)), ("dtype", self.dtypes, set(DTYPES))):
            for name in given:
                if name.lower() not in valid:
                    raise UsageError(unknown(kind, name, valid))
        if tags.intersection(self.tags):
            for name in set(self.tags) - tags:
                raise UsageError(unknown("tag", name, tags))


def parse_shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d+)\s*/\s*(\d+)\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise UsageError(f"--shard takes I/N with I from 1 to N, not {text!r}")
    return int(match[1]), int(match[2])


def shard(cases: Sequence[Item], number: int, count: int) -> list[Item]:
    """Deal the cases out in the order of their ids' hashes: even to within one case, whatever the files' order."""
    dealt = sorted((zlib.crc32(case.id.encode()), case.id) for case in cases)[number - 1 :: count]
    chosen = {case_id for _, case_id in dealt}
    return [case for case in cases if case.id in chosen]
