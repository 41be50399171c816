"""junit.xml."""

from pathlib import Path

from harness.runs import Run


def write(run: Run, folder: Path) -> None:
    """Not written yet."""
