"""What is known of one framework in one mode."""

import itertools
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from harness.gate.outcome import Outcome, is_marginal
from harness.judge.rows import Row, Verdict

OWN = "own:"  # before the id of a user's case, which must not inherit what is known of a bundled namesake
DependsOn = Literal["", "cpu", "chance"]

_SLUG_WORDS = 6


class Finding(NamedTuple):
    id: str
    reason: str
    link: str = ""
    version: str = ""
    depends_on: DependsOn = ""


class Entry(NamedTuple):
    """One check of one case that a finding covers."""

    finding: Finding
    outcome: Outcome


@dataclass
class Baseline:
    """A case's key is its id, after `OWN` unless the case is a bundled one."""

    name: str
    findings: dict[str, Finding] = field(default_factory=dict)
    entries: dict[str, list[Entry]] = field(default_factory=dict)  # by key
    files: dict[str, str] = field(default_factory=dict)  # by an own case's key, relative to the baseline's folder
    marginal: dict[str, list[Outcome]] = field(default_factory=dict)  # by key: passes that sit at a bound
    passed: dict[str, dict[str, frozenset[str]]] = field(default_factory=dict)  # checks, by operator and digest

    def passed_checks(self, key: str, row: Row) -> frozenset[str]:
        return self.passed.get(row.op, {}).get(_digest(key, row), frozenset())

    def finding(self, reason: str, link: str, version: str, depends_on: DependsOn) -> Finding:
        """The finding that says just this, made if there is none."""
        for known in self.findings.values():
            if (known.reason, known.link, known.depends_on) == (reason, link, depends_on):
                return known
        slug = "-".join(re.findall(r"[a-z0-9_]+", reason.lower())[:_SLUG_WORDS])[:60] or "finding"
        names = itertools.chain([slug], (f"{slug}-{number}" for number in itertools.count(2)))
        name = next(name for name in names if name not in self.findings)
        self.findings[name] = Finding(name, reason, link, version, depends_on)
        return self.findings[name]

    def cover(self, key: str, row: Row, finding: Finding) -> None:
        """Enter a row that did not pass, unless the finding covers it already."""
        entries = self.entries.setdefault(key, [])
        outcome = Outcome(row.check, row.verdict) if finding.depends_on == "chance" else Outcome.of(row)
        peers = [entry for entry in entries if entry.finding == finding and entry.outcome.check == row.check]
        if not any(entry.outcome.covers(row) for entry in peers):
            entries.append(Entry(finding, outcome))

    def note_passes(self, key: str, rows: Sequence[Row]) -> None:
        """Remember which of one case's rows pass. `unchanged` is left out, as it passes beside any result."""
        passes = [row for row in rows if row.verdict is Verdict.PASS and row.check != "unchanged"]
        if passes:
            checks = self.passed_checks(key, rows[0]).union(row.check for row in passes)
            self.passed.setdefault(rows[0].op, {})[_digest(key, rows[0])] = checks
        for row in filter(is_marginal, passes):
            outcomes = self.marginal.setdefault(key, [])
            if all(outcome.check != row.check for outcome in outcomes):
                outcomes.append(Outcome.of(row))


def lineage(framework: str, options: Sequence[str]) -> list[str]:
    """The name of a mode's own baseline, then those of the plainer modes that it borrows from."""
    counts = range(len(options), -1, -1)
    return ["-".join([framework, *sorted(some)]) for count in counts for some in itertools.combinations(options, count)]


def id_of(key: str) -> str:
    return key.removeprefix(OWN)


def op_of(key: str) -> str:
    return id_of(key).partition("/")[0]


def _digest(key: str, row: Row) -> str:
    return f"{zlib.crc32(f'{key} {row.dtype}'.encode(errors='replace')):08x}"
