from pathlib import Path
from typing import Annotated

from typer import Option

from harness.cli import options
from harness.protocol.checks import parse_check


def command(
    target: Annotated[str, Option("-t", "--target", metavar="TARGET", help="The target on which the case fails.")],
    paths: options.Paths = None,
    keywords: options.Keywords = None,
    ops: options.Ops = None,
    tags: options.Tags = None,
    dtypes: options.Dtypes = None,
    output: Annotated[
        Path, Option("-o", "--output", metavar="FILE.py", help="The script. The case and the report go beside it.")
    ] = Path("repro.py"),
    check: Annotated[
        str | None, Option("--check", metavar="CHECK", help="Such as y or grad:x. Default: the worst failure.")
    ] = None,
    compare: Annotated[
        list[str] | None,
        Option(
            metavar="TARGET", help="Another target for the report. Repeatable. Default: the installed default ones."
        ),
    ] = None,
    shrink_time: Annotated[float, Option(metavar="S", min=0, help="Stop shrinking after this long.")] = 120,
    timeout: options.Timeout = None,
    plugins: options.Plugins = None,
) -> None:
    """Shrink one failure, and write a standalone script, the shrunk case and a bug report.

    Exit status: 0 they were written, 2 bad usage or a bad file, 3 the failure does not recur.
    """
    from harness.cli.progress import ProgressDisplay
    from harness.project.settings import load_settings
    from harness.repro.choosing import one_case
    from harness.repro.reproduce import reproduce
    from harness.targets.spec import parse_target

    settings = load_settings(
        paths=paths, keywords=keywords, ops=ops, tags=tags, dtypes=dtypes, timeout=timeout, plugins=plugins
    )
    case = one_case(settings)
    written = reproduce(
        case,
        parse_target(target),
        output,
        settings,
        check=parse_check(check) if check else None,
        compare=compare,
        seconds=shrink_time,
        observer=ProgressDisplay(),
        say=lambda line: print(line, flush=True),
    )
    print("Wrote", ", ".join(map(str, written)))
