"""Open a baseline of format 1: a whole copy of that release's bundled baseline, with the user's own additions.

The copy gives way to today's bundled baseline, and what the user added or changed stays. To tell the two apart,
`format1.txt` holds a digest of each finding, entry and marginal pass that was bundled then, and of each pass that
has been withdrawn since, as it was never the framework's.
"""

import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from harness.gate.baseline import Baseline, Entry, Key, Subject, id_digest

_DTYPES = ("float16", "bfloat16", "float32", "float64")  # all that format 1 had


def digest(*words: str) -> str:
    return f"{zlib.crc32(' '.join(words).encode(errors='replace')):08x}"


@cache
def _released() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("format1.txt").read_text().split())


def _was_bundled(*words: str) -> bool:
    return digest(*words) in _released()


def migrate(baseline: Baseline, bundled: Baseline) -> None:
    """Entries that stay know their case by its id until `accept` has seen it."""
    _withdraw_passes(baseline)
    _keep_mended(baseline, bundled)
    name = baseline.name
    for key, label in list(baseline.labels.items()):
        if label.file is not None:
            continue
        for entry in list(baseline.entries.get(key, ())):
            finding, outcome = entry
            if _was_bundled(name, finding.id) and _was_bundled(name, label.id, outcome.check):
                if _was_bundled(name, finding.id, finding.reason, finding.link, finding.depends_on):
                    baseline.drop(key, entry)
                else:
                    _reword(baseline, bundled, key, entry)
        marginal = baseline.marginal.pop(key, ())
        if own := [one for one in marginal if not _was_bundled(name, label.id, one.check, "marginal")]:
            baseline.marginal[key] = own
        elif not baseline.entries.get(key):
            baseline.forget(key)
    in_use = {entry.finding.id for entries in baseline.entries.values() for entry in entries}
    baseline.findings = {name: finding for name, finding in baseline.findings.items() if name in in_use}


def _withdraw_passes(baseline: Baseline) -> None:
    for op, passes in baseline.passed_by_id.items():
        for case, checks in list(passes.items()):
            if kept := frozenset(one for one in checks if not _was_bundled(baseline.name, op, case, one, "withdrawn")):
                passes[case] = kept
            else:
                del passes[case]


def _keep_mended(baseline: Baseline, bundled: Baseline) -> None:
    """A bundled finding that the user's build had mended stays mended, so that its return is new."""
    for key, entries in bundled.entries.items():
        label, passes = bundled.labels[key], baseline.passed_by_id.get(key.op, {})
        listed = {entry.outcome.check for entry in baseline.entries.get(label.key(""), ())}
        dropped = {entry.outcome.check for entry in entries} - listed
        if any(_was_bundled(baseline.name, label.id, check) for check in dropped):
            passed = frozenset().union(*(passes.get(id_digest(label, dtype), ()) for dtype in _DTYPES))
            if mended := passed if "call" in dropped or "call" in passed else passed & dropped:
                baseline.note_passes(key, mended)


def _reword(baseline: Baseline, bundled: Baseline, by_id: Key, entry: Entry) -> None:
    """The user's reason or link stays, with what the bundled baseline knows of the failure."""
    label = baseline.labels[by_id]
    for key in bundled.keys_labelled(label):
        for _, outcome in bundled.entries.get(key, ()):
            if outcome.check == entry.outcome.check:
                baseline.drop(by_id, entry)
                baseline.enter(key, label, Entry(entry.finding, outcome))


def resolve_passes(baseline: Baseline, bundled: Baseline, cases: Iterable[Subject]) -> None:
    """Put the bundled cases' passes under their content, where the bundled baseline does not have them."""
    for case in cases:
        checks = baseline.passed_by_id.get(case.key.op, {}).pop(case.id_digest, frozenset())
        if not bundled.entries.get(case.key) and (more := checks - bundled.passed_checks(case.key)):
            baseline.note_passes(case.key, more)
