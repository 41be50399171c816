"""What the gate leaves in run.json, so that the reports and `accept` need neither baseline nor cases.

- `baseline`: the project's folder that the run was gated against, else the bundled one, or None.
- `started_in`: the working directory, from which that folder and the cases' files are named.
- `findings`: by each id in `Row.finding` or `Row.resembles`, its `reason`, `link`, `version`, `depends_on` and
  `framework`, and the highest `impact` of its rows.
- `own_files`: the files of the user's own cases, as `CaseInfo.place` gives them; "" stands for mappings.
- `absent`: the project's entries that match no case, each as its baseline's name and its key.
- `unpinned`: the cases whose failure is known only by an entry of format 1, by hand, or from before a rename.
- `stale`: entries that are needed no more, as sentences.
- `strict_failures`: what fails the run under --strict besides new rows, as sentences.
"""

from collections.abc import Iterable
from typing import Any

from harness.judge.rows import FAILING, IMPACTS, Row, Status, Verdict


def merged(records: Iterable[dict[str, Any]]) -> dict[str, Any]:
    """The record of a run that is made of these runs or shards."""
    records = list(records)
    firsts = {
        name: next((record[name] for record in records if record.get(name)), None)
        for name in ("baseline", "started_in")
    }
    unions = {
        name: sorted({item for record in records for item in record.get(name, ())})
        for name in ("own_files", "unpinned", "stale", "strict_failures")
    }
    every = [item for record in records for item in record.get("findings", {}).items()]
    findings = dict(sorted(every, key=lambda item: IMPACTS.index(item[1].get("impact", ""))))  # the highest stays
    absent = {tuple(item) for record in records for item in record.get("absent", ())}
    return firsts | unions | {"findings": dict(sorted(findings.items())), "absent": sorted(map(list, absent))}


def why_new(row: Row) -> str:
    """Empty for a plain failure, which speaks for itself."""
    if row.status is not Status.NEW:
        return ""
    if row.verdict is Verdict.UNSUPPORTED:
        return "the framework is known to have this"
    if row.finding:
        return f"not the failure that the finding {row.finding} knows"
    return "" if row.verdict in FAILING else "the baseline knew this to pass"
