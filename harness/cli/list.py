from typing import Annotated

from typer import Option

from harness.cli import options


def command(
    paths: options.Paths = None,
    keywords: options.Keywords = None,
    ops: options.Ops = None,
    tags: options.Tags = None,
    dtypes: options.Dtypes = None,
    shard: options.Shard = None,
    plugins: options.Plugins = None,
    operators: Annotated[bool, Option("--operators", help="List the operators and their signatures instead.")] = False,
) -> None:
    """List the ids of the cases that a run would cover, or the operators."""
    given = {name: value for name, value in locals().items() if name != "operators"}

    from harness.common.errors import OpconformError
    from harness.ops import operators as defined
    from harness.plugins import load_plugins
    from harness.project.settings import load_settings
    from harness.project.suite import selected_ids

    settings = load_settings(**given)
    if operators:
        load_plugins(settings.plugins)
        lines = [op.signature for name, op in sorted(defined().items()) if name in (settings.ops or [name])]
    else:
        lines = selected_ids(settings)
    if not lines:
        raise OpconformError("nothing was selected")
    print("\n".join(lines))
