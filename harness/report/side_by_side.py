"""`run -v` and `run --against` on the terminal."""

from rich.console import Console

from harness.engine.lane import Trial
from harness.runs import Run


class Printer:
    def __init__(self, console: Console) -> None:
        self._console = console

    def show(self, trial: Trial) -> None:
        """Called for every case of the run."""


def show_differences(run: Run, console: Console) -> None:
    """Called once, before the run's terminal report."""
