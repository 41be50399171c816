"""Replace only what opconform wrote and nobody has edited.

Of the files that a command writes, one has a line with the digests of them all: their receipt. It travels with the
files, so that they are still recognised when they have been moved, or restored from a CI artifact.
"""

import hashlib
import re
from collections.abc import Container, Iterable
from pathlib import Path

from harness.common.errors import UsageError

KEY = "written_by_opconform"
IN_JSON = f' "{KEY}": "{{}}",\n'
IN_MARKUP = f"<!-- {KEY}: {{}} -->\n"

_LINE = re.compile(rf'^(?:<!--| *") ?{KEY}"?: "?([0-9a-f ]*)(?:",?| -->)\n'.encode(), re.MULTILINE)
_DIGITS = 16


def digest_of_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGITS]


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:_DIGITS]


def receipt_line(form: str, text: str, others: Iterable[Path] = ()) -> str:
    """The line that `text` gets, to vouch for itself and for the other files."""
    return form.format(" ".join([digest(text.encode(errors="replace")), *map(digest_of_file, others)]))


def read_receipt(holder: Path) -> set[str]:
    """The digests of the files that were written with this one, and its own unless it was edited."""
    content = holder.read_bytes() if holder.is_file() else b""
    lines = list(_LINE.finditer(content))
    if not lines:
        return set()
    line = lines[-1]
    digests = set(line[1].decode().split())
    if digest(content[: line.start()] + content[line.end() :]) in digests:
        digests.add(digest(content))
    return digests


def is_replaceable(path: Path, receipt: Container[str]) -> bool:
    if path.is_symlink() or path.exists():
        return path.is_file() and not path.is_symlink() and digest_of_file(path) in receipt
    return True


def require_replaceable(paths: Iterable[Path], receipt: Container[str], option: str) -> None:
    for path in paths:
        if not is_replaceable(path, receipt):
            raise UsageError(
                f"{path} is in the way, and is not as opconform wrote it: move it, or choose another {option}"
            )
