"""What is known of one framework, in one mode and for one release."""

import itertools
import re
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from harness.cases.identity import Identity
from harness.gate.capabilities import Capabilities
from harness.gate.outcome import Outcome

OWN = "own:"  # before the id of a user's case that is known by nothing else, so that it inherits from no namesake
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


class Key(NamedTuple):
    """A case is its content, and the written id that seeds its random values."""

    stem: str  # op/id, without the expanded values. With no content it is the whole id, after `OWN` for a user's case.
    content: str  # empty where an entry was written by hand or in format 1

    @property
    def op(self) -> str:
        return self.stem.removeprefix(OWN).partition("/")[0]


class Label(NamedTuple):
    """Where people find a case. It was true when the case was last accepted."""

    id: str
    file: str | None = None  # of a user's case, as seen from the baseline's folder; "" for a mapping

    def key(self, content: str) -> Key:
        if content:
            return Key(self.id.partition("[")[0], content)
        return Key(self.id if self.file is None else OWN + self.id, "")


class Subject(NamedTuple):
    """A case that was run."""

    label: Label
    dtype: str
    identity: Identity

    @property
    def key(self) -> Key:
        return self.label.key(self.identity.content)

    @property
    def id_digest(self) -> str:
        return id_digest(self.label, self.dtype)


@dataclass(eq=False)
class Baseline:
    name: str  # such as torch-compile, or mxnet@1.2.1
    is_bundled: bool = False
    folder: Path | None = None
    release: str = ""  # the first that was accepted into a project's file whose name tells none
    findings: dict[str, Finding] = field(default_factory=dict)
    entries: dict[Key, list[Entry]] = field(default_factory=dict)
    marginal: dict[Key, list[Outcome]] = field(default_factory=dict)  # passes that sit at a bound
    labels: dict[Key, Label] = field(default_factory=dict)  # for the keys of those two
    passed: dict[str, dict[str, frozenset[str]]] = field(default_factory=dict)  # checks, by stem and content
    passed_by_id: dict[str, dict[str, frozenset[str]]] = field(default_factory=dict)  # by operator and `id_digest`
    capabilities: Capabilities = field(default_factory=Capabilities)

    @property
    def is_of_old_release(self) -> bool:
        """Such a bundled one holds only the failures that the default release does not share."""
        return self.is_bundled and "@" in self.name

    def passed_checks(self, key: Key) -> frozenset[str]:
        return self.passed.get(key.stem, {}).get(key.content, frozenset())

    def has_seen(self, key: Key) -> bool:
        return bool(self.entries.get(key)) or key.content in self.passed.get(key.stem, ())

    def keys_of(self, case: Subject) -> list[Key]:
        """The case's own, and one that names it only by its id, unless that is of a namesake in another file."""
        keys = [case.key] if self.has_seen(case.key) else []
        if label := self.labels.get(by_id := case.label.key("")):
            is_elsewhere = label.file != case.label.file and self.folder and (self.folder / str(label.file)).is_file()
            if not is_elsewhere:
                keys.append(by_id)
        return keys

    def twins_of(self, key: Key) -> list[Key]:
        """Those of the same content under other ids, such as the one that a renamed case had."""
        return [twin for twin in self._by_content.get(key.content, ()) if twin.op == key.op and twin != key]

    @cached_property
    def _by_content(self) -> dict[str, list[Key]]:
        index = defaultdict(list)
        for key in sorted({*self.entries, *self.passed_keys()}):
            index[key.content].append(key)
        return index

    def keys_labelled(self, label: Label) -> list[Key]:
        return self._by_label.get(label, [])

    @cached_property
    def _by_label(self) -> dict[Label, list[Key]]:
        index = defaultdict(list)
        for key, label in self.labels.items():
            index[label].append(key)
        return index

    def passed_keys(self) -> Iterator[Key]:
        return (Key(stem, content) for stem, passes in self.passed.items() for content in passes)

    def finding_like(self, wanted: Finding, taken: Collection[str] = ()) -> Finding:
        """The finding that says just this, made if there is none. A new one's id is none of those `taken`."""
        for known in self.findings.values():
            if (known.reason, known.link, known.depends_on) == (wanted.reason, wanted.link, wanted.depends_on):
                return known
        slug = wanted.id or "-".join(re.findall(r"[a-z0-9_]+", wanted.reason.lower())[:_SLUG_WORDS])[:60] or "finding"
        names = itertools.chain([slug], (f"{slug}-{number}" for number in itertools.count(2)))
        name = next(name for name in names if name not in self.findings and name not in taken)
        self.findings[name] = wanted._replace(id=name)
        return self.findings[name]

    def enter(self, key: Key, label: Label, entry: Entry) -> None:
        self.labels.setdefault(key, label)
        if entry not in (entries := self.entries.setdefault(key, [])):
            entries.append(entry)

    def drop(self, key: Key, entry: Entry) -> None:
        if entry in self.entries.get(key, ()):
            self.entries[key].remove(entry)

    def note_passes(self, key: Key, checks: Collection[str]) -> None:
        self.passed.setdefault(key.stem, {})[key.content] = self.passed_checks(key).union(checks)

    def note_marginal(self, key: Key, label: Label, outcome: Outcome) -> None:
        if all(known.check != outcome.check for known in self.marginal.get(key, ())):
            self.labels.setdefault(key, label)
            self.marginal.setdefault(key, []).append(outcome)

    def forget(self, key: Key) -> None:
        self.entries.pop(key, None)
        self.marginal.pop(key, None)
        self.labels.pop(key, None)
        self.passed.get(key.stem, {}).pop(key.content, None)

    def forget_operator(self, op: str) -> None:
        for key in [key for key in (*self.labels, *self.passed_keys()) if key.op == op]:
            self.forget(key)
        self.capabilities.words.pop(op, None)


def qualified(baseline: Baseline, finding: Finding) -> str:
    """A finding's id as rows give it."""
    return f"{baseline.name}/{finding.id}"


def id_digest(label: Label, dtype: str) -> str:
    """How format 1 named a case that passed."""
    name = label.key("").stem
    return f"{zlib.crc32(f'{name} {dtype}'.encode(errors='replace')):08x}"
