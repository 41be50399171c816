"""The pytest plug-in. Every project beside an installed opconform loads this file, so it imports next to nothing."""

import tomllib
from pathlib import Path

import pytest

_NAMED = pytest.StashKey[list[Path]]()
_SESSION = "opconform-session"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("opconform_paths", "Case files and folders. Default: `paths` of [tool.opconform].", type="paths")
    add = parser.getgroup("opconform", "operator conformance cases").addoption
    add("--opconform-target", action="append", metavar="TARGET", help="Run the cases on this target. Repeatable.")
    add("--opconform-tag", action="append", metavar="TAG", help="Only cases with this tag. Repeatable.")
    add("--opconform-baseline", type=Path, metavar="DIR", help="Gate on this baseline.")
    add("--opconform-no-baseline", action="store_true", default=None, help="Count every failure as new.")
    add("--opconform-strict", action="store_true", default=None, help="Also fail on fixed and stale findings.")
    add("--opconform-timeout", type=float, metavar="S", help="Seconds for one case.")
    add("--opconform-plugin", action="append", metavar="FILE.py", help="Adds operators or targets. Repeatable.")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    stash = parent.config.stash
    if _NAMED not in stash:
        stash[_NAMED] = [path.resolve() for path in parent.config.getini("opconform_paths") or _in_pyproject(parent)]
    if not any(file_path.resolve().is_relative_to(path) for path in stash[_NAMED]):
        return None

    from harness.pytest_plugin.nodes import CaseFile
    from harness.pytest_plugin.session import CaseSession

    plugins = parent.config.pluginmanager
    if not plugins.has_plugin(_SESSION):
        plugins.register(CaseSession(parent.config, stash[_NAMED]), _SESSION)
    return CaseFile.from_parent(parent, path=file_path, cases=plugins.get_plugin(_SESSION))


def _in_pyproject(node: pytest.Collector) -> list[Path]:
    root = node.config.rootpath
    file = root / "pyproject.toml"
    if not file.is_file() or "opconform" not in (text := file.read_text("utf-8-sig", errors="replace")):
        return []
    table = tomllib.loads(text).get("tool", {}).get("opconform", {})
    paths = table.get("paths", table.get("path", []))
    return [root / str(path) for path in (paths if isinstance(paths, list) else [paths])]
