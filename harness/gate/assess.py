"""Give the rows of one case on one target their statuses."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.gate.baseline import Baseline, Entry, Finding
from harness.gate.outcome import DEATHS, OFF_VALUES
from harness.judge.rows import FAILING, SEVERITY, Row, Status, Verdict

AT_THE_BOUND = Finding("at-the-bound", "The baseline saw this pass so narrowly that another CPU may tip it over.")


class Assessment(NamedTuple):
    baseline: Baseline  # the one that had seen the case
    used: list[tuple[Row, Entry]]
    fixed: list[Entry]
    stale: list[Entry]  # needed no more, though nothing passed in their place


def assess(rows: Sequence[Row], key: str, lineage: Sequence[Baseline]) -> Assessment:
    """Sets each row's `status` and `finding`.

    A case that the target's own baseline, the first, has not seen borrows a plainer mode's findings. Nothing then
    counts as a retreat or as fixed, since nobody knows what it did in this mode.
    """
    own = lineage[0]
    baseline = next((one for one in lineage if key in one.entries or one.passed_checks(key, rows[0])), own)
    passed = own.passed_checks(key, rows[0])
    entries = sorted(baseline.entries.get(key, ()), key=_mildest_first)
    found = Assessment(baseline, [], [], [])
    for row in rows:
        row.status, row.finding = Status.OK, ""
        if row.verdict is not Verdict.PASS:
            _mark(row, key, entries, passed, found)
    if baseline is own and rows[0].check != "aftermath":
        used = {entry for _, entry in found.used}
        for entry in entries:
            if entry not in used and not entry.finding.depends_on and entry.outcome.check != "aftermath":
                _settle(entry, rows, found)
    return found


def qualified(baseline: Baseline, finding: Finding) -> str:
    """A finding's id as rows give it."""
    return f"{baseline.name}/{finding.id}"


def _mildest_first(entry: Entry) -> tuple[int, float, float, str]:
    _, verdict, error, ratio, _ = entry.outcome
    unlimited = float("inf")
    return SEVERITY[verdict], unlimited if error is None else error, ratio or unlimited, entry.finding.id


def _mark(row: Row, key: str, entries: list[Entry], passed: frozenset[str], found: Assessment) -> None:
    baseline = found.baseline
    if entry := next((entry for entry in entries if _covers(entry, row)), None):
        row.status, row.finding = Status.KNOWN, qualified(baseline, entry.finding)
        found.used.append((row, entry))
    elif any(near.check == row.check and near.is_tipped_out(row) for near in baseline.marginal.get(key, ())):
        row.status, row.finding = Status.KNOWN, qualified(baseline, AT_THE_BOUND)
    elif row.verdict in FAILING or row.check in passed or (row.check == "call" and passed - {"saved"}):
        row.status = Status.NEW
        earlier = [entry for entry in entries if entry.outcome.check == row.check]
        if earlier and row.verdict in FAILING:
            row.finding = qualified(baseline, earlier[-1].finding)


def _covers(entry: Entry, row: Row) -> bool:
    finding, outcome = entry
    if outcome.verdict in DEATHS and row.verdict in DEATHS and "aftermath" in (outcome.check, row.check):
        return True  # damaged memory kills the process during the case or after it, as the order has it
    if finding.depends_on == "chance" and outcome.verdict in FAILING and row.verdict in FAILING:
        return row.check in (outcome.check, "call") or outcome.check == "call"
    if outcome.check != row.check:
        return False
    return outcome.covers(row) or (outcome.verdict in OFF_VALUES and row.verdict is Verdict.INCONCLUSIVE)


def _settle(entry: Entry, rows: Sequence[Row], found: Assessment) -> None:
    """Decide what has become of an entry that covered no row."""
    outcome = entry.outcome
    row = next((row for row in rows if row.check == outcome.check), None)
    if not row and "call" in (outcome.check, rows[0].check):  # a result where there was none, or the reverse
        row = rows[0]
    if not row:  # unless another failure hides the check, the case has it no more
        if all(other.verdict not in FAILING for other in rows):
            found.stale.append(entry)
    elif row.status in (Status.NEW, Status.KNOWN):
        # An entry that waits behind something worse is needed again when that is mended.
        if row.verdict in FAILING and (SEVERITY[row.verdict] < SEVERITY[outcome.verdict] or outcome.covers(row)):
            found.stale.append(entry)
    elif row.verdict is Verdict.UNSUPPORTED:
        found.stale.append(entry)
    elif not outcome.is_tipped_in(row):
        row.status, row.finding = Status.FIXED, qualified(found.baseline, entry.finding)
        found.fixed.append(entry)
