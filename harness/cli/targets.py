from typing import Annotated

from typer import Argument, Context, Option, Typer

from harness.cli import options

command = Typer(help="Show, install and remove the frameworks' environments.", rich_markup_mode=None)

Labels = Annotated[list[str] | None, Argument(metavar="[TARGET]...")]


@command.callback(invoke_without_command=True)
def show(context: Context, plugins: options.Plugins = None) -> None:
    from rich import filesize
    from rich.console import Console
    from rich.table import Table

    from harness.plugins import load_plugins
    from harness.project.settings import load_settings
    from harness.targets import environments
    from harness.targets.frameworks import FRAMEWORKS
    from harness.targets.spec import parse_target

    load_plugins(load_settings(plugins=plugins).plugins)
    if context.invoked_subcommand:
        return
    table = Table("target", "version", "options", "installed", box=None, pad_edge=False)
    others = environments.installed_environments()
    for name, framework in FRAMEWORKS.items():
        folder = environments.environment_of(parse_target(name))
        size = filesize.decimal(environments.size_on_disk(folder)) if environments.is_installed(folder) else "no"
        table.add_row(name, framework.default_version, ", ".join(framework.options), size)
        others = [other for other in others if other != folder]
    for folder in others:
        name, version, _ = folder.name.rsplit("-", 2)
        table.add_row(f"{name}@{version}", version, "", filesize.decimal(environments.size_on_disk(folder)))
    console = Console(markup=False, highlight=False)
    console.print(table)
    helps = {name: option.help for framework in FRAMEWORKS.values() for name, option in framework.options.items()}
    console.print("", *(f"NAME:{name} runs {text}." for name, text in helps.items()), sep="\n")
    console.print(f"Environments are in {environments.environments_folder()}", soft_wrap=True)


@command.command()
def install(labels: Labels = None) -> None:
    """Install targets' environments now, and print their interpreters. None: the default targets."""
    from harness.cli.progress import ProgressDisplay
    from harness.common.errors import TargetError
    from harness.project.settings import load_settings
    from harness.targets.environments import interpreters
    from harness.targets.spec import parse_targets

    problems: list[str] = []
    with ProgressDisplay() as display:
        pythons = interpreters(parse_targets(load_settings(targets=labels).targets), problems, display.installing)
    for target, python in pythons.items():
        print(target.label, python)
    if problems:
        raise TargetError("\n".join(problems))


@command.command()
def remove(
    labels: Labels = None,
    everything: Annotated[bool, Option("--all", help="Remove them all, and the fetched Pythons.")] = False,
) -> None:
    """Remove cached environments."""
    from harness.common.errors import UsageError
    from harness.targets import environments
    from harness.targets.cache import remove_folder, whole_folders
    from harness.targets.programs import programs_folder
    from harness.targets.spec import parse_targets

    if bool(labels) == everything:
        raise UsageError("name the targets to remove, or give --all")
    installed = environments.installed_environments()
    chosen = [*installed, *whole_folders(programs_folder())] if everything else []
    for target in parse_targets(labels or ()):
        found = [folder for folder in installed if folder.name.rsplit("-", 2)[:2] == [target.name, target.version]]
        if not found:
            raise UsageError(f"{target.label} has no cached environment")
        chosen += found
    for folder in dict.fromkeys(chosen):
        remove_folder(folder)
        print("removed", folder)
