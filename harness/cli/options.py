"""The options that commands share. None means not given, so that `[tool.opconform]` can apply."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Paths = Annotated[
    list[Path] | None, Argument(metavar="[PATH]...", help="Case files or folders. None: the bundled suite.")
]
Targets = Annotated[
    list[str] | None,
    Option(
        "-t",
        "--target",
        metavar="TARGET",
        help="NAME[@VERSION or @PATH-TO-PYTHON][:OPTION,...]. Repeatable. Default: torch, tensorflow, paddle, mxnet.",
    ),
]
Keywords = Annotated[list[str] | None, Option("-k", metavar="TEXT", help="An exact case id, else part of one.")]
Ops = Annotated[list[str] | None, Option("--op", metavar="NAME", help="Only this operator. Repeatable.")]
Tags = Annotated[list[str] | None, Option("--tag", metavar="TAG", help="Only cases with this tag. Repeatable.")]
Dtypes = Annotated[list[str] | None, Option("--dtype", metavar="DTYPE", help="Only this dtype. Repeatable.")]
Out = Annotated[Path | None, Option("--out", metavar="DIR", help="Where the run goes. Default: reports/latest.")]
Baseline = Annotated[
    Path | None,
    Option("--baseline", metavar="DIR", help="Lies over the bundled one. Default: the project's reports/baseline."),
]
NoBaseline = Annotated[bool, Option("--no-baseline", help="Count every failure as new.")]
Timeout = Annotated[float | None, Option("--timeout", metavar="S", help="Seconds for one case. Default: 60.")]
Jobs = Annotated[
    int | None, Option("-j", "--jobs", metavar="N", help="Workers per target. Default: as many as the cores can feed.")
]
Shard = Annotated[str | None, Option("--shard", metavar="I/N", help="Only part I of N, counted from 1.")]
Plugins = Annotated[
    list[str] | None, Option("--plugin", metavar="FILE.py", help="A file or module that adds operators or targets.")
]
