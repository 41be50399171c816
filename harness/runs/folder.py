"""Write a RUN's folder as the rows come, so that a killed run keeps them and never looks complete."""

import contextlib
import dataclasses
import json
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO, Self

from filelock import FileLock, Timeout

from harness.common import receipts
from harness.common.errors import OpconformError, UsageError
from harness.common.files import write_atomically
from harness.judge.rows import Row
from harness.runs import CASES, INFO, RESULTS, Run, RunInfo, table
from harness.runs.case_info import CaseInfo

REPORTS = ("junit.xml", "summary.md", "index.html")
_ROWS_AT_ONCE = 4096
_LOCK = ".opconform.lock"


class RunWriter:
    """With no folder, it only gathers the run in memory."""

    def __init__(self, folder: Path | None, run: Run) -> None:
        self.folder, self.run = folder, run
        self._open = contextlib.ExitStack()

    def __enter__(self) -> Self:
        if self.folder:
            with _writing(self.folder), contextlib.ExitStack() as opened:
                opened.enter_context(_claimed(self.folder))
                self._write_info(dataclasses.replace(self.run.info, complete=False))
                for name in REPORTS:  # an earlier run's must not pass for this one's
                    (self.folder / name).unlink(missing_ok=True)
                self._results = opened.enter_context(_create(self.folder / RESULTS, table.ENCODING))
                self._cases = opened.enter_context(_create(self.folder / CASES, "utf-8"))
                self._results.write(table.HEADER)
                self._results.flush()
                self._open = opened.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        with _writing(self.folder):
            self._open.close()

    def add(self, cases: Iterable[CaseInfo], rows: list[Row]) -> None:
        """Of two entries of one case, as after an aftermath, the first describes it."""
        self.run.rows += rows
        new = [case for case in cases if self.run.cases.setdefault(case.id, case) is case]
        if self.folder:
            with _writing(self.folder):
                self._cases.writelines(map(_json_line, new))
                self._cases.flush()
                self._results.write(table.lines(rows))
                self._results.flush()

    def finish(self, write_reports: Callable[[Run, Path], None]) -> None:
        """run.json comes last: it is what says that the run is complete."""
        self.run.info.rows = len(self.run.rows)
        if self.folder:
            with _writing(self.folder):
                try:
                    write_reports(self.run, self.folder)
                    self._write_info(self.run.info, (RESULTS, CASES, *REPORTS))
                except BaseException:
                    for name in REPORTS:
                        (self.folder / name).unlink(missing_ok=True)
                    raise

    def _write_info(self, info: RunInfo, finished_files: tuple[str, ...] = ()) -> None:
        assert self.folder
        text = json.dumps(vars(info), indent=1, default=vars) + "\n"
        if finished_files:
            receipt = receipts.receipt_line(receipts.IN_JSON, text, [self.folder / name for name in finished_files])
            text = text.replace("\n", "\n" + receipt, 1)
        write_atomically(self.folder / INFO, text)


def replace_run(folder: Path, run: Run, write_reports: Callable[[Run, Path], None]) -> None:
    """Write a finished run over whatever run is there, which stays whole until the new one is."""
    with _writing(folder), _claimed(folder), tempfile.TemporaryDirectory(prefix=".", dir=folder) as staging:
        with RunWriter(Path(staging), Run(run.info)) as writer:
            writer.add(run.cases.values(), [])
            for start in range(0, len(run.rows), _ROWS_AT_ONCE):
                writer.add([], run.rows[start : start + _ROWS_AT_ONCE])
            writer.finish(write_reports)
        for name in (RESULTS, CASES, *REPORTS, INFO):
            (Path(staging) / name).replace(folder / name)


@contextlib.contextmanager
def _writing(folder: Path | None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OpconformError(f"cannot write the run to {folder}: {error.strerror or error}") from None


@contextlib.contextmanager
def _claimed(folder: Path) -> Iterator[None]:
    _refuse_foreign_files(folder)
    folder.mkdir(parents=True, exist_ok=True)
    with contextlib.ExitStack() as held:
        try:
            held.enter_context(FileLock(folder / _LOCK, timeout=0))
        except Timeout:
            raise UsageError(f"another run is writing to {folder}: give this one its own --out") from None
        yield


def _json_line(case: CaseInfo) -> str:
    return json.dumps({name: getattr(case, name) for name in case.__slots__}, check_circular=False) + "\n"


def _create(path: Path, encoding: str) -> IO[str]:
    return path.open("w", encoding=encoding, errors="replace", newline="")


def _refuse_foreign_files(folder: Path) -> None:
    if folder.is_file():
        raise UsageError(f"--out {folder} is a file, not a folder")
    receipt = receipts.read_receipt(folder / INFO)
    trusted = () if receipt else _files_without_receipt(folder / INFO)
    names = [name for name in (INFO, RESULTS, CASES, *REPORTS) if name not in trusted]
    receipts.require_replaceable([folder / name for name in names], receipt, "--out")


def _files_without_receipt(info: Path) -> tuple[str, ...]:
    """A run that was killed has none, and had not come to its reports. Nor has one of format 1."""
    try:
        written = json.loads(info.read_bytes())
        if "opconform" in written and receipts.KEY not in written:
            return (INFO, RESULTS, CASES, *REPORTS) if written["format"] == 1 else (INFO, RESULTS, CASES)
    except (OSError, ValueError, TypeError, KeyError):
        pass
    return ()
