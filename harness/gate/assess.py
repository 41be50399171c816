"""Give the rows of one case on one target their statuses."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.gate.baseline import Finding, Subject, qualified
from harness.gate.capabilities import OUTPUT, has_had, heading_of, is_known_lack
from harness.gate.knowledge import Filed, Knowledge, look_up, related
from harness.gate.layers import Layers
from harness.gate.outcome import DEATHS, OFF_VALUES
from harness.judge.rows import FAILING, SEVERITY, Cause, Row, Status, Verdict
from harness.protocol.checks import CheckKind

AT_THE_BOUND = Finding("at-the-bound", "The baseline saw this pass so narrowly that another CPU may tip it over.")


class Assessment(NamedTuple):
    known: Knowledge
    used: list[tuple[Row, Filed]]
    changed: list[tuple[Row, Filed]]  # new rows, each with the entry of another failure of its check
    fixed: list[Filed]
    stale: list[Filed]  # needed no more, though nothing passed in their place


def assess(rows: Sequence[Row], case: Subject, layers: Layers) -> Assessment:
    """Sets each row's `status` and `finding`."""
    found = Assessment(look_up(case, layers), [], [], [], [])
    if rows[0].cause is Cause.NOT_INSTALLED:  # which neither loses nor mends anything
        rows[0].status, rows[0].finding = Status.OK, ""
        return found
    for row in rows:
        row.status, row.finding = Status.OK, ""
        if row.verdict is not Verdict.PASS:
            _mark(row, case, layers, found)
    if rows[0].check != "aftermath":
        used = [filed for _, filed in found.used]
        for filed in found.known.entries:
            finding, outcome = filed.entry
            is_expected = not finding.depends_on and outcome.check != "aftermath"
            if is_expected and filed.baseline is found.known.authority and filed not in used:
                _settle(filed, rows, found)
    return found


def _mark(row: Row, case: Subject, layers: Layers, found: Assessment) -> None:
    known = found.known
    if filed := next((filed for filed in known.entries if _covers(filed, row)), None):
        row.status, row.finding = Status.KNOWN, qualified(filed.baseline, filed.entry.finding)
        found.used.append((row, filed))
        return
    for baseline, near in known.marginal:
        if near.check == row.check and near.is_tipped_out(row):
            row.status, row.finding = Status.KNOWN, qualified(baseline, AT_THE_BOUND)
            return
    if row.verdict in FAILING or _is_retreat(row, known) or _is_lost(row, case, layers, known):
        row.status = Status.NEW
        earlier = [filed for filed in known.entries if filed.entry.outcome.check == row.check]
        if filed := earlier[-1] if earlier else related(case, row.check, layers):
            row.finding = qualified(filed.baseline, filed.entry.finding)
            found.changed.append((row, filed))


def _covers(filed: Filed, row: Row) -> bool:
    finding, outcome = filed.entry
    if outcome.verdict in DEATHS and row.verdict in DEATHS and "aftermath" in (outcome.check, row.check):
        return True  # damaged memory kills the process during the case or after it, as the order has it
    if finding.depends_on == "chance" and outcome.verdict in FAILING and row.verdict in FAILING:
        return row.check in (outcome.check, "call") or outcome.check == "call"
    if outcome.check != row.check:
        return False
    return outcome.covers(row, filed.leeway) or (outcome.verdict in OFF_VALUES and row.verdict is Verdict.INCONCLUSIVE)


def _is_retreat(row: Row, known: Knowledge) -> bool:
    """For a row that neither passes nor fails."""
    if _is_among(row, known.passed):
        return True
    outcomes = [filed.entry.outcome for filed in known.entries if filed.baseline is known.authority]
    if row.verdict is Verdict.UNSUPPORTED:  # a kernel that gave wrong values was there, too
        return _is_among(row, {one.check for one in outcomes if one.verdict in OFF_VALUES and one.error is not None})
    accepted = {one.check for one in outcomes if one.verdict is row.verdict}  # and this is another
    return row.check in accepted or (row.verdict is Verdict.NEGLIGIBLE and row.check in known.passed_later)


def _is_among(row: Row, checks: set[str]) -> bool:
    return row.check in checks or (row.check == "call" and bool(checks - {"saved", "eager"}))


def _is_lost(row: Row, case: Subject, layers: Layers, known: Knowledge) -> bool:
    """Whether the framework says that it lacks what it is known to have, on a case that has no record in this mode.

    What an adapter declines is a fact of ours, which no change of the framework moves.
    """
    if row.cause is not Cause.LACKING or known.is_seen or not (heading := heading_of(row.check)):
        return False
    if is_known_lack(row, [layer.baseline.capabilities for layer in layers.stack]):
        return False
    binding = [layer for layer in (*layers.stack, *layers.earlier) if not layer.is_later]
    own, traits = [layer.baseline.capabilities for layer in binding if not layer.is_plainer], case.identity.traits
    if has_had(row.op, heading, traits, own):
        return True
    plainer = [layer.baseline.capabilities for layer in binding if layer.is_plainer]
    # A compiler takes dense tensors, and may build the backward pass with the forward one.
    first_order = {OUTPUT, CheckKind.GRAD.value}
    if not layers.is_compiled or case.identity.is_sparse or not (heading in first_order or _has_any(heading, layers)):
        return False
    needed = first_order if row.check == "call" and case.identity.differentiates else {heading}
    return all(has_had(row.op, one, traits, plainer) for one in needed)


def _has_any(heading: str, layers: Layers) -> bool:
    """Whether the mode has given this kind of derivative of some operator."""
    own = [layer.baseline.capabilities for layer in layers.stack if not layer.is_plainer]
    return any(heading in headings for one in own for headings in one.words.values())


def _settle(filed: Filed, rows: Sequence[Row], found: Assessment) -> None:
    """Decide what has become of an entry that covered no row."""
    outcome = filed.entry.outcome
    row = next((row for row in rows if row.check == outcome.check), None)
    if not row and "call" in (outcome.check, rows[0].check):  # a result where there was none, or the reverse
        row = rows[0]
    if not row:  # unless another failure hides the check, the case has it no more
        if all(other.verdict not in FAILING for other in rows):
            found.stale.append(filed)
    elif row.status in (Status.NEW, Status.KNOWN):
        # An entry that waits behind something worse is needed again when that is mended.
        is_milder = SEVERITY[row.verdict] < SEVERITY[outcome.verdict] or outcome.covers(row)
        if row.verdict in FAILING and is_milder and not outcome.varies:
            found.stale.append(filed)
    elif row.verdict is Verdict.UNSUPPORTED:
        found.stale.append(filed)
    elif not outcome.is_tipped_in(row):
        row.status, row.finding = Status.FIXED, qualified(filed.baseline, filed.entry.finding)
        found.fixed.append(filed)
