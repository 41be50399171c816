from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Option

from harness.cli import options
from harness.common.errors import OpconformError, UsageError, unknown

if TYPE_CHECKING:
    from packaging.version import Version


def command(
    name: Annotated[str, Option("-t", "--target", metavar="NAME", help="A framework, with any options.")],
    start: Annotated[str, Option("--from", metavar="V", help="The oldest release.")],
    paths: options.Paths = None,
    end: Annotated[
        str | None, Option("--to", metavar="V", help="The newest release. Default: the default one.")
    ] = None,
    keywords: options.Keywords = None,
    ops: options.Ops = None,
    tags: options.Tags = None,
    dtypes: options.Dtypes = None,
    check: Annotated[
        str | None, Option("--check", metavar="CHECK", help="Follow only this check, such as y or grad:x.")
    ] = None,
    every: Annotated[bool, Option("--all", help="Try every release, for behaviour that changed twice.")] = False,
    timeout: options.Timeout = None,
    plugins: options.Plugins = None,
) -> None:
    """Find the release at which a case's verdict changed.

    Exit status: 0 it was found, or --all has tried them all; 2 bad usage or a bad file; 3 nothing was found.
    """
    from harness.project.settings import load_settings
    from harness.repro import bisection
    from harness.repro.choosing import one_case
    from harness.targets.spec import parse_target

    settings = load_settings(
        paths=paths, keywords=keywords, ops=ops, tags=tags, dtypes=dtypes, timeout=timeout, plugins=plugins
    )
    case, target = one_case(settings), parse_target(name)
    if "@" in name:
        raise UsageError(f"bisect takes a framework's name, as in -t {target.name}, and versions from --from and --to")
    first, last = sorted([_version("--from", start), _version("--to", end or target.version)])
    builds = bisection.releases(target, first, last)
    versions = list(builds)
    if len(versions) < 2:
        raise UsageError(f"pip's indexes have fewer than two releases of {target.name} from {first} to {last}")

    say = partial(print, flush=True)
    say(f"{case.id} on {len(versions)} releases of {target.name}, each installed when it is first tried")
    rows_of = partial(bisection.rows_at, case=case, target=target, timeout=settings.timeout)
    search = bisection.Search(builds, rows_of, check, say)
    if next(filter(search.behaviour, versions), None) and check and not search.checks & {check, "call"}:
        raise UsageError(unknown("check", check, search.checks))
    changes = search.everywhere(versions) if every else search.by_halves(versions)

    usable = sorted(version for version, behaviour in search.tried.items() if behaviour)
    if len(usable) < 2:
        raise OpconformError("Fewer than two of these releases could be run.")
    for before, after in changes:
        say(f"Changed between {before} and {after}: {search.tried[before]} -> {search.tried[after]}")
        if skipped := [str(version) for version in versions if before < version < after]:
            say(f"  Between them, {', '.join(skipped)} could not be tried.")
    if not changes:
        same = f"No change from {usable[0]} to {usable[-1]}: {search.tried[usable[0]]}."
        if not every:
            raise OpconformError(f"{same} It may have changed and changed back, which --all would find.")
        say(same)


def _version(option: str, text: str) -> "Version":
    from packaging.version import InvalidVersion, Version

    try:
        return Version(text)
    except InvalidVersion:
        raise UsageError(f"{option} takes a version, not {text!r}") from None
