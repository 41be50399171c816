from typing import Annotated

from typer import Exit, Option

from harness.cli import options
from harness.common.errors import OpconformError


def command(
    paths: options.Paths = None,
    targets: options.Targets = None,
    keywords: options.Keywords = None,
    ops: options.Ops = None,
    tags: options.Tags = None,
    dtypes: options.Dtypes = None,
    out: options.Out = None,
    baseline: options.Baseline = None,
    no_baseline: options.NoBaseline = False,
    strict: Annotated[bool, Option("--strict", help="Also fail on fixed findings and stale baseline entries.")] = False,
    timeout: options.Timeout = None,
    jobs: options.Jobs = None,
    shard: options.Shard = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    time: Annotated[bool, Option("--time", help="Add each case's forward and backward time.")] = False,
    against: Annotated[str | None, Option(metavar="TARGET", help="Add each target's difference from this one.")] = None,
    plugins: options.Plugins = None,
    verbose: Annotated[
        bool, Option("-v", "--verbose", help="Show inputs, reference and results side by side.")
    ] = False,
) -> None:
    """Run cases on frameworks, and gate on the baseline.

    Exit status: 0 nothing new failed, 1 something new failed, 2 bad usage or a bad file, 3 the run is incomplete.
    """
    given = {name: value for name, value in locals().items() if value is not False and name != "verbose"}

    from rich.console import Console

    from harness.cli.progress import ProgressDisplay
    from harness.engine.run import execute
    from harness.project.settings import load_settings
    from harness.report import side_by_side, terminal
    from harness.report.against import show_differences

    settings, console = load_settings(**given), Console(highlight=False)
    with ProgressDisplay() as display:
        if verbose:
            display.on_case = side_by_side.Printer(console).show
        try:
            run = execute(settings, observer=display)
        except KeyboardInterrupt:  # before the first case, or after the last
            raise OpconformError("the run was interrupted") from None
    if settings.against:
        show_differences(run, console)
    terminal.show(run, console, settings.out)
    raise Exit(run.exit_status)
