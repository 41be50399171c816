"""Which of a project's case files and folders a pytest session is about."""

from fnmatch import fnmatch
from pathlib import Path

import pytest

_SUFFIXES = (".yaml", ".yml")


def _arguments(config: pytest.Config) -> list[Path]:
    return [(config.invocation_params.dir / argument.partition("::")[0]).resolve() for argument in config.args]


def asked_paths(config: pytest.Config, named: list[Path]) -> list[Path]:
    arguments = _arguments(config)
    paths = [path for path in arguments if any(map(path.is_relative_to, named))]
    return list(dict.fromkeys(paths + [path for path in named if any(map(path.is_relative_to, arguments))]))


def refuse_uncollected(config: pytest.Config, named: list[Path]) -> None:
    """Beside other tests, nobody would notice cases that pytest never comes to."""
    for path in named:
        if not path.exists():
            raise pytest.UsageError(f"opconform: {path}: no such file or folder")
    arguments, unvisited = _arguments(config), config.getini("norecursedirs")
    for path in filter(Path.exists, asked_paths(config, named)):
        files = [file for file in (path, *path.rglob("[!.]*")) if file.suffix.lower() in _SUFFIXES]
        if not files and path in named:
            raise pytest.UsageError(f"opconform: {path} holds no case file")
        for folder in {file.parent for file in files if not _is_hidden(file.relative_to(path))}:
            ways = [folder.relative_to(start).parts for start in arguments if folder.is_relative_to(start)]
            if ways and all(any(fnmatch(name, pattern) for name in way for pattern in unvisited) for way in ways):
                raise pytest.UsageError(f"opconform: pytest's norecursedirs leaves out the cases in {folder}")


def _is_hidden(path: Path) -> bool:
    return any(name.startswith(".") for name in path.parts)
