"""Write a run's new failures into a baseline, and drop what the run shows to be needed no more."""

import contextlib
import fcntl
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from harness.cases.select import Selection
from harness.common import shipped
from harness.common.errors import OpconformError, UsageError
from harness.gate import storage
from harness.gate.assess import assess
from harness.gate.baseline import OWN, Baseline, DependsOn, lineage
from harness.gate.narrow import narrowed
from harness.gate.origin import relative_name, selected_keys
from harness.judge.rows import FAILING, Row, Status, Verdict
from harness.project.settings import Settings
from harness.runs import Run, TargetInfo


class Reason(NamedTuple):
    text: str
    link: str = ""
    depends_on: DependsOn = ""


@dataclass
class Accepted:
    counts: Counter[str] = field(default_factory=Counter)  # of checks: new, fixed and stale
    written: list[Path] = field(default_factory=list)
    copied_from: Path | None = None


class Editor:
    """Edits the baselines of a folder from a run. Nothing is written before `save`."""

    def __init__(self, run: Run, folder: Path, source: Path | None) -> None:
        """The baselines start as those in `source`, or empty."""
        self._run, self._folder, self._source = run, folder, source
        names = {target.label: lineage(target.framework, target.options) for target in run.info.targets}
        self._baselines, self._lineages = storage.load_lineages(source, names)
        self._texts = {name: storage.text_of(baseline) for name, baseline in self._baselines.items()}
        files = {case.id: case.place.rpartition(":")[0] for case in run.cases.values()}
        own = {file: relative_name(file, folder) for file in run.info.gate.get("own_files", ())}
        self._own_files = {case_id: own[file] for case_id, file in files.items() if file in own}
        self.counts: Counter[str] = Counter()

    def cover(self, rows: Iterable[Row], reason: Reason) -> None:
        """Enter these rows, none of which passed, under one reason."""
        findings = {}
        for row in rows:
            baseline = self._lineages[row.target][0]
            if baseline.name not in findings:
                findings[baseline.name] = baseline.finding(reason.text, reason.link, row.version, reason.depends_on)
            baseline.cover(self._key(row.case, baseline), row, findings[baseline.name])
            self.counts["new"] += 1

    def update(self, rows: Iterable[Row]) -> list[Row]:
        """Note what passes and drop what is fixed or stale. Returns the rows that are still new."""
        cases: dict[tuple[str, str], dict[tuple[str, bool], list[Row]]] = defaultdict(lambda: defaultdict(list))
        for row in rows:
            name = self._lineages[row.target][0].name
            cases[name, row.case][row.target, row.check == "aftermath"].append(replace(row))
        new: list[Row] = []
        for (name, case_id), results in cases.items():
            baseline = self._baselines[name]
            self._update_case(baseline, self._key(case_id, baseline), list(results.values()))
            new += [row for result in results.values() for row in result if row.status is Status.NEW]
        return new

    def _update_case(self, baseline: Baseline, key: str, results: list[list[Row]]) -> None:
        """Several targets may share a baseline, as two versions do. Then it must hold for each of them."""
        found = [assess(rows, key, self._lineages[rows[0].target]) for rows in results]
        direct = [one for one, rows in zip(found, results, strict=True) if rows[0].check != "aftermath"]
        for entry in list(baseline.entries.get(key, ())):
            if direct and all(entry in one.fixed or entry in one.stale for one in direct):
                baseline.entries[key].remove(entry)
                self.counts["fixed" if any(entry in one.fixed for one in direct) else "stale"] += 1
        for one in found:
            if one.baseline is not baseline:  # once this mode has seen the case, it borrows no more
                for row, (lent, _) in one.used:
                    baseline.cover(key, row, baseline.finding(lent.reason, lent.link, row.version, lent.depends_on))
                if key in one.baseline.marginal:
                    baseline.marginal.setdefault(key, list(one.baseline.marginal[key]))
        every = [row for rows in results for row in rows]
        quiet = {row.check for row in every if row.verdict not in FAILING and row.verdict is not Verdict.PASS}
        if "call" not in quiet:
            baseline.note_passes(key, [row for row in every if row.check not in quiet])

    def drop_orphans(self, targets: Iterable[TargetInfo], selection: Selection) -> None:
        for baseline in (self._lineages[target.label][0] for target in targets):
            keys = self._run.info.gate.get("orphans", {}).get(baseline.name, [])
            for key in selected_keys(keys, self._run.cases, selection):
                self.counts["stale"] += len(baseline.entries.pop(key, ()))

    def save(self) -> list[Path]:
        """Files that this run does not change stay as they are, or are copied from the source as they are."""
        moving = self._source is not None and self._source != self._folder
        changed = [one for name, one in self._baselines.items() if storage.text_of(one) != self._texts[name]]
        return storage.save_all(
            self._folder, changed, storage.files_in(self._source) if self._source and moving else ()
        )

    def _key(self, case_id: str, baseline: Baseline) -> str:
        if case_id not in self._own_files:
            return case_id
        baseline.files[OWN + case_id] = self._own_files[case_id]
        return OWN + case_id


def destination(run: Run, settings: Settings) -> Path:
    """Where to write unless told: a folder that the run named, so that the same command is green afterwards."""
    named = run.info.settings.get("baseline")
    if named and Path(named).is_dir() and Path(named).resolve() != shipped.BASELINE.resolve():
        return Path(named)
    return settings.baseline or storage.DEFAULT_FOLDER


def accept(
    run: Run, folder: Path, reason: Reason, selection: Selection, targets: Sequence[TargetInfo] | None = None
) -> Accepted:
    """Rows are held against the folder as it is now, so that one run can be accepted in parts, each with its reason."""
    if not run.info.complete:
        raise OpconformError("\n".join(["an incomplete run cannot be accepted:", *run.info.problems[:5]]))
    if not reason.text.strip():
        raise UsageError("--reason must say why these results are accepted")
    if folder.resolve().is_relative_to(shipped.PACKAGE.resolve()):
        raise UsageError(f"{folder} lies in the installed package: name a folder of your own with --baseline")
    if folder.is_file():
        raise UsageError(f"--baseline {folder} is a file, not a folder")
    targets = run.info.targets if targets is None else targets
    labels = {target.label for target in targets}
    rows = [row for row in narrowed(selection, run)[0].rows if row.target in labels]
    if not rows:
        raise OpconformError("the filters match no result of this run")
    try:
        with _locked(folder):
            source = folder if storage.files_in(folder) or _was_gated_by(run, folder) else shipped.BASELINE
            editor = Editor(run, folder, source)
            editor.cover(editor.update(rows), reason)
            editor.drop_orphans(targets, selection)
            return Accepted(editor.counts, editor.save(), None if source is folder else source)
    except OSError as error:
        raise OpconformError(f"cannot write the baseline to {folder}: {error.strerror}") from None


def _was_gated_by(run: Run, folder: Path) -> bool:
    """Whoever ran against an empty folder has done without the bundled findings on purpose."""
    gated_by = run.info.gate.get("baseline")
    return bool(gated_by) and Path(str(gated_by)).resolve() == folder.resolve()


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Two accepts at once would each write back what they had read, and one would be lost."""
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
