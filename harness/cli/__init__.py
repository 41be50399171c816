"""The command line. Each command is the `command` of the module of its name.

Command modules import what they need when they run, so that `--help` does not wait for NumPy.
"""

import importlib
import signal
import sys
import traceback
from typing import Annotated

import typer

from harness.common.errors import ExitStatus, OpconformError
from harness.common.memory import rare_collections, skip_collections_at_exit
from harness.version import __version__

COMMANDS = ("run", "accept", "diff", "repro", "bisect", "report", "list", "check", "schema", "targets")


def _version(asked: bool) -> None:
    if asked:
        print("opconform", __version__)
        raise typer.Exit


def _root(
    version: Annotated[bool, typer.Option("--version", callback=_version, help="Print the version.")] = False,
) -> None:
    """Check deep-learning frameworks' operators against an independent reference."""


def application() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_root)
    for name in COMMANDS:
        command = importlib.import_module(f"{__name__}.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


@rare_collections()
def main() -> None:
    skip_collections_at_exit()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        application()(prog_name="opconform")
    except OpconformError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_status)
    except Exception:  # Python's own status for this would read as "something new failed"
        traceback.print_exc()
        sys.exit(ExitStatus.INCOMPLETE)
