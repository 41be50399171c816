"""The counts and groups that the reports share."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from harness.judge.rows import SEVERITY, Row, Status, Verdict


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


def worst_rows(rows: Iterable[Row]) -> dict[tuple[str, str], Row]:
    """By case and target, the row that speaks for it: a new one before others, then the worst verdict.

    A case that passed forward and lacks only a derivative counts as run, not as unsupported.
    """
    rank = SEVERITY | {Verdict.UNSUPPORTED: -1}
    worst: dict[tuple[str, str], Row] = {}
    for row in rows:
        other = worst.setdefault((row.case, row.target), row)
        if row.verdict is other.verdict and row.status is other.status:
            continue
        if (row.status == Status.NEW, rank[row.verdict]) > (other.status == Status.NEW, rank[other.verdict]):
            worst[row.case, row.target] = row
    return worst


def verdict_counts(worst: Iterable[Row]) -> dict[tuple[str, str], Counter[Verdict]]:
    """By operator and target, the number of cases with each verdict."""
    counts: dict[tuple[str, str], Counter[Verdict]] = defaultdict(Counter)
    for row in worst:
        counts[row.op, row.target][row.verdict] += 1
    return counts


def grouped(rows: Iterable[Row]) -> list[Group]:
    """The most serious first."""
    groups: dict[tuple[str, str, str, Verdict], list[Row]] = defaultdict(list)
    for row in rows:
        groups[row.target, row.op, row.check, row.verdict].append(row)
    found = [Group(*key, members) for key, members in groups.items()]
    return sorted(found, key=lambda group: (-SEVERITY[group.verdict], -len(group.rows), group[:3]))


def difference(row: Row) -> str:
    """One line on what is off in a row."""
    lines = row.message.splitlines()
    if row.got is None or row.want is None:
        return " ".join(line.strip() for line in lines[:3])
    where = "" if row.index == "[]" else f" at {row.index}"
    digits = 17 if row.dtype == "float64" else 9
    digits = next((few for few in (4, 7, 10) if f"{row.got:.{few - 1}g}" != f"{row.want:.{few - 1}g}"), digits)
    return f"got {row.got:.{digits}g}, want {row.want:.{digits}g}{where}" + (f" ({lines[0]})" if lines else "")
