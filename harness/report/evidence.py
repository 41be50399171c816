"""What a RUN keeps of a case for the HTML report: its YAML, and a bounded sample of its tensors."""

import json
from collections import Counter
from typing import Any

from harness.cases.case import Case
from harness.cases.dump import case_yaml
from harness.judge.rows import Verdict
from harness.protocol.checks import Y
from harness.report.sample import Sample
from harness.runs.case_run import CaseRun

_LONGEST_YAML = 8_000  # characters
_TIDY_YAML_PER_OPERATOR = 500  # cases; laying YAML out would otherwise take a tenth of a run of small ones
_PLAIN_CASES = 100  # that are sampled whole, so that a small run shows everything
_LARGEST_PLAIN = 1_000_000  # elements; sampling compares them all again
_NOTABLE_BYTES = 30_000_000
_ALWAYS_PER_KIND = 2

_PLAIN = frozenset({Verdict.PASS, Verdict.UNSUPPORTED})


class Evidence:
    """One per lane. Once its budgets are spent, it still samples the first cases of each kind."""

    def __init__(self) -> None:
        self._per_operator: Counter[str] = Counter()
        self._per_kind: Counter[tuple[str, ...]] = Counter()
        self._plain_cases_left = _PLAIN_CASES
        self._notable_bytes_left = _NOTABLE_BYTES

    def of(self, case_run: CaseRun) -> dict[str, Any]:
        """JSON, stored as `CaseInfo.evidence`. `samples` is a list, since merged runs each bring their own."""
        case = case_run.case
        notable = [row for row in case_run.rows if row.verdict not in _PLAIN]
        kinds = [(row.op, case.model.id, row.target, row.check, row.verdict) for row in notable]
        among_the_first = self._among_the_first(kinds or [(case.model.op, case.dtype)])
        samples = []
        if case.size <= _LARGEST_PLAIN and (self._plain_cases_left > 0 or (among_the_first and not notable)):
            self._plain_cases_left -= 1
            samples.append(Sample(case_run).data)
        elif notable and (among_the_first or self._notable_bytes_left > 0):
            sample = Sample(case_run, only={Y, *(row.check for row in notable)})
            self._notable_bytes_left -= sample.size
            samples.append(sample.data)
        self._per_operator[case.model.op] += 1
        tidy = samples or self._per_operator[case.model.op] <= _TIDY_YAML_PER_OPERATOR
        text = case_yaml(case) if tidy else _one_line_yaml(case)
        if len(text) > _LONGEST_YAML:
            text = text[:_LONGEST_YAML] + "\n# The rest is left out of this report."
        return {"yaml": text, "samples": samples}

    def _among_the_first(self, kinds: list[Any]) -> bool:
        for kind in kinds:
            self._per_kind[kind] += 1
        return any(self._per_kind[kind] <= _ALWAYS_PER_KIND for kind in kinds)


def _one_line_yaml(case: Case) -> str:
    return json.dumps(case.model.model_dump(exclude_defaults=True), ensure_ascii=False, default=str)
