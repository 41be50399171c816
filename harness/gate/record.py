"""What the gate leaves in run.json, so that the reports and `accept` need neither baseline nor cases.

- `baseline`: the folder that the run was gated against, or None.
- `findings`: by each id in `Row.finding`, its `reason`, `link`, `version`, `depends_on` and `framework`.
- `own_files`: the files of the user's own cases, as `CaseInfo.place` gives them; "" stands for mappings.
- `orphans`: by baseline, the keys of entries that match no case.
- `stale`: those and other entries that are needed no more, as sentences.
- `strict_failures`: what fails the run under --strict besides new rows, as sentences.
"""

from collections.abc import Iterable
from typing import Any

from harness.judge.rows import FAILING, Row, Status


def merged(records: Iterable[dict[str, Any]]) -> dict[str, Any]:
    """The record of a run that is made of these runs or shards."""
    records = list(records)
    orphans: dict[str, set[str]] = {}
    for record in records:
        for name, keys in record.get("orphans", {}).items():
            orphans.setdefault(name, set()).update(keys)
    return {
        "baseline": next((record["baseline"] for record in records if record.get("baseline")), None),
        "findings": dict(sorted({k: v for record in records for k, v in record.get("findings", {}).items()}.items())),
        "orphans": {name: sorted(keys) for name, keys in sorted(orphans.items())},
    } | {
        name: sorted({item for record in records for item in record.get(name, ())})
        for name in ("own_files", "stale", "strict_failures")
    }


def why_new(row: Row) -> str:
    """Empty for a plain failure, which speaks for itself."""
    if row.status is not Status.NEW:
        return ""
    if row.verdict not in FAILING:
        return "the baseline knew this to pass"
    return f"worse than the known finding {row.finding}" if row.finding else ""
