from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.cli import options

RunTargets = Annotated[
    list[str] | None, Option("-t", "--target", metavar="TARGET", help="Only this target or framework. Repeatable.")
]


class Dependence(StrEnum):
    CPU = "cpu"
    CHANCE = "chance"


def command(
    folder: Annotated[Path, Argument(metavar="RUN", help="The folder that --out named.")],
    reason: Annotated[str, Option(metavar="TEXT", help="Why the new failures are accepted.")],
    link: Annotated[str, Option(metavar="URL", help="The upstream report.")] = "",
    depends_on: Annotated[
        Dependence | None, Option(help="They show only on some CPUs, or by chance. Then they never count as fixed.")
    ] = None,
    targets: RunTargets = None,
    keywords: options.Keywords = None,
    ops: options.Ops = None,
    tags: options.Tags = None,
    dtypes: options.Dtypes = None,
    baseline: Annotated[
        Path | None, Option(metavar="DIR", help="Default: the one that the run named, else reports/baseline.")
    ] = None,
) -> None:
    """Write a run's new failures into the baseline, and drop the fixed ones."""
    from harness.cases.select import Selection
    from harness.gate.accept import Reason, accept, destination
    from harness.gate.narrow import chosen_targets
    from harness.project.settings import load_settings
    from harness.runs.reading import read_run

    run, selection = read_run(folder), Selection(keywords or (), ops or (), tags or (), dtypes or ())
    given = Reason(_encodable(reason), _encodable(link), depends_on.value if depends_on else "")
    target_folder = baseline or destination(run, load_settings())
    done = accept(run, target_folder, given, selection, chosen_targets(targets or (), run.info.targets))
    if done.copied_from:
        print(f"Started {target_folder} as a copy of the bundled baseline")
    counts = done.counts
    print(f"Checks accepted: {counts['new']:,}; dropped as fixed: {counts['fixed']:,}; as stale: {counts['stale']:,}")
    print(f"Wrote {', '.join(map(str, done.written))}" if done.written else f"{target_folder} is up to date")


def _encodable(text: str) -> str:
    return text.strip().encode(errors="replace").decode()
