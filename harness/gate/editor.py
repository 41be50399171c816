"""Edit baselines from a run's rows: enter what is new, note what passes, and drop what the run disproves."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from harness.gate.assess import Assessment, assess
from harness.gate.baseline import Baseline, Entry, Finding, Key, Subject
from harness.gate.knowledge import Filed
from harness.gate.layers import Layers
from harness.gate.outcome import DEATHS, OFF_VALUES, Leeway, Outcome, fingerprint_of, is_marginal
from harness.judge.rows import FAILING, Row, Status, Verdict


class Result(NamedTuple):
    """One case on one target, as the baselines saw it before any edit."""

    case: Subject
    layers: Layers
    rows: list[Row]
    found: Assessment


class Editor:
    def __init__(self, rows: Iterable[Row], cases: Mapping[str, Subject], layers: Mapping[str, Layers]) -> None:
        """`layers` are by target. Only the top one of each is changed."""
        grouped: dict[tuple[str, str, bool], list[Row]] = defaultdict(list)
        for row in rows:
            grouped[row.case, row.target, row.check == "aftermath"].append(replace(row))
        self._results = [
            Result(cases[case], layers[target], some, assess(some, cases[case], layers[target]))
            for (case, target, _), some in grouped.items()
        ]
        self.counts: Counter[str] = Counter()  # of checks: new, refiled, fixed and stale
        self.carried: set[tuple[Baseline, Key, Entry]] = set()  # entries that live on under another key

    def new_rows(self) -> list[tuple[Result, Row]]:
        return [(result, row) for result in self._results for row in result.rows if row.status is Status.NEW]

    def update(self, *, drops: bool) -> None:
        """Several targets may share a baseline, as two builds of one release do. It must hold for each of them."""
        shared: dict[tuple[Baseline, Key], list[Result]] = defaultdict(list)
        for result in self._results:
            shared[result.layers.top, result.case.key].append(result)
        for (top, key), results in shared.items():
            direct = [result for result in results if result.rows[0].check != "aftermath"]
            if direct and drops:
                self._drop_disproved(top, direct)
            if top.is_of_old_release:
                continue
            if direct:
                self._note_passes(top, direct)
            for result in results:
                self._pin(result)
            if key in top.labels and (results[0].case.label.file is not None or top.is_bundled):
                labels = [result.case.label for result in results]
                top.labels[key] = top.labels[key] if top.labels[key] in labels else labels[0]

    def _drop_disproved(self, top: Baseline, results: list[Result]) -> None:
        first = results[0].found
        for filed in (*first.fixed, *first.stale):
            if all(filed in (*result.found.fixed, *result.found.stale) for result in results):
                self.counts["fixed" if filed in first.fixed else "stale"] += 1
                if filed.baseline is top:
                    top.drop(filed.key, filed.entry)
                else:  # it is not ours to drop, but a baseline that has seen the case has the last word
                    top.note_passes(results[0].case.key, ())

    def _note_passes(self, top: Baseline, results: list[Result]) -> None:
        """Only what the bundled baseline does not hold the target to. `unchanged` passes beside any result."""
        case, layers, _, found = results[0]
        beneath = [
            layer.baseline
            for layer in layers.stack[1:]
            if layer.baseline.is_bundled and not layer.is_plainer and not layer.is_later
        ]
        rows = [row for result in results for row in result.rows]
        for row in rows:
            if row.status is not Status.NEW or row.verdict in FAILING:
                top.capabilities.note_row(row, case.identity.traits, [one.capabilities for one in beneath])

        quiet = {row.check for row in rows if row.verdict not in FAILING and row.verdict is not Verdict.PASS}
        passes = [row for row in rows if row.verdict is Verdict.PASS and row.check not in (*quiet, "unchanged")]
        passes = [] if "call" in quiet else passes
        before = top.passed_by_id.get(case.key.op, {}).pop(case.id_digest, frozenset())
        if not found.known.authority:  # a case that was renamed, or seen on an earlier release, is still held to those
            before |= found.known.passed
        held = frozenset().union(*(one.passed_checks(case.key) for one in beneath))
        if checks := {row.check for row in passes}.union(before) - held:
            top.note_passes(case.key, checks)
        near = {outcome.check for baseline, outcome in found.known.marginal if baseline in beneath}
        for row in passes:
            if row.check not in near and is_marginal(row):
                top.note_marginal(case.key, case.label, Outcome.of(row))

    def _pin(self, result: Result) -> None:
        """Complete the case's entries, and give it its own for those that it borrowed, which other runs may drop."""
        case, layers, _, found = result
        top, used = layers.top, {filed: row for row, filed in found.used}
        for filed in found.known.entries:
            baseline, key, entry, _ = filed
            if baseline.is_bundled and not top.is_bundled:
                continue
            is_ours = baseline is top and key == case.key
            if filed in used:
                if is_ours:
                    top.drop(key, entry)
                self._carry(filed, case, top, _completed(filed, used[filed]))
            elif baseline is top and not is_ours and filed not in (*found.fixed, *found.stale):
                self._carry(filed, case, top, entry.outcome)
        for baseline, outcome in found.known.marginal:
            if top.is_bundled or not baseline.is_bundled:
                top.note_marginal(case.key, case.label, outcome)
        if (by_id := case.label.key("")) in top.keys_of(case):
            top.forget(by_id)

    def _carry(self, filed: Filed, case: Subject, top: Baseline, outcome: Outcome) -> None:
        top.enter(case.key, case.label, Entry(top.finding_like(filed.entry.finding), outcome))
        if filed.key != case.key:
            self.carried.add((filed.baseline, filed.key, filed.entry))

    def refile(self, *, on_other_cpu: bool) -> None:
        """Put each failure that has changed under the finding that its check had, in place of the old entry."""
        for result in self._results:
            case, top = result.case, result.layers.top
            is_ours = [(row, filed) for row, filed in result.found.used if filed.baseline is top]
            regraded = [(row, filed) for row, filed in is_ours if _is_regraded(row, filed)]
            for row, filed in result.found.changed if on_other_cpu else (*result.found.changed, *regraded):
                finding, before = filed.entry
                if row.verdict not in FAILING | OFF_VALUES and row.verdict is not before.verdict:
                    continue  # a retreat is no form of a failure, and needs a reason of its own
                outcome = _outcome(row, finding)._replace(varies=before.varies)
                if on_other_cpu and before.covers(row, Leeway.OTHER_CPU):
                    outcome = before
                if outcome is before or not (on_other_cpu or finding.depends_on):
                    top.drop(case.key, Entry(top.finding_like(finding), before))
                if on_other_cpu and not finding.depends_on:
                    outcome = outcome._replace(varies=True)
                self._carry(filed, case, top, outcome)
                row.status = Status.KNOWN
                self.counts["refiled"] += 1

    def cover(self, result: Result, row: Row, finding: Finding) -> None:
        """Enter a row that did not pass, unless the finding covers it already, as another build's."""
        case, top = result.case, result.layers.top
        peers = [outcome for known, outcome in top.entries.get(case.key, ()) if known == finding]
        if not any(outcome.check == row.check and outcome.covers(row) for outcome in peers):
            top.enter(case.key, case.label, Entry(finding, _outcome(row, finding)))
        self.counts["new"] += 1


def _outcome(row: Row, finding: Finding) -> Outcome:
    outcome = Outcome.of(row)
    return Outcome(outcome.check, outcome.verdict) if finding.depends_on == "chance" else outcome


def _completed(filed: Filed, row: Row) -> Outcome:
    """An entry that covers the row, made exact if it has no fingerprint, or one of other random values."""
    finding, outcome = filed.entry
    if outcome.fingerprint and filed.leeway is not Leeway.OTHER_DRAW:
        return outcome
    if finding.depends_on == "chance" or outcome.verdict in DEATHS or row.verdict is Verdict.INCONCLUSIVE:
        return outcome
    if finding.depends_on:  # its figures may be another processor's
        return outcome._replace(fingerprint=fingerprint_of(row))
    return Outcome.of(row)


def _is_regraded(row: Row, filed: Filed) -> bool:
    """Whether the judge now has another verdict for what is still the same failure."""
    finding, outcome = filed.entry
    return not finding.depends_on and row.verdict in OFF_VALUES and row.verdict is not outcome.verdict
