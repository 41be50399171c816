"""`bisect`: the releases between which a case's verdict changed."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.version import Version

from harness.cases.case import Case
from harness.common.errors import OpconformError, TargetError
from harness.engine.lane import Lane
from harness.judge.rows import FAILING, Row, Verdict
from harness.report.tally import difference, worst_row
from harness.targets.environments import interpreter
from harness.targets.releases import ERAS, recipe
from harness.targets.spec import Target

_LISTING = "Available versions:"
_LONGEST_LINE = 160

Builds = dict[Version, list[Version]]  # by release: itself and its post-releases, which only package it again


class Behaviour(NamedTuple):
    """What counts as a change from one release to the next."""

    verdict: Verdict
    checks: tuple[str, ...] = ()  # those that fail

    def __str__(self) -> str:
        return self.verdict + (f" ({', '.join(self.checks)})" if self.checks else "")


class Change(NamedTuple):
    before: Version
    after: Version


def at_release(target: Target, version: Version | str) -> Target:
    label = f"{target.name}@{version}" + (":" + ",".join(target.options) if target.options else "")
    return replace(target, label=label, version=str(version))


def releases(target: Target, first: Version, last: Version) -> Builds:
    """Those on pip's indexes. pip lists only what fits one Python, so it is asked for each that the range needs."""
    starts = [Version(era.since) for era in ERAS.get(target.name, ())]
    samples = [first, last, *(start for start in starts if first < start < last)]
    recipes = [recipe(at_release(target, version)) for version in samples]
    queries = sorted({(Requirement(one.requirements[0]).name, one.pythons[0]) for one in recipes})
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda query: _ask_pip(*query), queries))
    if not any(_LISTING in answer for answer in answers):
        raise TargetError(f"pip finds no release of {queries[0][0]}:\n{answers[0].strip()}")
    listings = (answer.partition(_LISTING)[2].partition("\n")[0] for answer in answers)
    found = {Version(Version(text).public) for listing in listings for text in listing.replace(",", " ").split()}
    builds: Builds = {}
    for build in sorted(found):
        release = Version(build.base_version)
        if first <= build and (build <= last or release == last):
            builds.setdefault(release, []).append(build)
    return builds


def _ask_pip(package: str, python: str) -> str:
    command = [sys.executable, "-P", "-m", "pip", "index", "versions", package, "--python-version", python]
    done = subprocess.run([*command, "--only-binary", ":all:"], capture_output=True, text=True, check=False)
    return done.stdout + done.stderr


def rows_at(version: Version, case: Case, target: Target, timeout: float) -> list[Row]:
    """Raises `TargetError` for a release that does not install or start."""
    target = at_release(target, version)
    with Lane({target: interpreter(target)}, timeout) as lane:
        rows = [row for case_run in lane.case_runs([case]) for row in case_run.rows]
    if lane.problems:
        raise (OpconformError if lane.descriptions else TargetError)("\n".join(lane.problems))
    return rows


class Search:
    """Tries each release at most once, and tells `say` of each build that it tries."""

    def __init__(
        self, builds: Builds, rows_of: Callable[[Version], list[Row]], check: str | None, say: Callable[[str], None]
    ) -> None:
        self.tried: dict[Version, Behaviour | None] = {}  # None: skipped
        self.checks: set[str] = set()
        self._builds, self._rows_of, self._check, self._say = builds, rows_of, check, say

    def behaviour(self, release: Version) -> Behaviour | None:
        if release not in self.tried:
            self.tried[release] = next(filter(None, map(self._try, self._builds[release])), None)
        return self.tried[release]

    def _try(self, build: Version) -> Behaviour | None:
        try:
            rows = self._rows_of(build)
        except TargetError as error:
            self._say(f"{build!s:<13} skipped: {str(error).strip().splitlines()[-1].strip()}"[:_LONGEST_LINE])
            return None
        self.checks.update(row.check for row in rows)
        rows = [row for row in rows if self._check in (None, row.check) or row.check == "call"] or rows
        worst = worst_row(rows)
        behaviour = Behaviour(worst.verdict, tuple(row.check for row in rows if row.verdict in FAILING))
        detail = "" if worst.verdict == Verdict.PASS else f": {difference(worst)}"
        self._say(f"{build!s:<13} {behaviour}{detail}"[:_LONGEST_LINE])
        return behaviour

    def everywhere(self, versions: Sequence[Version]) -> list[Change]:
        usable = [version for version in versions if self.behaviour(version)]
        return [Change(*pair) for pair in pairwise(usable) if self.tried[pair[0]] != self.tried[pair[1]]]

    def by_halves(self, versions: Sequence[Version]) -> list[Change]:
        """Between ends that differ there is a change, and more than one if a third behaviour turns up."""
        first = next(filter(self.behaviour, versions), None)
        last = next(filter(self.behaviour, reversed(versions)), None)
        if first is None or last is None or self.tried[first] == self.tried[last]:
            return []
        inside = [version for version in versions if first < version < last]
        by_distance = sorted(range(len(inside)), key=lambda position: abs(position - len(inside) // 2))
        middle = next(filter(self.behaviour, (inside[position] for position in by_distance)), None)
        if middle is None:
            return [Change(first, last)]
        cut = versions.index(middle)
        return self.by_halves(versions[: cut + 1]) + self.by_halves(versions[cut:])
