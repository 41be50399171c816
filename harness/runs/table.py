"""results.csv: readable by pandas and by spreadsheets, in which text is never a formula."""

import csv
import itertools
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter
from pathlib import Path

from pydantic_core import to_json

from harness.judge.rows import COLUMNS, NUMBERS, Cause, Row, Status, Verdict
from harness.protocol.checks import parse_check

ENCODING = "utf-8-sig"  # without the mark, Excel guesses a legacy code page
HEADER = ",".join(COLUMNS) + "\n"

_IN_EVERY_FORMAT = (
    "case op dtype target framework version api check verdict status max_abs_error max_rel_error bound_ratio index got "
    "want message finding forward_ms backward_ms saved_bytes against_difference against_note misplaced finite_ratio"
)
_FIRST_COLUMNS = _IN_EVERY_FORMAT.split()
_FORMULA = re.compile(r"'*[\s]*[-+=@]")  # apostrophes count too, so that the one put before them can be taken off again
_NEEDS_QUOTES = re.compile(r'[",\r\n;\t]')
_subject = attrgetter("case", "op", "dtype")
_verdicts = attrgetter(*COLUMNS[COLUMNS.index("target") : COLUMNS.index("max_abs_error")])
_errors = attrgetter("max_abs_error", "max_rel_error", "rel_l2_error", "bound_ratio")
_remarks = attrgetter(*COLUMNS[COLUMNS.index("message") :])


@lru_cache(maxsize=4096)
def _text(value: str) -> str:
    if _FORMULA.match(value):
        value = "'" + value
    value = value.replace("\0", "\ufffd")
    return '"' + value.replace('"', '""') + '"' if _NEEDS_QUOTES.search(value) else value


@lru_cache(maxsize=4096)
def _cells(*values: str | float | None) -> str:
    return ",".join(
        _text(str(value)) if isinstance(value, str) else "" if value is None else str(float(value)) for value in values
    )


def lines(rows: Sequence[Row]) -> str:
    """In the order of `COLUMNS`. Most cells repeat from row to row, and are formatted once."""
    columns = (
        itertools.starmap(_cells, map(_subject, rows)),
        itertools.starmap(_cells, map(_verdicts, rows)),
        _numbers(list(map(_errors, rows))),
        map(_text, map(attrgetter("index"), rows)),
        _numbers(list(map(attrgetter("got", "want"), rows))),
        itertools.starmap(_cells, map(_remarks, rows)),
    )
    return "\n".join([*map(",".join, zip(*columns, strict=False)), ""])


def _numbers(groups: list[tuple[float | None, ...]]) -> list[str]:
    """Each group's cells. A JSON encoder writes exact floats ten times as fast as `repr`."""
    text = to_json(groups, inf_nan_mode="constants").decode()
    return text.replace("null", "").replace("NaN", "nan").replace("Infinity", "inf")[2:-2].split("],[")


class BadTable(Exception):
    """Says how the file differs from what a run writes."""


def read_rows(path: Path, whole: bool) -> list[Row]:
    """Unless the file is known to be `whole`, a last line that was cut short is left out."""
    csv.field_size_limit(2**24)
    with path.open(encoding=ENCODING, errors="strict" if whole else "replace", newline="") as file:
        try:
            header = file.readline()
            delimiter = max(",;\t", key=header.count)
            reader = csv.reader(itertools.chain([header], file), delimiter=delimiter)
            names = [name.strip().lower() for name in next(reader, [])]
            _check_header(names, whole)
            return [
                _row(names, cells, delimiter != ",", reader.line_num)
                for cells in reader
                if any(cells) and (whole or len(cells) == len(names))
            ]
        except UnicodeDecodeError:
            raise BadTable("it is not UTF-8") from None
        except csv.Error as error:
            raise BadTable(str(error)) from None


def _check_header(names: list[str], whole: bool) -> None:
    missing = [name for name in _FIRST_COLUMNS if name not in names]
    if len(missing) == len(_FIRST_COLUMNS) and (whole or names):
        raise BadTable("its first line is not the header, with commas or semicolons between the names")
    if missing and names:
        raise BadTable(f"its header lacks {', '.join(missing)}")
    if doubled := [name for name in COLUMNS if names.count(name) > 1]:
        raise BadTable(f"its header has {doubled[0]} twice")


def _row(names: list[str], cells: list[str], decimal_comma: bool, line: int) -> Row:
    if len(cells) != len(names):
        raise BadTable(f"line {line} has {len(cells)} cells, but the header has {len(names)}")
    row = Row()
    for name, cell in zip(names, cells, strict=True):
        if read := _READERS.get(name):
            try:
                setattr(row, name, read(cell.replace(",", ".") if decimal_comma and name in NUMBERS else cell))
            except ValueError:
                raise BadTable(f"line {line} has {cell!r} for {name}") from None
    return row


def _read_number(cell: str) -> float | None:
    return float(cell) if cell else None


def _read_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


_READERS: dict[str, Callable[[str], object]] = {
    **{name: _read_number if name in NUMBERS else _read_text for name in COLUMNS},
    "check": parse_check,
    "verdict": Verdict,
    "status": Status,
    "cause": Cause,
}
