"""Which baselines speak for a target, and in what order: a project's lie over the bundled ones."""

import itertools
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from packaging.version import InvalidVersion, Version

from harness.common.errors import FileErrors
from harness.gate import storage
from harness.gate.baseline import Baseline
from harness.gate.migration import migrate
from harness.targets.frameworks import COMPILED_TAG, FRAMEWORKS


class Layer(NamedTuple):
    baseline: Baseline
    is_plainer: bool = False  # of a mode with fewer options than the target has
    is_later: bool = False  # of a later release than the target's, which is not blamed for lacking what came since


class Layers(NamedTuple):
    """The first is the one that `accept` writes to."""

    stack: list[Layer]
    earlier: list[Layer]  # of earlier releases, the nearest first, for a case that none of the stack has seen
    others: list[Baseline]  # of other releases. They decide nothing, but may hold a reason that is worth naming.
    is_compiled: bool  # the mode runs the plainer one's kernels, so it should have what that has

    @property
    def top(self) -> Baseline:
        return self.stack[0].baseline


class Baselines:
    """All that some targets may need. Raises `FileErrors` with every fault of every file."""

    def __init__(
        self,
        project: Path | None,
        targets: Iterable[tuple[str, Sequence[str]]],
        ops: Collection[str] | None = None,
        *,
        bundled: bool = True,
        old_releases: bool = True,
    ) -> None:
        """`targets` are frameworks with their options. Of the bundled files, only those that concern `ops` are read."""
        self.folder, problems = project, list[str]()
        names = {name for framework, options in targets for name in mode_names(framework, options)}
        of_releases = [name for name in storage.bundled_names() if "@" in name] if bundled and old_releases else []
        self.bundled = {
            name: storage.read_bundled(name, ops, problems) if bundled else Baseline(name, is_bundled=True)
            for name in sorted(names) + [name for name in of_releases if name.partition("@")[0] in names]
        }
        self.project: dict[str, Baseline] = {}
        self.migrated: list[Baseline] = []
        for file in storage.files_in(project) if project else ():
            if (mode := file.stem.partition("@")[0]) in names:
                baseline, version = storage.read_project(file, problems)
                self.project[baseline.name] = baseline
                if version == 1:
                    migrate(baseline, self.bundled[mode])
                    self.migrated.append(baseline)
        if problems:
            raise FileErrors(problems)
        self._layers: dict[tuple[str, tuple[str, ...], str], Layers] = {}

    def layers(self, framework: str, options: Sequence[str], version: str) -> Layers:
        """`version` is the one that ran: a user's own build tells it only then."""
        if (key := (framework, tuple(options), version)) not in self._layers:
            self._layers[key] = self._stacked(framework, options, version)
        return self._layers[key]

    def _stacked(self, framework: str, options: Sequence[str], version: str) -> Layers:
        known, release = FRAMEWORKS.get(framework), release_of(version)
        default = release_of(known.default_version) if known else None
        is_default = not release or not default or release == default
        is_older = bool(release and default and release < default)
        modes, stack = mode_names(framework, options), []
        for mode in modes:
            is_plainer, own = mode != modes[0], f"{mode}@{release}"
            if self.folder:
                if not is_default or own in self.project:
                    stack.append(Layer(self._of_project(own), is_plainer))
                usual = self._of_project(mode)
                since = release_of(usual.release) or default
                stack.append(Layer(usual, is_plainer, bool(release and since and release < since)))
            if release and is_older:
                series = f"{mode}@{release.major}.{release.minor}"
                stack.append(Layer(self.bundled.setdefault(series, Baseline(series, is_bundled=True)), is_plainer))
            stack.append(Layer(self.bundled[mode], is_plainer, is_older))

        others = {
            other: baseline
            for name, baseline in self.project.items()
            if name.startswith(f"{modes[0]}@") and (other := release_of(name.partition("@")[2])) and other != release
        }
        earlier = [] if is_default else [other for other in others if release and other < release]
        is_compiled = bool(known) and all(
            known and option in known.options and known.options[option].subset == COMPILED_TAG for option in options
        )
        nearest_first = [Layer(others[other]) for other in sorted(earlier, reverse=True)]
        return Layers(stack, nearest_first, list(others.values()), is_compiled)

    def _of_project(self, name: str) -> Baseline:
        return self.project.setdefault(name, Baseline(name, folder=self.folder))


def mode_names(framework: str, options: Sequence[str]) -> list[str]:
    """The name of a mode's own baseline, then those of the plainer modes that it borrows from."""
    counts = range(len(options), -1, -1)
    return ["-".join([framework, *sorted(some)]) for count in counts for some in itertools.combinations(options, count)]


def release_of(version: str) -> Version | None:
    """2.13.0 for 2.13.0+cpu and for 2.13.0a0+git1f2e. Some builds from source call themselves 0.0.0, which is none."""
    try:
        release = Version(Version(version).base_version)
    except InvalidVersion:
        return None
    return release if any(release.release) else None
