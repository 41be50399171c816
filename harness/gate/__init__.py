"""Tell new failures from known ones. See docs/gate.md."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness.common import shipped
from harness.common.errors import UsageError
from harness.gate.assess import AT_THE_BOUND, assess
from harness.gate.baseline import Baseline, Key, qualified
from harness.gate.impact import highest
from harness.gate.layers import Baselines, Layers
from harness.gate.origin import LoadedCases
from harness.gate.remarks import Resemblances, set_impacts
from harness.judge.rows import Row, Status, Verdict
from harness.project.settings import Settings
from harness.project.suite import Suite
from harness.runs import Run
from harness.targets.spec import Target


class Gate:
    def __init__(self, settings: Settings, targets: Sequence[Target], suite: Suite) -> None:
        """Reads the baselines. Raises `UsageError` for a bad one."""
        folder = None if settings.no_baseline else settings.baseline
        if folder and not folder.is_dir():
            raise UsageError(f"the baseline {folder} is no folder: make it, or let `opconform accept` do so")
        self._settings, self._cases = settings, LoadedCases(suite, folder)
        self._targets = {target.label: target for target in targets}
        ops = {case.id.partition("/")[0] for case in suite.selected} if settings.selection or suite.own_files else None
        modes = [(target.name, target.options) for target in targets]
        may_be_old = any(target.version != target.framework.default_version for target in targets)
        self._baselines = Baselines(folder, modes, ops, bundled=not settings.no_baseline, old_releases=may_be_old)
        every = [*self._baselines.bundled.values(), *self._baselines.project.values()]
        self._listed = {label.id for baseline in every for label in baseline.labels.values()}
        self._resemblances = Resemblances()
        self._stale: list[str] = []
        self._unpinned: set[str] = set()
        self.findings: dict[str, dict[str, Any]] = {
            qualified(baseline, finding): finding._asdict() | {"framework": _framework_of(baseline, targets)}
            for baseline in every
            for finding in (*baseline.findings.values(), AT_THE_BOUND)
        }

    def mark(self, rows: Sequence[Row]) -> list[str]:
        """Set `status`, `finding`, `impact` and `resembles` on one case's rows. Returns what --strict objects to."""
        if not rows:
            return []
        case_id, passing = rows[0].case, Verdict.PASS
        may_be_listed = case_id in self._listed or self._cases.is_own(case_id)
        stale = []
        for target in {row.target for row in rows if row.verdict is not passing or may_be_listed}:
            own = [row for row in rows if row.target == target]
            layers = self._layers(target, own[0].version)
            found = assess(own, self._cases[case_id], layers)
            self._resemblances.mark(own, self._cases.case(case_id), layers)
            stale += [
                f"{qualified(baseline, entry.finding)} lists {case_id}: {entry.outcome}, which {target} no longer needs"
                for baseline, _, entry, _ in found.stale
            ]
            if any(filed.is_provisional for _, filed in found.used):
                self._unpinned.add(case_id)
        set_impacts(rows, self._cases.case(case_id))
        self._stale += stale
        return stale

    def orphan_sentences(self) -> list[str]:
        """What --strict has against the baselines as a whole."""
        return _orphan_sentences(self._absent(), self._cases)

    def conclude(self, run: Run, suite: Suite) -> None:
        """Fill `run.info.gate`, as `harness.gate.record` describes it."""
        absent = self._absent({target.label: target.version for target in run.info.targets})
        stale = sorted(self._stale) + _orphan_sentences(absent, self._cases)
        marked = [row for row in run.rows if row.finding or row.resembles]
        impacts = defaultdict(list)
        for row in marked:
            impacts[row.finding or row.resembles].append(row.impact)
        run.info.gate = {
            "baseline": None if self._settings.no_baseline else str(self._baselines.folder or shipped.BASELINE),
            "started_in": str(Path.cwd()),
            "findings": {name: self.findings[name] | {"impact": highest(impacts[name])} for name in sorted(impacts)},
            "absent": sorted([baseline.name, *key] for baseline, key in absent if not baseline.is_bundled),
            "own_files": sorted(str(file or "") for file in suite.own_files),
            "unpinned": sorted(self._unpinned),
            "stale": stale,
            "strict_failures": sorted(fixed_sentences(marked)) + stale if self._settings.strict else [],
        }

    def _layers(self, label: str, version: str) -> Layers:
        target = self._targets[label]
        return self._baselines.layers(target.name, target.options, version or target.version)

    def _absent(self, versions: dict[str, str] | None = None) -> list[tuple[Baseline, Key]]:
        stacks = [self._layers(label, (versions or {}).get(label, "")).stack for label in self._targets]
        own = dict.fromkeys(
            layer.baseline for stack in stacks for layer in stack if layer is stack[0] or layer.baseline.is_bundled
        )
        return [(baseline, key) for baseline in own for key in self._cases.absent(baseline, self._settings.selection)]


def _framework_of(baseline: Baseline, targets: Sequence[Target]) -> str:
    return max((target.name for target in targets if baseline.name.startswith(target.name)), key=len)


def fixed_sentences(rows: Sequence[Row]) -> list[str]:
    fixed = (row for row in rows if row.status is Status.FIXED)
    return [f"{row.case} {row.check} is fixed on {row.target}, but {row.finding} still lists it" for row in fixed]


def _orphan_sentences(absent: list[tuple[Baseline, Key]], cases: LoadedCases) -> list[str]:
    return sorted(
        f"{baseline.name} lists {baseline.labels[key].id}, which matches no case: `accept --prune` drops it"
        for baseline, key in absent
        if not cases.is_renamed(key)
    )
