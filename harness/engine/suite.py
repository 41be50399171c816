"""Which cases a run covers, and which of them each target gets."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from harness import shipped
from harness.cases.case import Case
from harness.cases.load import Source, load_cases
from harness.cases.select import parse_shard, shard
from harness.ops import operators
from harness.plugins import load_plugins
from harness.settings import Settings
from harness.targets.spec import Target

SLOW_TAG = "slow"


class Suite(NamedTuple):
    loaded: list[Case]
    selected: list[Case]
    asked_for: bool  # cases were picked by id or tag, so that slow cases and slow modes run too
    digest: str  # of the ids selected before sharding
    roots: list[Path]  # the files and folders that were loaded

    def runs_on(self, target: Target, case: Case) -> bool:
        subsets = [tag for option in target.options if (tag := target.framework.options[option].subset)]
        return not subsets or self.asked_for or not is_bundled(case) or set(subsets) <= set(case.tags)


def load_suite(settings: Settings, sources: Iterable[Source] | None = None) -> Suite:
    """`sources` stand in for the settings' paths."""
    part = parse_shard(settings.shard) if settings.shard else None
    load_plugins(settings.plugins)
    sources = list(sources if sources is not None else settings.paths or [shipped.CASES])
    loaded = load_cases(sources)
    settings.selection.check_names(operators(), loaded)
    selected = settings.selection.apply(loaded)
    asked_for = bool(settings.keywords or settings.tags)
    if not asked_for:
        selected = [case for case in selected if not (SLOW_TAG in case.tags and is_bundled(case))]
    digest = hashlib.blake2b(ascii(sorted(case.id for case in selected)).encode(), digest_size=8).hexdigest()
    roots = [Path(source) for source in sources if not isinstance(source, dict)]
    return Suite(loaded, shard(selected, *part) if part else selected, asked_for, digest, roots)


def is_bundled(case: Case) -> bool:
    return bool(case.file and _is_shipped(case.file.absolute()))


@cache
def _is_shipped(file: Path) -> bool:
    return file.resolve().is_relative_to(shipped.CASES.resolve())
