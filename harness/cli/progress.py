"""Progress on standard error: a bar on a terminal, and a few plain lines in a log."""

import threading
import time
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TextColumn, TimeElapsedColumn

from harness.cases.case import Case
from harness.engine.run import Observer
from harness.judge.rows import Row
from harness.targets.spec import Target

_FIRST_LINE, _LONGEST_SILENCE = 5.0, 60.0  # seconds, in a log


class ProgressDisplay(Observer):
    def __init__(self) -> None:
        self._console = Console(stderr=True, markup=False, highlight=False)
        columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
        shown = self._console.is_terminal
        self._bar = Progress(*columns, console=self._console, transient=True, refresh_per_second=4, disable=not shown)
        self._task: TaskID = self._bar.add_task("loading", total=None)
        self._announced: set[Target] = set()
        self._cases: list[Case] = []
        self._done = 0
        self._ended = threading.Event()

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._ended.set()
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

    def started(self, cases: list[Case]) -> None:
        self._cases = cases
        self._bar.reset(self._task, description=f"{self._awaited():40.40}", total=len(cases))
        if not self._console.is_terminal:
            threading.Thread(target=self._log, daemon=True).start()

    def advanced(self, cases: int, rows: list[Row]) -> None:
        self._done += cases
        self._bar.update(self._task, advance=cases, description=f"{self._awaited():40.40}")

    def _awaited(self) -> str:
        return self._cases[self._done].id if self._done < len(self._cases) else "writing the reports"

    def _log(self) -> None:
        """By the clock, since one case may take minutes."""
        began, pause = time.monotonic(), _FIRST_LINE
        while not self._ended.wait(pause):
            done, seconds = min(self._done, len(self._cases)), time.monotonic() - began
            line = f"{done:,} of {len(self._cases):,} cases after {seconds:.0f} s, now {self._awaited()}"
            self._console.print(line, soft_wrap=True)
            pause = min(2 * pause, _LONGEST_SILENCE)
