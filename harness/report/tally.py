"""The counts and groups that the reports share."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from harness.judge.rows import FAILING, IMPACTS, SEVERITY, Row, Status, Verdict

OK = (Verdict.PASS, Verdict.ALTERNATIVE, Verdict.NEGLIGIBLE)
IN_PART = "in part"
STANDINGS = (*OK, IN_PART, Verdict.UNSUPPORTED, Verdict.INCONCLUSIVE, *sorted(FAILING, key=SEVERITY.__getitem__))
_RANKS = {name: rank for rank, name in enumerate(STANDINGS)} | {Verdict.UNSUPPORTED: -1}


class Group(NamedTuple):
    """Rows that most likely have one cause."""

    target: str
    op: str
    check: str
    verdict: Verdict
    rows: list[Row]

    @property
    def cases(self) -> int:
        return len({row.case for row in self.rows})


def telling_rows(rows: Iterable[Row]) -> list[Row]:
    """Most rows are plain passes. Of those of one case on one target, the first tells all that a tally needs."""
    passing, ok, kept = Verdict.PASS, Status.OK, []
    case = target = None
    for row in rows:
        if row.verdict is not passing or row.status is not ok:
            kept.append(row)
        elif row.target != target or row.case != case:
            case, target = row.case, row.target
            kept.append(row)
    return kept


def worst_row(rows: Iterable[Row]) -> Row:
    """A case that passed forward and lacks only a derivative has been run, so that a lack ranks below a pass."""
    return max(rows, key=lambda row: _RANKS[row.verdict])


def standing(rows: Sequence[Row]) -> str:
    """What one case came to on one target: its worst verdict, or `IN_PART` if all that keeps it from ok is a lack."""
    if len(rows) == 1:
        return rows[0].verdict
    worst = worst_row(rows).verdict
    return IN_PART if worst in OK and any(row.verdict is Verdict.UNSUPPORTED for row in rows) else worst


def by_case_and_target(rows: Iterable[Row]) -> list[list[Row]]:
    groups: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in rows:
        groups[row.case, row.target].append(row)
    return list(groups.values())


def standing_counts(rows: Iterable[Row]) -> dict[tuple[str, str], Counter[str]]:
    """By operator and target, the number of cases with each standing."""
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for own in by_case_and_target(rows):
        counts[own[0].op, own[0].target][standing(own)] += 1
    return counts


def grouped(rows: Iterable[Row]) -> list[Group]:
    """The most serious first, and so are the rows of each."""
    groups: dict[tuple[str, str, str, Verdict, str], list[Row]] = defaultdict(list)
    for row in sorted(rows, key=urgency):
        groups[row.target, row.op, row.check, row.verdict, row.resembles].append(row)
    found = [Group(*key[:4], members) for key, members in groups.items()]
    return sorted(found, key=lambda group: (urgency(group.rows[0]), -len(group.rows), group[:3]))


def urgency(row: Row) -> tuple[int, bool, int]:
    """Least for what is far off on ordinary input: a crash matters as much, but does not go unnoticed."""
    impact = row.impact or "medium"  # a retreat has none, nor has an old run
    return -IMPACTS.index(impact), impact == "high" and row.verdict is not Verdict.WRONG, -SEVERITY[row.verdict]


def difference(row: Row) -> str:
    """One line on what is off in a row."""
    lines = row.message.splitlines()
    if row.got is None or row.want is None:
        return " ".join(line.strip() for line in lines[:3])
    where = "" if row.index == "[]" else f" at {row.index}"
    digits = 17 if row.dtype == "float64" else 9
    digits = next((few for few in (4, 7, 10) if f"{row.got:.{few - 1}g}" != f"{row.want:.{few - 1}g}"), digits)
    remarks = lines[:1]
    if row.rel_l2_error and math.isfinite(row.rel_l2_error):
        remarks.append(f"relative L2 error {row.rel_l2_error:.2g}")
    values = f"got {row.got:.{digits}g}, want {row.want:.{digits}g}{where}"
    return f"{values} ({'; '.join(remarks)})" if remarks else values
