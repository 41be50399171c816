"""A diff as lines for the terminal."""

import statistics
from collections import Counter
from collections.abc import Iterator

from harness.gate.compare import Change, ChangeKind, Diff, Pairing
from harness.judge.rows import FAILING, Row
from harness.report.tally import difference
from harness.runs import TargetInfo

_HEADINGS = {
    ChangeKind.REGRESSION: "regressions",
    ChangeKind.FIX: "fixes",
    ChangeKind.ERROR: "changed errors",
    ChangeKind.OTHER: "other changed verdicts",
}


def diff_lines(diff: Diff, most: int | None) -> Iterator[str]:
    """`most` limits each list."""
    for pairing in diff.pairings:
        counts = Counter(change.kind for change in pairing.changes)
        heading = f"{_name(pairing.before)} -> {_name(pairing.after)}: {pairing.cases:,} cases in both"
        if pairing.only_before or pairing.only_after:
            heading += f" ({pairing.only_before:,} only before, {pairing.only_after:,} only after)"
        if pairing.cases and not counts:
            heading += ", no verdict or error changed"
        yield heading
        for kind in counts:
            changes = [change for change in pairing.changes if change.kind is kind]
            yield from _listed(f"{_HEADINGS[kind]}: {len(changes):,}", [_line(change) for change in changes], most)
        yield from _times(pairing, most)
    if diff.unpaired:
        yield f"Not compared, for want of a counterpart: {', '.join(diff.unpaired)}"
    yield from (f"INCOMPLETE: {problem}" for problem in diff.problems)


def _name(target: TargetInfo) -> str:
    version = "" if target.version in target.label else target.version
    device = "" if target.device == "cpu" else target.device
    return " ".join(filter(None, [target.label, version, device]))


def _listed(heading: str, lines: list[str], most: int | None) -> Iterator[str]:
    yield f"  {heading}"
    yield from (f"    {line}" for line in lines[:most])
    if most and len(lines) > most:
        yield f"    and {len(lines) - most:,} more: --all lists them"


def _line(change: Change) -> str:
    before, after, row = change.before, change.after, change.row
    if change.kind is ChangeKind.ERROR:
        assert before and after
        larger = ", clearly larger" if change.worse else ""
        return f"{row.case} {row.check}: {row.verdict}, error {_error(before)} -> {_error(after)}{larger}"
    was = str(before.verdict) if before else "absent"
    if before and before.check != row.check:
        was += f" in {before.check}"
    line = f"{row.case} {row.check}: {was} -> {after.verdict if after else 'absent'}"
    if before and after and was == after.verdict:
        line += " in another way"
    detail = difference(after) if after and (after.verdict in FAILING or after.message) else ""
    return f"{line}, {detail[:160]}" if detail else line


def _error(row: Row) -> str:
    if row.max_abs_error is None:
        return f"({row.message})"
    return f"{row.max_abs_error:.3g}" + (f" ({row.bound_ratio:.3g}x the bound)" if row.bound_ratio else "")


def _times(pairing: Pairing, most: int | None) -> Iterator[str]:
    if not pairing.times:
        return
    stages = {"forward": [one.forward for one in pairing.times], "backward": [one.backward for one in pairing.times]}
    medians = [f"{stage} {statistics.median(filter(None, some)):.2f}x" for stage, some in stages.items() if any(some)]
    lines = [
        f"{one.after.case}: forward {one.forward:.2f}x" + (f", backward {one.backward:.2f}x" if one.backward else "")
        for one in sorted(pairing.times, key=lambda one: -max(one.forward or 0, one.backward or 0))
    ]
    yield from _listed(f"time ratios, after over before, median: {', '.join(medians)}", lines, most)
