"""Read a RUN's folder. A table that has been through a spreadsheet reads the same, or is refused with the cause."""

import json
from itertools import groupby
from pathlib import Path

from harness.common import receipts
from harness.common.errors import UsageError
from harness.judge.rows import FAILING, Status
from harness.protocol.checks import AFTERMATH
from harness.runs import CASES, FORMAT, INFO, RESULTS, Run, RunInfo, TargetInfo, table
from harness.runs.case_info import CaseInfo
from harness.runs.migration import migrate


def read_run(folder: Path) -> Run:
    try:
        written = json.loads((folder / INFO).read_bytes())
        if written["format"] > FORMAT:
            raise UsageError(f"{folder} has format {written['format']}, from a later opconform: upgrade to read it")
        digests = written.pop(receipts.KEY, "").split()
        info = RunInfo(**written | {"targets": [TargetInfo(**target) for target in written["targets"]]})
        with (folder / CASES).open(encoding="utf-8") as file:
            cases = [CaseInfo(**json.loads(line)) for line in file if line.endswith("\n")]
        run = Run(info, cases={case.id: case for case in cases})
        _read_table(run, folder / RESULTS, digests)
    except table.BadTable as error:
        raise UsageError(f"{folder / RESULTS} is not as the run wrote it: {error}") from None
    except OSError as error:
        raise UsageError(f"{folder} is no run: {error.filename}: {error.strerror}") from None
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise UsageError(f"{folder} is a damaged run: {error!r}") from None
    if not info.complete and not info.problems:
        info.problems.append("the run was killed, or is still going")
    migrate(run)
    return run


def _read_table(run: Run, path: Path, digests: list[str]) -> None:
    """A run that was killed, or is of format 1, has no digests."""
    finished = bool(run.info.complete or run.info.problems)
    run.rows = table.read_rows(path, finished)
    if not finished or receipts.digest_of_file(path) in digests:
        return
    _check_rows(run)
    if digests and not _is_same_table(run, digests):
        for row in run.rows:  # line ends may have been converted within cells too
            row.message = row.message.replace("\r\n", "\n")
        if not _is_same_table(run, digests):
            raise table.BadTable(
                "cells were changed, columns removed or rows sorted. A spreadsheet rounds numbers when it saves"
            )


def _is_same_table(run: Run, digests: list[str]) -> bool:
    text = table.HEADER + table.lines(run.rows)
    return receipts.digest(text.encode(table.ENCODING, "replace")) in digests


def _check_rows(run: Run) -> None:
    """What can be told without a digest, and named."""
    rows, labels = run.rows, {target.label for target in run.info.targets}
    if len(rows) != run.info.rows:
        raise table.BadTable(f"rows were deleted or added: it has {len(rows):,}, not {run.info.rows:,}")
    seen = set()
    for row in rows:
        if row.case not in run.cases or row.target not in labels:
            raise table.BadTable(f"the run has no case {row.case!r} on {row.target!r}")
        if row.verdict in FAILING and row.status not in (Status.NEW, Status.KNOWN):
            raise table.BadTable(f"{row.case} is {row.verdict} on {row.target}, but its status is {row.status}")
        if (key := (row.case, row.target, row.check)) in seen and row.check != AFTERMATH:
            raise table.BadTable(f"it has {row.check} of {row.case} on {row.target} twice")
        seen.add(key)
    stretches = [case for case, _ in groupby(row.case for row in rows if row.check != AFTERMATH)]
    if len(stretches) != len(set(stretches)):
        raise table.BadTable("its rows were sorted")
