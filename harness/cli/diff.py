from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from harness.cli import options
from harness.cli.accept import RunTargets

_SHOWN = 20


def command(
    before: Annotated[Path, Argument(metavar="RUN", help="The earlier run, or the older version's.")],
    after: Annotated[Path, Argument(metavar="RUN", help="The later run.")],
    targets: RunTargets = None,
    keywords: options.Keywords = None,
    ops: options.Ops = None,
    tags: options.Tags = None,
    dtypes: options.Dtypes = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Also write the page diff.html there, or to this .html file.")
    ] = None,
    everything: Annotated[bool, Option("--all", help=f"List every change, not {_SHOWN} of each kind.")] = False,
) -> None:
    """List the regressions, fixes, changed errors and time ratios between two runs.

    Exit status: 0 nothing got worse, 1 something did, 2 bad usage, 3 a run is incomplete or they share nothing.
    """
    from harness.cases.select import Selection
    from harness.common.errors import OpconformError
    from harness.common.receipts import read_receipt, require_replaceable
    from harness.gate.compare import compare_runs
    from harness.gate.narrow import narrowed
    from harness.report.changes import diff_lines
    from harness.runs.reading import read_run

    page = out if not out or out.suffix == ".html" else out / "diff.html"
    if page:
        require_replaceable([page], read_receipt(page), "--out")
    selection = Selection(keywords or (), ops or (), tags or (), dtypes or ())
    old, new = narrowed(selection, read_run(before), read_run(after))
    diff = compare_runs(old, new, targets or ())
    print("\n".join(diff_lines(diff, None if everything else _SHOWN)))
    if page:
        from harness.report.html import write_diff

        try:
            page.parent.mkdir(parents=True, exist_ok=True)
            write_diff(old, new, diff, page, (str(before), str(after)))
        except OSError as error:
            raise OpconformError(f"cannot write {page}: {error.strerror}") from None
        print("Report:", page)
    raise Exit(diff.exit_status)
