"""The errors that reach a user as a message and an exit status, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from enum import IntEnum


class ExitStatus(IntEnum):
    OK = 0
    NEW_FAILURES = 1
    BAD_USAGE = 2
    INCOMPLETE = 3


class OpconformError(Exception):
    exit_status = ExitStatus.INCOMPLETE


class UsageError(OpconformError):
    """A bad option or a bad file."""

    exit_status = ExitStatus.BAD_USAGE


class FileErrors(UsageError):
    """Everything that is wrong with the files read, each as `file:line: cause`."""

    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__("\n".join(self.problems))


class TargetError(OpconformError):
    """A target could not be installed or started."""


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def unknown(kind: str, name: object, valid: Iterable[str]) -> str:
    """Say that a name is unknown, and which valid one is nearest."""
    names = sorted(valid)
    if not names:
        return f"unknown {kind} {name!r}; there are none"
    text = str(name).lower()
    close = get_close_matches(text, names, n=1)
    if not close and len(names) <= 12:
        return f"unknown {kind} {name!r}; choose from {', '.join(names)}"
    nearest = close or get_close_matches(text, names, n=1, cutoff=0)
    return f"unknown {kind} {name!r}; did you mean {nearest[0]!r}?"
