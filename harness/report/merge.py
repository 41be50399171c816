"""Make one run of several: the shards of one, or runs of different targets or cases."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from harness.cases.select import parse_shard
from harness.common.errors import UsageError
from harness.gate import record
from harness.judge.rows import Row
from harness.runs import Run, RunInfo, TargetInfo
from harness.runs.case_info import CaseInfo
from harness.runs.outcome import conclude, mishaps

_FILTERS = ("paths", "keywords", "ops", "tags", "dtypes")  # of the settings; one that is empty lets everything through
_MISSING_NAMED = 10


class Part(NamedTuple):
    folder: Path
    run: Run


def merge(parts: Sequence[Part]) -> Run:
    """Raises `UsageError` where the result would pass for something that was never run."""
    _check_shards(parts)
    if len(parts) == 1:
        return parts[0].run
    run = Run(_info(parts), _rows(parts), merged_cases(part.run.cases.values() for part in parts))
    run.info.cases_selected = max(len(run.cases), _selected(parts))
    conclude(run)
    return run


def merged_cases(runs: Iterable[Iterable[CaseInfo]]) -> dict[str, CaseInfo]:
    """A case is described by the first run that has it, and keeps the tensor samples of all."""
    merged: dict[str, CaseInfo] = {}
    for cases in runs:
        for case in cases:
            if first := merged.get(case.id):
                samples = first.evidence.get("samples", [])
                samples = samples + [sample for sample in case.evidence.get("samples", ()) if sample not in samples]
                case = dataclasses.replace(first, evidence=first.evidence | {"samples": samples})
            merged[case.id] = case
    return merged


def _check_shards(parts: Sequence[Part]) -> None:
    """Target by target, since CI often runs a job for each target and shard."""
    by_target: dict[str, list[Part]] = defaultdict(list)
    for part in parts:
        if part.run.info.settings["shard"]:
            for target in part.run.info.targets:
                by_target[target.label].append(part)
    for label, shards in by_target.items():
        first, count = shards[0], _shard(shards[0])[1]
        folders: dict[int, Path] = {}
        for part in shards:
            number, total = _shard(part)
            if part.run.info.selection != first.run.info.selection:
                raise UsageError(f"{first.folder} and {part.folder} are shards of different selections of cases")
            if total != count:
                raise UsageError(f"{first.folder} is one of {count} shards, but {part.folder} is one of {total}")
            if number in folders:
                raise UsageError(f"shard {number}/{count} is given twice: {folders[number]} and {part.folder}")
            folders[number] = part.folder
        if absent := count - len(folders):
            numbers = [number for number in range(1, len(folders) + _MISSING_NAMED + 1) if number not in folders]
            named = ", ".join(f"{number}/{count}" for number in numbers[: min(absent, _MISSING_NAMED)])
            if absent > _MISSING_NAMED:
                named += ", ..."
            what = f"shard {named} is" if absent == 1 else f"shards {named} are"
            raise UsageError(f"{what} missing for {label}")


def _shard(part: Part) -> tuple[int, int]:
    return parse_shard(part.run.info.settings["shard"] or "1/1")


def _selected(parts: Sequence[Part]) -> int:
    """The largest selection. Runs that stopped early selected more cases than they hold."""
    shares = {(part.run.info.selection, *_shard(part)): part.run.info.cases_selected for part in parts}
    sizes: dict[tuple[str, int], int] = defaultdict(int)
    for (selection, _, count), size in shares.items():
        sizes[selection, count] += size
    return max(sizes.values())


def _rows(parts: Sequence[Part]) -> list[Row]:
    """Selections may overlap: what two runs agree on is kept once."""
    kept: dict[str, dict[str, tuple[Path, list[Row]]]] = defaultdict(dict)  # by case and target
    for folder, run in parts:
        own: dict[tuple[str, str], list[Row]] = defaultdict(list)
        for row in run.rows:
            own[row.case, row.target].append(row)
        for (case, target), rows in own.items():
            first_folder, first_rows = kept[case].setdefault(target, (folder, rows))
            if first_rows is not rows and _outcome(first_rows) != _outcome(rows):
                raise UsageError(
                    f"{first_folder} and {folder} disagree about {case} on {target}: compare them with `opconform diff`"
                )
    return [row for by_target in kept.values() for _, rows in by_target.values() for row in rows]


def _outcome(rows: list[Row]) -> set[tuple[str, ...]]:
    return {(row.check, row.verdict, row.status) for row in rows}


def _targets(parts: Sequence[Part]) -> list[TargetInfo]:
    kept: dict[str, tuple[Path, TargetInfo]] = {}
    for folder, run in parts:
        for target in run.info.targets:
            first_folder, first = kept.setdefault(target.label, (folder, target))
            if not first.version:
                kept[target.label] = folder, target
            elif target.version not in ("", first.version):
                raise UsageError(
                    f"{target.label} is {first.version} in {first_folder} but {target.version} in {folder}: "
                    "name the versions, as in NAME@VERSION, or compare the runs with `opconform diff`"
                )
            else:
                first.replaced += [binding for binding in target.replaced if binding not in first.replaced]
    return [target for _, target in kept.values()]


def _info(parts: Sequence[Part]) -> RunInfo:
    infos = [part.run.info for part in parts]
    selections = {info.selection for info in infos}
    stages = _union(info.seconds for info in infos)
    return dataclasses.replace(
        infos[0],
        command="; ".join(dict.fromkeys(info.command for info in infos)),
        started=min(info.started for info in infos),
        settings=_settings([info.settings for info in infos]),
        targets=_targets(parts),
        selection=selections.pop() if len(selections) == 1 else "",
        conventions={op: names for info in infos for op, names in info.conventions.items()},
        interrupted=any(info.interrupted for info in infos),
        problems=[f"{folder}: {problem}" for folder, run in parts for problem in mishaps(run)],
        gate=record.merged(info.gate for info in infos),
        seconds={stage: sum(info.seconds.get(stage, 0) for info in infos) for stage in stages},
    )


def _settings(given: list[dict[str, Any]]) -> dict[str, Any]:
    merged = given[0] | {"shard": None}
    for name in ("targets", "plugins", *_FILTERS):
        lists = [settings[name] for settings in given]
        merged[name] = _union(lists) if all(lists) or name not in _FILTERS else []
    return merged


def _union(groups: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(name for group in groups for name in group))
