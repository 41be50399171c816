"""A page's data: columns for all rows and cases, then the cases' details, the most needed first, while they fit."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

import numpy as np

from harness.judge.rows import FAILING, Row, Status, Verdict
from harness.report.html import packing
from harness.runs import Run
from harness.runs.case_info import CaseInfo

PAGE_BYTES = 14_000_000
_SHEET_SHARE = 0.5  # of the room for details: what YAML and messages may take, before the tensors
_LONGEST_SHORT_TEXT, _LONGEST_MESSAGE = 400, 8_000
_MOST_LINES = 100  # of a list of problems
_TEXT_BUDGET = 700_000  # characters for each column of free text

_NUMBERS = (
    "max_abs_error",
    "max_rel_error",
    "rel_l2_error",
    "bound_ratio",
    "forward_ms",
    "backward_ms",
    "saved_bytes",
    "against_difference",
)
_QUIET = (Status.OK, Status.KNOWN)


@dataclass
class Content:
    """A row's column and status are given beside it, since a diff has its own."""

    about: dict[str, Any]  # the outcome, the runs, and the targets in the order of their columns
    rows: list[Row]
    row_columns: list[str]
    row_statuses: list[str]
    cases: Mapping[str, CaseInfo]


def describe(run: Run) -> dict[str, Any]:
    info, gate = run.info, run.info.gate
    lists = {"problems": info.problems} | {name: gate.get(name, []) for name in ("strict_failures", "stale")}
    shown = ("opconform", "command", "started", "machine", "settings", "conventions", "complete", "seconds")
    return (
        {name: getattr(info, name) for name in shown}
        | {name: _first_lines(lines) for name, lines in lists.items()}
        | {"findings": gate.get("findings", {}), "baseline": gate.get("baseline")}
    )


def _first_lines(lines: list[str]) -> list[str]:
    rest = [f"and {len(lines) - _MOST_LINES:,} more, in run.json"] if len(lines) > _MOST_LINES else []
    return [packing.cut(line, _LONGEST_MESSAGE) for line in lines[:_MOST_LINES]] + rest


def blocks(content: Content) -> dict[str, str]:
    """By name, the compressed blocks of a page."""
    rows = content.rows
    case_ids = _field(rows, "case")
    ids, row_cases = packing.coded(case_ids, sorted(set(case_ids)))
    cases = [content.cases.get(case) or CaseInfo(case, "", [], "", "", "", {}) for case in ids]
    order = np.argsort(row_cases, kind="stable")
    counts = np.bincount(row_cases, minlength=len(ids))

    row_texts = {
        "target": packing.coded(content.row_columns, [target["column"] for target in content.about["targets"]]),
        "status": packing.coded(content.row_statuses),
        "verdict": packing.coded(_field(rows, "verdict"), Verdict),
        **{name: packing.coded(_field(rows, name)) for name in ("check", "api", "finding", "cause", "alternative")},
        **{name: packing.coded(_field(rows, name)) for name in ("impact", "resembles")},
        **{name: _free_text(_field(rows, name)) for name in ("message", "against_note")},
    }
    case_texts = {
        "dtype": packing.coded(_field(cases, "dtype")),
        "tags": _free_text(["\n".join(case.tags) for case in cases], _LONGEST_MESSAGE),
        **{name: _free_text(_field(cases, name), _LONGEST_MESSAGE) for name in ("description", "source")},
    }
    numbers = {name: packing.magnitudes(_field(rows, name)) for name in _NUMBERS}
    head = {
        "about": content.about,
        "ids": ids,
        "rows": {name: names for name, (names, _) in row_texts.items()},
        "cases": {name: names for name, (names, _) in case_texts.items()},
        "checks": [_check_fields(check) for check in row_texts["check"][0]],
        "numbers": list(numbers),
    }
    row_codes = {name: codes for name, (_, codes) in row_texts.items()} | numbers
    packed = {"head": packing.packed(head), "case.rows": packing.integers(counts)}
    packed |= {f"row.{name}": packing.integers(codes[order]) for name, codes in row_codes.items()}
    packed |= {f"case.{name}": packing.integers(codes) for name, (_, codes) in case_texts.items()}

    notable = _notable_rows(content, row_texts, order, counts)
    urgent = _by_urgency(content, notable, len(cases))
    sheets = ((number, _sheet(cases[number], notable.get(number, {}), rows)) for number in urgent)
    _add_chunks(packed, "sheet", sheets, len(cases), _SHEET_SHARE)
    samples = ((number, found) for number in urgent if (found := cases[number].evidence.get("samples")))
    _add_chunks(packed, "samples", samples, len(cases), 1)
    return packed


