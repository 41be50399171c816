"""Progress on standard error: a bar on a terminal, and a few plain lines in a log."""

from typing import Self

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TextColumn, TimeElapsedColumn

from harness.engine.run import Listener
from harness.judge.rows import Row
from harness.targets.spec import Target

_CASES_PER_LINE = 5000  # in a log


class ProgressDisplay(Listener):
    def __init__(self) -> None:
        self._console = Console(stderr=True, markup=False, highlight=False)
        columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
        shown = self._console.is_terminal
        self._bar = Progress(*columns, console=self._console, transient=True, refresh_per_second=4, disable=not shown)
        self._task: TaskID = self._bar.add_task("loading", total=None)
        self._announced: set[Target] = set()
        self._done = self._total = 0

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *error: object) -> None:
        if self._console.is_terminal:
            self._bar.stop()

    def installing(self, target: Target, line: str) -> None:
        if target not in self._announced:
            self._announced.add(target)
            self._console.print(f"Installing {target.name} {target.version} into its own environment, once")
        if self._console.is_terminal:
            self._bar.update(self._task, description=f"{target.name}: {line[:48]}")
        elif line.startswith(("Downloading", "Installed")):
            self._console.print(f"  {line}")

    def started(self, cases: int) -> None:
        self._total = cases
        self._bar.reset(self._task, description="cases", total=cases)

    def advanced(self, cases: int, rows: list[Row]) -> None:
        before, self._done = self._done, self._done + cases
        if self._console.is_terminal:
            self._bar.advance(self._task, cases)
        elif self._done // _CASES_PER_LINE > before // _CASES_PER_LINE:
            self._console.print(f"{self._done:,} of {self._total:,} cases")
