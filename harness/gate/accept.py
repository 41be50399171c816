"""`opconform accept`: write a run into a project's baseline, or into the bundled one."""

import contextlib
import fcntl
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from harness.cases.select import Selection
from harness.common import shipped
from harness.common.errors import OpconformError, UsageError, unknown
from harness.gate import storage, writing
from harness.gate.baseline import Baseline, DependsOn, Finding, Key, Label, Subject
from harness.gate.editor import Editor
from harness.gate.layers import Baselines, Layers, release_of
from harness.gate.migration import resolve_passes
from harness.gate.narrow import narrowed
from harness.gate.origin import LoadedCases, relative_name, selected_ids
from harness.judge.rows import Row
from harness.project.settings import Settings, default_baseline
from harness.project.suite import load_suite
from harness.runs import Run, TargetInfo
from harness.targets.frameworks import FRAMEWORKS


class Request(NamedTuple):
    reason: str = ""  # for the new rows
    link: str = ""
    depends_on: DependsOn = ""
    finding: str = ""  # or the id of a finding that is true of them too
    refile: bool = False  # failures that have changed stay under their findings
    prune: bool = False  # entries that match no case are dropped
    bundled: bool = False


@dataclass
class Accepted:
    counts: Counter[str] = field(default_factory=Counter)  # of checks: new, refiled, fixed, stale, and left
    written: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)


def destination(run: Run, settings: Settings) -> Path:
    """Where to write unless told: a folder that the run named, so that the same command is green afterwards."""
    if (named := run.info.settings.get("baseline")) and (folder := _as_run_saw(run, named)).is_dir():
        return folder
    return settings.baseline or default_baseline(Path.cwd())


def accept(
    run: Run, folder: Path, request: Request, selection: Selection, targets: Sequence[TargetInfo] | None = None
) -> Accepted:
    """Rows are held against the folder as it is now, so that one run can be accepted in parts, each with its reason."""
    targets = run.info.targets if targets is None else targets
    _check(run, folder, request)
    labels = {target.label for target in targets}
    rows = [row for row in narrowed(selection, run)[0].rows if row.target in labels]
    if not rows:
        raise OpconformError("the filters match no result of this run")
    cases = _subjects(run, folder)
    if request.bundled:
        _check_bundled(rows, cases, targets)
    try:
        with _locked(folder):
            baselines = Baselines(None if request.bundled else folder, _modes(targets, folder, request))
            layers = {one.label: baselines.layers(one.framework, one.options, one.version) for one in targets}
            tops = dict.fromkeys([*(one.top for one in layers.values()), *baselines.migrated])
            before = {name: text for top in tops for name, text in writing.texts_of(top).items()}
            before |= {f"{baseline.name}.yaml": "format 1" for baseline in baselines.migrated}
            _resolve_passes(baselines)
            for target in targets:
                if not request.bundled and "@" not in (top := layers[target.label].top).name:
                    top.release = top.release or str(release_of(target.version) or "")
            editor = _edited(Editor(rows, cases, layers), request)
            for top in dict.fromkeys(one.top for one in layers.values()):
                _drop_absent(top, _absent(top, run, rows, selection), editor, request)
            if request.bundled:  # an operator may have moved to another family
                files = [file for top in tops for file in storage.files_in(folder / top.name)]
                before = {str(file.relative_to(folder)): file.read_text() for file in files}
            return _save(folder, before, list(tops), editor.counts)
    except OSError as error:
        raise OpconformError(f"cannot write the baseline to {folder}: {error.strerror}") from None


def _check(run: Run, folder: Path, request: Request) -> None:
    if not run.info.complete:
        raise OpconformError("\n".join(["an incomplete run cannot be accepted:", *run.info.problems[:5]]))
    if not all(case.content for case in run.cases.values()):
        raise UsageError(
            "this run is of an earlier opconform, which did not record what its cases and failures held: "
            "run it again, and accept that"
        )
    if request.reason and request.finding:
        raise UsageError("give --reason for a new finding or --finding for one that exists, not both")
    if folder.resolve().is_relative_to(shipped.PACKAGE.resolve()):
        raise UsageError(f"{folder} lies in the installed package: name a folder of your own with --baseline")
    if folder.is_file():
        raise UsageError(f"--baseline {folder} is a file, not a folder")


def _check_bundled(rows: list[Row], cases: Mapping[str, Subject], targets: Sequence[TargetInfo]) -> None:
    for row in rows:
        if cases[row.case].label.file is not None:
            raise UsageError(f"--bundled takes only bundled cases, and {row.case} is not one")
    for target in targets:
        default = FRAMEWORKS[target.framework].default_version if target.framework in FRAMEWORKS else "none"
        release, newest = release_of(target.version), release_of(default)
        if not release or not newest or release > newest:
            raise UsageError(f"the bundled baseline ends at {target.framework} {default}, before {target.version}")


