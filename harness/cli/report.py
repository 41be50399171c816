from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from harness.cli import options


def command(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Folders that `run --out` wrote.")],
    out: options.Out = None,
) -> None:
    """Merge runs or shards, and write every report format again. --out may be one of the runs.

    The exit status is that of the merged run, or 2 if the runs do not fit together.
    """
    from rich.console import Console

    from harness.project.settings import load_settings
    from harness.report import terminal, write_reports
    from harness.report.merge import Part, merge
    from harness.runs.folder import replace_run
    from harness.runs.reading import read_run

    folder = load_settings(out=out).out
    assert folder
    run = merge([Part(given, read_run(given)) for given in runs])
    replace_run(folder, run, write_reports)
    terminal.show(run, Console(highlight=False), folder)
    raise Exit(run.exit_status)
