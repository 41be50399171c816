"""What is said of a failure beside its status: how much it matters, and which known cause it looks like."""

from collections.abc import Sequence

from harness.cases.case import Case
from harness.gate.baseline import Baseline, qualified
from harness.gate.impact import impact_of
from harness.gate.input_traits import input_traits
from harness.gate.layers import Layers
from harness.gate.outcome import Outcome
from harness.gate.resemblance import Resembler, examples_of, traits_of
from harness.judge.rows import FAILING, Row, Status, Verdict
from harness.project.suite import bundled_cases_of


def set_impacts(rows: Sequence[Row], case: Case) -> None:
    if off := [row for row in rows if row.verdict in FAILING or row.verdict is Verdict.NEGLIGIBLE]:
        traits = input_traits(case)
        for row in off:
            row.impact = impact_of(Outcome.of(row), case.dtype, traits)


class Resemblances:
    """An operator's bundled cases are loaded when one of its failures is new, and no sooner."""

    def __init__(self) -> None:
        self._cases: dict[str, list[Case]] = {}
        self._resemblers: dict[tuple[Baseline, str], Resembler] = {}

    def mark(self, rows: Sequence[Row], case: Case, layers: Layers) -> None:
        for row in rows:
            if row.status is Status.NEW and row.verdict in FAILING and not row.finding:
                bundled = (layer.baseline for layer in layers.stack if layer.baseline.is_bundled)
                row.resembles = next(filter(None, (self._resembled(row, case, one) for one in bundled)), "")

    def _resembled(self, row: Row, case: Case, baseline: Baseline) -> str:
        if (baseline, row.op) not in self._resemblers:
            has_findings = any(key.op == row.op for key in baseline.entries)
            if has_findings and row.op not in self._cases:
                self._cases[row.op] = bundled_cases_of(row.op)
            examples = examples_of(baseline, self._cases[row.op]) if has_findings else {}
            self._resemblers[baseline, row.op] = Resembler(examples.values())
        finding = self._resemblers[baseline, row.op].resembled(Outcome.of(row), traits_of(case))
        return qualified(baseline, finding) if finding else ""
