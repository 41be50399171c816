"""Write a RUN's folder as the rows come, so that a killed run keeps them and never looks complete; and read it."""

import contextlib
import dataclasses
import json
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO, Self

from filelock import FileLock, Timeout

from harness.common.errors import OpconformError, UsageError
from harness.common.files import write_atomically
from harness.judge.rows import Row
from harness.runs import FORMAT, Run, RunInfo, TargetInfo, table
from harness.runs.case_info import CaseInfo

INFO, RESULTS, CASES = "run.json", "results.csv", "cases.jsonl"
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
        """Of two records of one case, as after an aftermath, the first describes it."""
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
                    self._write_info(self.run.info)
                except BaseException:
                    for name in REPORTS:
                        (self.folder / name).unlink(missing_ok=True)
                    raise

    def _write_info(self, info: RunInfo) -> None:
        assert self.folder
        write_atomically(self.folder / INFO, json.dumps(vars(info), indent=1, default=vars) + "\n")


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
    clashes = [name for name in (INFO, RESULTS, CASES, *REPORTS) if (folder / name).exists()]
    if clashes and not (INFO in clashes and b'"opconform":' in (folder / INFO).read_bytes()[:100]):
        raise UsageError(f"{folder / clashes[0]} was not written by opconform: choose another --out")


def read_run(folder: Path) -> Run:
    try:
        written = json.loads((folder / INFO).read_bytes())
        if written["format"] > FORMAT:
            raise UsageError(f"{folder} has format {written['format']}, from a later opconform: upgrade to read it")
        info = RunInfo(**written | {"targets": [TargetInfo(**target) for target in written["targets"]]})
        with (folder / CASES).open(encoding="utf-8") as file:
            cases = [CaseInfo(**json.loads(line)) for line in file if line.endswith("\n")]
        rows = list(table.read_rows(folder / RESULTS, info.complete))
    except OSError as error:
        raise UsageError(f"{folder} is no run: {error.filename}: {error.strerror}") from None
    except (ValueError, TypeError, KeyError) as error:
        raise UsageError(f"{folder} is a damaged run: {error!r}") from None
    if info.complete and len(rows) != info.rows:
        raise UsageError(f"{folder} is a damaged run: {RESULTS} has {len(rows)} rows, not {info.rows}")
    if not info.complete and not info.problems:
        info.problems.append("the run was killed, or is still going")
    return Run(info, rows, {case.id: case for case in cases})
