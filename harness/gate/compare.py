"""What changed between two runs, which may be of different versions, builds or devices."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from harness.common.errors import ExitStatus
from harness.gate.narrow import chosen_targets
from harness.gate.outcome import GROWTH, OFF_VALUES, Leeway, Outcome, fingerprint_of
from harness.judge.rows import FAILING, SEVERITY, Row, Verdict
from harness.runs import Run, TargetInfo

_SAME_ERROR = 0.1  # errors within this share of each other count as unchanged

_Checks = dict[str, Row]


class ChangeKind(StrEnum):
    REGRESSION = "regression"
    FIX = "fix"
    ERROR = "changed error"
    OTHER = "changed verdict"


class Change(NamedTuple):
    """The two rows are of different checks where `call` took the place of the others, or the reverse."""

    kind: ChangeKind
    before: Row | None
    after: Row | None
    worse: bool  # a regression, or a clearly larger error

    @property
    def row(self) -> Row:
        row = self.after or self.before
        assert row
        return row


class TimeRatio(NamedTuple):
    before: Row
    after: Row
    forward: float | None  # after over before
    backward: float | None


@dataclass
class Pairing:
    before: TargetInfo
    after: TargetInfo
    cases: int = 0  # in both runs
    only_before: int = 0
    only_after: int = 0
    changes: list[Change] = field(default_factory=list)
    times: list[TimeRatio] = field(default_factory=list)


@dataclass
class Diff:
    pairings: list[Pairing]
    unpaired: list[str]  # labels
    problems: list[str]  # why the comparison proves less than it seems to

    @property
    def exit_status(self) -> ExitStatus:
        if self.problems:
            return ExitStatus.INCOMPLETE
        worse = any(change.worse for pairing in self.pairings for change in pairing.changes)
        return ExitStatus.NEW_FAILURES if worse else ExitStatus.OK


def compare_runs(before: Run, after: Run, targets: Sequence[str] = ()) -> Diff:
    """Baselines play no part: this compares verdicts and errors, not statuses."""
    old, new = _by_target(before), _by_target(after)
    named = chosen_targets(targets, [*before.info.targets, *after.info.targets])
    pairs = _pairs(*([one for one in run.info.targets if one in named] for run in (before, after)))
    pairs = pairs or [pair for pair in _pairs(before.info.targets, after.info.targets) if any(t in named for t in pair)]
    edited = {
        case.id
        for case in after.cases.values()
        if (earlier := before.cases.get(case.id)) and case.content and earlier.content not in ("", case.content)
    }
    pairings = [_compared(Pairing(one, other), old[one.label], new[other.label], edited) for one, other in pairs]
    problems = [
        f"the {which} run is incomplete: {'; '.join(run.info.problems[:3])}"
        for which, run in (("first", before), ("second", after))
        if not run.info.complete
    ]
    if not any(pairing.cases for pairing in pairings):
        problems.append(f"the runs have no {'case' if pairings else 'framework'} in common")
    paired = {target.label for pair in pairs for target in pair}
    return Diff(pairings, sorted({target.label for target in named} - paired), problems)


def _by_target(run: Run) -> dict[str, dict[str, _Checks]]:
    results: dict[str, dict[str, _Checks]] = defaultdict(lambda: defaultdict(dict))
    for row in run.rows:
        results[row.target][row.case][row.check] = row
    return results


def _pairs(before: Sequence[TargetInfo], after: Sequence[TargetInfo]) -> list[tuple[TargetInfo, TargetInfo]]:
    """Each later target with the earlier one of its framework that is most like it. Two lone targets always pair."""
    if len(before) == len(after) == 1:
        return [(before[0], after[0])]
    labels, pairs = {target.label for target in after}, []
    for later in after:
        likeness = [
            (one.label == later.label, one.options == later.options, one.label not in labels, not one.options, -index)
            for index, one in enumerate(before)
            if one.framework == later.framework
        ]
        if likeness:
            pairs.append((before[-max(likeness)[-1]], later))
    return pairs


def _compared(pairing: Pairing, old: dict[str, _Checks], new: dict[str, _Checks], edited: set[str]) -> Pairing:
    common = sorted(old.keys() & new.keys())
    pairing.cases, pairing.only_before, pairing.only_after = len(common), len(old) - len(common), len(new) - len(common)
    for case in common:
        for before, after in _matched(old[case], new[case]):
            change = _change(before, after)
            if case not in edited and not (change and change.worse):
                change = _other_failure(before, after) or change
            if change:
                pairing.changes.append(change)
            if before and after and before.forward_ms and after.forward_ms:
                backward = after.backward_ms / before.backward_ms if before.backward_ms and after.backward_ms else None
                pairing.times.append(TimeRatio(before, after, after.forward_ms / before.forward_ms, backward))
    pairing.changes.sort(key=lambda change: (list(ChangeKind).index(change.kind), not change.worse))
    return pairing


def _matched(old: _Checks, new: _Checks) -> Iterator[tuple[Row | None, Row | None]]:
    if ("call" in old) != ("call" in new):
        yield _speaker(old), _speaker(new)
    else:
        yield from ((old.get(check), new.get(check)) for check in old | new)


def _speaker(checks: _Checks) -> Row:
    """The worst failure, else the first row, which is `y` or `call`."""
    return max(checks.values(), key=lambda row: SEVERITY[row.verdict] if row.verdict in FAILING else 0)


def _change(before: Row | None, after: Row | None) -> Change | None:
    if not before or not after:  # an aftermath, or a check that another failure had hidden
        row = before or after
        if not row or row.verdict not in FAILING:
            return None
        if after:
            return Change(ChangeKind.REGRESSION, None, after, True)
        return Change(ChangeKind.FIX if row.check == "aftermath" else ChangeKind.OTHER, before, None, False)
    if before.verdict is after.verdict:
        if before.verdict in OFF_VALUES and _errors_differ(before, after):
            return Change(ChangeKind.ERROR, before, after, Outcome.of(before).outgrown_by(after, GROWTH))
        return None
    if before.verdict is Verdict.PASS or (after.verdict in FAILING and not _is_milder(before, after)):
        return Change(ChangeKind.REGRESSION, before, after, True)
    if before.verdict in FAILING and after.verdict in (Verdict.PASS, Verdict.ALTERNATIVE):
        return Change(ChangeKind.FIX, before, after, False)
    return Change(ChangeKind.OTHER, before, after, False)


def _is_milder(before: Row, after: Row) -> bool:
    """Of a failure with another verdict."""
    if (
        before.verdict in OFF_VALUES
        and after.verdict in OFF_VALUES
        and SEVERITY[after.verdict] < SEVERITY[before.verdict]
    ):
        return not Outcome.of(before).outgrown_by(after, GROWTH)
    return Outcome.of(before).covers(after, Leeway.OTHER_CPU)


def _other_failure(before: Row | None, after: Row | None) -> Change | None:
    """The same verdict, but other wrong values or elements, another exception, or another alternative."""
    if not before or not after or before.verdict is not after.verdict:
        return None
    if before.verdict not in OFF_VALUES:
        is_other = "" not in (known := fingerprint_of(before), now := fingerprint_of(after)) and known != now
    elif before.fingerprint and after.fingerprint:
        is_other = not Outcome.of(before).covers(after)
    else:  # a run of format 1 tells only of its worst element
        held = [str(row.got) for row in (before, after) if row.misplaced]
        is_other = before.misplaced != after.misplaced or (before.index == after.index and len(set(held)) > 1)
    return Change(ChangeKind.REGRESSION, before, after, True) if is_other else None


def _errors_differ(before: Row, after: Row) -> bool:
    if before.max_abs_error is None or after.max_abs_error is None:
        return before.max_abs_error != after.max_abs_error
    figures = (before.max_abs_error, after.max_abs_error), (before.bound_ratio or 0.0, after.bound_ratio or 0.0)
    return not all(math.isclose(one, other, rel_tol=_SAME_ERROR) for one, other in figures)