def _check_fields(check: Any) -> dict[str, Any]:
    return {"kind": check.kind.value, "name": check.name, "isDerivative": check.is_derivative}


def _field(items: list[Any], name: str) -> list[Any]:
    return list(map(attrgetter(name), items))


def _free_text(values: list[str], longest: int = _LONGEST_SHORT_TEXT) -> tuple[list[str], np.ndarray]:
    return packing.coded_texts(values, longest, _TEXT_BUDGET)


def _add_chunks(packed: dict[str, str], name: str, items: Iterator[tuple[int, Any]], count: int, share: float) -> None:
    room = PAGE_BYTES - sum(map(len, packed.values())) - count  # the last for the column that finds the chunks
    chunks, homes = packing.chunks(items, count, int(room * share))
    packed[f"case.{name}"] = packing.integers(homes)
    packed |= {f"{name}.{number}": chunk for number, chunk in enumerate(chunks, 1)}


def _notable_rows(
    content: Content, texts: dict[str, tuple[list[str], np.ndarray]], order: np.ndarray, counts: np.ndarray
) -> dict[int, dict[int, int]]:
    """By case, the rows with more to say than the columns hold: their place within the case, and in `content.rows`."""

    def among(column: str, *values: str) -> np.ndarray:
        names, codes = texts[column]
        return np.array([name in values for name in names], bool)[codes]

    wanted = ~among("verdict", Verdict.PASS, Verdict.UNSUPPORTED) | ~among("status", Status.OK)
    places, ends = np.flatnonzero(wanted[order]), np.cumsum(counts)
    cases = np.searchsorted(ends, places, side="right")
    within = places - (ends - counts)[cases]
    found: dict[int, dict[int, int]] = {}
    for case, place, row in zip(cases.tolist(), within.tolist(), order[places].tolist(), strict=True):
        found.setdefault(case, {})[place] = row
    return found


def _by_urgency(content: Content, notable: dict[int, dict[int, int]], count: int) -> list[int]:
    """The first case of every finding, then the second of each, and so on. What is new comes ten times as fast."""
    seen: Counter[tuple[str, ...]] = Counter()
    turns = {}
    for case, members in notable.items():
        paces = {}
        for number in members.values():
            row, status = content.rows[number], content.row_statuses[number]
            kind = status, content.row_columns[number], row.finding or row.op, row.check, row.verdict
            paces[kind] = 1 if status not in _QUIET else 10 if row.verdict in FAILING else 100
        turns[case] = min(seen[kind] * pace for kind, pace in paces.items())
        seen.update(paces.keys())
    return sorted(turns, key=turns.__getitem__) + [case for case in range(count) if case not in turns]


def _sheet(case: CaseInfo, notable: dict[int, int], rows: list[Row]) -> dict[str, Any]:
    details = {}
    for place, number in notable.items():
        row = rows[number]
        worst = [row.index, repr(row.got), repr(row.want)] if row.got is not None else []
        details[place] = [packing.cut(row.message, _LONGEST_MESSAGE), *worst]
    return {"yaml": case.evidence.get("yaml", ""), "place": case.place, "rows": details}