def _modes(targets: Sequence[TargetInfo], folder: Path, request: Request) -> list[tuple[str, Sequence[str]]]:
    """Those of the targets, and of a project's files in format 1, which are all migrated at once."""
    old = [] if request.bundled else [file for file in storage.files_in(folder) if storage.has_format_1(file)]
    return [*((one.framework, one.options) for one in targets), *((file.stem, ()) for file in old)]


def _as_run_saw(run: Run, name: str) -> Path:
    """A run that was made on another machine has only the working directory to go by."""
    start = Path(run.info.gate.get("started_in") or ".")
    return start / name if start != Path.cwd() and (start / name).exists() else Path(name)


def _subjects(run: Run, folder: Path) -> dict[str, Subject]:
    own = {
        file: relative_name(_as_run_saw(run, file), folder) if file else ""
        for file in run.info.gate.get("own_files", ())
    }
    return {
        case.id: Subject(Label(case.id, own.get(case.place.rpartition(":")[0])), case.dtype, case.identity)
        for case in run.cases.values()
    }


def _bundled_cases(ops: set[str] | None = None) -> list[Subject]:
    suite = load_suite(Settings(ops=tuple(ops or ())))
    cases = LoadedCases(suite, None)
    return [cases[case.id] for case in suite.loaded]


def _resolve_passes(baselines: Baselines) -> None:
    if any(baseline.passed_by_id for baseline in baselines.migrated):
        cases = _bundled_cases()
        for baseline in baselines.migrated:
            resolve_passes(baseline, baselines.bundled[baseline.name.partition("@")[0]], cases)


def _edited(editor: Editor, request: Request) -> Editor:
    on_other_cpu = request.refile and request.depends_on == "cpu"  # which disproves nothing of the first
    editor.update(drops=not on_other_cpu)
    if request.refile:
        editor.refile(on_other_cpu=on_other_cpu)
    new = editor.new_rows()
    if request.reason.strip() or request.finding:
        for result, row in new:
            editor.cover(result, row, _finding(request, result.layers, row.version))
    elif request.refile:
        editor.counts["left"] = len(new)
    elif new:
        raise UsageError(f"--reason must say why the new results are accepted, such as that of {new[0][1].case}")
    return editor


def _finding(request: Request, layers: Layers, version: str) -> Finding:
    known = {name: one for layer in reversed(layers.stack) for name, one in layer.baseline.findings.items()}
    if not request.finding:
        return layers.top.finding_like(Finding("", request.reason, request.link, version, request.depends_on), known)
    if (name := request.finding.rpartition("/")[2]) not in known:
        raise UsageError(unknown(f"finding of {layers.top.name}", name, known))
    return layers.top.finding_like(known[name])


def _absent(top: Baseline, run: Run, rows: list[Row], selection: Selection) -> list[Key]:
    """The keys that match no case. For the bundled baseline that is known for certain, in the rows' operators."""
    if top.is_bundled:
        ops = {row.op for row in rows}
        present = {case.key for case in _bundled_cases(ops)}
        return sorted({key for key in (*top.labels, *top.passed_keys()) if key.op in ops} - present)
    keys = [Key(*key) for name, *key in run.info.gate.get("absent", ()) if name == top.name]
    labels = {key: top.labels[key].id for key in keys if key in top.labels}
    chosen = selected_ids(set(labels.values()), run.cases, selection)
    return [key for key, case_id in labels.items() if case_id in chosen]


def _drop_absent(top: Baseline, keys: list[Key], editor: Editor, request: Request) -> None:
    """No run disproves the entry of a case that it did not find: the case may only have moved out of its reach."""
    for key in keys:
        entries = [entry for entry in top.entries.get(key, ()) if (top, key, entry) not in editor.carried]
        if entries and not request.prune:
            top.entries[key] = entries
        else:
            editor.counts["stale"] += len(entries)
            top.forget(key)


def _save(folder: Path, before: Mapping[str, str], baselines: list[Baseline], counts: Counter[str]) -> Accepted:
    """Files that this run does not change stay as they are, with their comments."""
    after = {name: text for baseline in baselines for name, text in writing.texts_of(baseline).items()}
    changed = {name: after.get(name, "") for name in sorted({*before, *after}) if before.get(name) != after.get(name)}
    writing.save(folder, changed)
    written = [folder / name for name, text in changed.items() if text]
    return Accepted(+counts, written, [folder / name for name, text in changed.items() if not text])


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
