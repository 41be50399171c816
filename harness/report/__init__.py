"""Reports, each made from a RUN's data alone."""

from pathlib import Path

from harness.report import html, junit, summary
from harness.runs import Run


def write_reports(run: Run, folder: Path) -> None:
    for report in (junit, summary, html):
        report.write(run, folder)
