"""Tell new failures from known ones. See docs/gate.md."""

from collections.abc import Sequence
from typing import Any

from harness.gate import storage
from harness.gate.assess import AT_THE_BOUND, assess, qualified
from harness.gate.baseline import OWN, id_of, lineage
from harness.gate.origin import Reach
from harness.judge.rows import Row, Status, Verdict
from harness.project.settings import Settings
from harness.project.suite import Suite
from harness.runs import Run
from harness.targets.spec import Target


class Gate:
    def __init__(self, settings: Settings, targets: Sequence[Target], suite: Suite | None = None) -> None:
        """Reads the baseline. Raises `UsageError` for a bad one. With no suite, every case counts as bundled."""
        self._settings, self._folder = settings, storage.folder_in_force(settings)
        loaded = suite.loaded if suite else []
        self._own_files = suite.own_files if suite else set()
        self._own_ids = {case.id for case in loaded if case.file in self._own_files} if self._own_files else set()
        names = {target.label: lineage(target.name, target.options) for target in targets}
        ops = {case.model.op for case in suite.selected} if suite and settings.selection else None
        baselines, self._lineages = storage.load_lineages(self._folder, names, ops)
        self._with_entries = {key for baseline in baselines.values() for key in baseline.entries}
        self._stale: list[str] = []
        self.findings: dict[str, dict[str, Any]] = {
            qualified(baseline, finding): finding._asdict() | {"framework": target.name}
            for target in targets
            for baseline in self._lineages[target.label]
            for finding in (*baseline.findings.values(), AT_THE_BOUND)
        }

    def mark(self, rows: Sequence[Row]) -> list[str]:
        """Set `status` and `finding` on the rows of one case. Returns what --strict would object to."""
        if not rows:
            return []
        key, passing = self._key(rows[0].case), Verdict.PASS
        targets = {row.target for row in rows if row.verdict is not passing or key in self._with_entries}
        stale = []
        for target in targets:
            found = assess([row for row in rows if row.target == target], key, self._lineages[target])
            stale += [
                f"{qualified(found.baseline, finding)} lists {rows[0].case}: {outcome}, which {target} no longer needs"
                for finding, outcome in found.stale
            ]
        self._stale += stale
        return stale

    def orphans(self, suite: Suite) -> dict[str, list[str]]:
        """By baseline, the keys of the entries that match no case."""
        reach = Reach(suite.roots, self._settings.selection, {self._key(case.id) for case in suite.loaded})
        own = {some[0].name: some[0] for some in self._lineages.values()}
        found = {name: reach.orphans(baseline, self._folder) for name, baseline in own.items() if self._folder}
        return {name: keys for name, keys in sorted(found.items()) if keys}

    def conclude(self, run: Run, suite: Suite) -> None:
        """Fill `run.info.gate`, as `harness.gate.record` describes it."""
        orphans = self.orphans(suite)
        stale = sorted(self._stale) + orphan_sentences(orphans)
        marked = [row for row in run.rows if row.finding]
        run.info.gate = {
            "baseline": self._folder and str(self._folder),
            "findings": {name: self.findings[name] for name in sorted({row.finding for row in marked})},
            "orphans": orphans,
            "own_files": sorted(str(file or "") for file in self._own_files),
            "stale": stale,
            "strict_failures": sorted(fixed_sentences(marked)) + stale if self._settings.strict else [],
        }

    def _key(self, case_id: str) -> str:
        return OWN + case_id if case_id in self._own_ids else case_id


def fixed_sentences(rows: Sequence[Row]) -> list[str]:
    fixed = (row for row in rows if row.status is Status.FIXED)
    return [f"{row.case} {row.check} is fixed on {row.target}, but {row.finding} still lists it" for row in fixed]


def orphan_sentences(orphans: dict[str, list[str]]) -> list[str]:
    return [f"{name}.yaml lists {id_of(key)}, which matches no case" for name, keys in orphans.items() for key in keys]
