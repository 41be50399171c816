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
    reason: Annotated[str, Option(metavar="TEXT", help="Why the new failures are accepted.")] = "",
    link: Annotated[str, Option(metavar="URL", help="The upstream report.")] = "",
    depends_on: Annotated[
        Dependence | None, Option(help="They show only on some CPUs, or by chance. Then they never count as fixed.")
    ] = None,
    finding: Annotated[str, Option(metavar="ID", help="In place of --reason: a finding that is true of them.")] = "",
    refile: Annotated[bool, Option("--refile", help="Keep failures that have changed under their findings.")] = False,
    prune: Annotated[bool, Option("--prune", help="Drop the entries that match no case.")] = False,
    targets: RunTargets = None,
    keywords: options.Keywords = None,
    ops: options.Ops = None,
    tags: options.Tags = None,
    dtypes: options.Dtypes = None,
    baseline: Annotated[
        Path | None, Option(metavar="DIR", help="Default: the one that the run had, else reports/baseline.")
    ] = None,
    bundled: Annotated[bool, Option("--bundled", help="Write the bundled baseline of this checkout.")] = False,
) -> None:
    """Write a run's new failures and its passes into the baseline, and drop what is fixed."""
    from harness.cases.select import Selection
    from harness.common import shipped
    from harness.common.errors import UsageError
    from harness.gate.accept import Request, accept, destination
    from harness.gate.baseline import DependsOn
    from harness.gate.narrow import chosen_targets
    from harness.project.settings import load_settings
    from harness.runs.reading import read_run

    if bundled and baseline:
        raise UsageError("give --bundled or --baseline, not both")
    run, selection = read_run(folder), Selection(keywords or (), ops or (), tags or (), dtypes or ())
    dependence: DependsOn = depends_on.value if depends_on else ""
    request = Request(_encodable(reason), _encodable(link), dependence, finding, refile, prune, bundled)
    target_folder = shipped.BASELINE if bundled else baseline or destination(run, load_settings())
    done = accept(run, target_folder, request, selection, chosen_targets(targets or (), run.info.targets))
    counts = done.counts
    refiled = f"; refiled: {counts['refiled']:,}" if refile else ""
    dropped = f"dropped as fixed: {counts['fixed']:,}; as stale: {counts['stale']:,}"
    print(f"Checks accepted: {counts['new']:,}{refiled}; {dropped}")
    if counts["left"]:
        print(f"Checks that are still new, and need --reason or --finding: {counts['left']:,}")
    if done.removed:
        print(f"Removed, as the bundled baseline says all that they did: {', '.join(map(str, done.removed))}")
    print(f"Wrote {', '.join(map(str, done.written))}" if done.written else f"{target_folder} is up to date")


def _encodable(text: str) -> str:
    return text.strip().encode(errors="replace").decode()
