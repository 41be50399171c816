"""Which cases a run covers, and which of them each target gets."""

import filecmp
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from harness.cases.case import Case
from harness.cases.catalog import cached_catalog, digest_of, store_catalog
from harness.cases.load import Source, case_files, load_cases
from harness.cases.select import Item, Selection, parse_shard, shard
from harness.common import shipped
from harness.common.errors import UsageError
from harness.ops import operators
from harness.plugins import load_plugins
from harness.project.settings import Settings
from harness.targets.spec import Target

SLOW_TAG = "slow"


class Suite(NamedTuple):
    loaded: list[Case]  # at least all that -k and --op match
    selected: list[Case]
    asked_for: bool  # cases were picked by id or tag, so that slow modes run them all
    digest: str  # of the ids selected before sharding
    unsharded: list[Case]  # those cases
    roots: list[Path]  # the files and folders that were loaded
    own_files: set[Path | None]  # None stands for cases given as mappings

    def runs_on(self, target: Target, case: Case) -> bool:
        subsets = [tag for option in target.options if (tag := target.framework.options[option].subset)]
        return not subsets or self.asked_for or case.file in self.own_files or set(subsets) <= set(case.tags)


def load_suite(settings: Settings, sources: Iterable[Source] | None = None) -> Suite:
    """`sources` stand in for the settings' paths."""
    part = parse_shard(settings.shard) if settings.shard else None
    plain_bundled = not load_plugins(settings.plugins) and sources is None and not settings.paths
    sources = list(sources if sources is not None else settings.paths or [shipped.CASES])
    loaded = _load_bundled(settings.selection) if plain_bundled else load_cases(sources)
    own_files = _own_files({case.file for case in loaded})
    selected = _select(settings, loaded, lambda case: case.file not in own_files)
    digest = digest_of(sorted(case.id for case in selected))
    roots = [Path(source) for source in sources if not isinstance(source, dict)]
    asked_for = bool(settings.keywords or settings.tags)
    return Suite(loaded, shard(selected, *part) if part else selected, asked_for, digest, selected, roots, own_files)


def selected_ids(settings: Settings) -> list[str]:
    catalog = None if load_plugins(settings.plugins) or settings.paths or settings.shard else cached_catalog()
    selected = _select(settings, catalog, lambda entry: True) if catalog else load_suite(settings).selected
    return [case.id for case in selected]


def _select(settings: Settings, cases: Sequence[Item], bundled: Callable[[Item], bool]) -> list[Item]:
    """Slow bundled cases run only when asked for: by their exact id, or where nothing quicker was meant."""
    settings.selection.check_names(operators(), cases)
    selected = settings.selection.apply(cases)
    for keyword in settings.keywords if selected else ():
        if not any(keyword in case.id for case in selected):  # beside one that matches, it would go unseen
            raise UsageError(f"-k {keyword!r} matches no case")
    quick = [
        case for case in selected if SLOW_TAG not in case.tags or case.id in settings.keywords or not bundled(case)
    ]
    return selected if SLOW_TAG in settings.tags or not quick else quick


def bundled_cases_of(*ops: str) -> list[Case]:
    """The slow ones too."""
    return [case for case in _load_bundled(Selection(ops=ops)) if case.id.partition("/")[0] in ops]


def _load_bundled(selection: Selection) -> list[Case]:
    catalog = cached_catalog()
    if catalog and (selection.keywords or selection.ops):
        matches = Selection(selection.keywords, selection.ops).apply(catalog)
        return load_cases([shipped.CASES], only={entry.id.partition("[")[0] for entry in matches})
    cases = load_cases([shipped.CASES])
    if not catalog:
        store_catalog(cases)
    return cases


def _own_files(files: Iterable[Path | None]) -> set[Path | None]:
    """Those that are neither bundled nor an exact copy, such as a checkout's files beside an installed package."""
    bundled = case_files(shipped.CASES)
    return {
        file
        for file in files
        if not file or not any(filecmp.cmp(file, twin, shallow=False) for twin in bundled if twin.name == file.name)
    }
