"""Folders of the cache that several runs may want at once, and that any of them may die building."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from harness.common.errors import TargetError


def build_once(folder: Path, marker: Path, build: Callable[[Path], None]) -> None:
    """Build aside and rename, so that a folder under its own name is always whole. `marker` lies in a whole one."""
    if marker.exists():
        return
    try:
        with _lock(folder):
            if not marker.exists():
                _build_aside(folder, build)
    except OSError as error:
        raise TargetError(f"cannot install into {folder.parent} (set OPCONFORM_CACHE): {error}") from None


def remove_folder(folder: Path) -> None:
    with _lock(folder):
        aside = tempfile.mkdtemp(prefix=_partial_prefix(folder), dir=folder.parent)
        shutil.rmtree(folder.rename(aside))


def whole_folders(parent: Path) -> list[Path]:
    return sorted(path for path in parent.glob("*") if path.is_dir() and not path.name.startswith("."))


def _lock(folder: Path) -> FileLock:
    folder.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(folder.with_name(f".{folder.name}.lock"))


def _partial_prefix(folder: Path) -> str:
    return f".{folder.name}.partial-"


def _build_aside(folder: Path, build: Callable[[Path], None]) -> None:
    prefix = _partial_prefix(folder)
    for leftover in (folder, *folder.parent.glob(prefix + "*")):
        shutil.rmtree(leftover, ignore_errors=True)
    aside = Path(tempfile.mkdtemp(prefix=prefix, dir=folder.parent))
    try:
        build(aside)
        aside.chmod(0o755)
        aside.rename(folder)
    finally:
        shutil.rmtree(aside, ignore_errors=True)
