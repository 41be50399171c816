"""results.csv: readable by pandas and by spreadsheets, in which text is never a formula."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import starmap
from operator import attrgetter
from pathlib import Path

from pydantic_core import to_json

from harness.judge.rows import COLUMNS, NUMBERS, Cause, Row, Status, Verdict
from harness.protocol.checks import parse_check

ENCODING = "utf-8-sig"  # without the mark, Excel guesses a legacy code page
HEADER = ",".join(COLUMNS) + "\n"

_FORMULA = re.compile(r"'*[\s]*[-+=@]")  # apostrophes count too, so that the one put before them can be taken off again
_NEEDS_QUOTES = re.compile(r'[",\r\n;\t]')
_subject = attrgetter("case", "op", "dtype")
_verdicts = attrgetter(*COLUMNS[COLUMNS.index("target") : COLUMNS.index("max_abs_error")])
_errors = attrgetter("max_abs_error", "max_rel_error", "bound_ratio")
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
        _text(str(value)) if isinstance(value, str) else "" if value is None else str(value) for value in values
    )


def lines(rows: Sequence[Row]) -> str:
    """In the order of `COLUMNS`. Most cells repeat from row to row, and are formatted once."""
    columns = (
        starmap(_cells, map(_subject, rows)),
        starmap(_cells, map(_verdicts, rows)),
        _numbers(list(map(_errors, rows))),
        map(_text, map(attrgetter("index"), rows)),
        _numbers(list(map(attrgetter("got", "want"), rows))),
        starmap(_cells, map(_remarks, rows)),
    )
    return "\n".join([*map(",".join, zip(*columns, strict=False)), ""])


def _numbers(groups: list[tuple[float | None, ...]]) -> list[str]:
    """Each group's cells. A JSON encoder writes exact floats ten times as fast as `repr`."""
    text = to_json(groups, inf_nan_mode="constants").decode()
    return text.replace("null", "").replace("NaN", "nan").replace("Infinity", "inf")[2:-2].split("],[")


def read_rows(path: Path, whole: bool) -> Iterator[Row]:
    """Unless the file is known to be `whole`, a last line that was cut short is left out."""
    csv.field_size_limit(2**24)
    with path.open(encoding=ENCODING, errors="replace", newline="") as file:
        reader = csv.reader(file)
        names = next(reader, [])
        for cells in reader:
            if whole or len(cells) == len(names):
                values = {name: _value(name, cell) for name, cell in zip(names, cells, strict=True) if name in COLUMNS}
                row = Row(**values)  # type: ignore[arg-type]
                row.verdict, row.status = Verdict(row.verdict), Status(row.status)
                row.check, row.cause = parse_check(row.check), Cause(row.cause)
                yield row


def _value(name: str, cell: str) -> str | float | None:
    if name in NUMBERS:
        return float(cell) if cell else None
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
