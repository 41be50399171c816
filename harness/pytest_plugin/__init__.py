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


def pytest_sessionstart(session: pytest.Session) -> None:
    """This also runs in xdist's main process, which collects nothing."""
    config = session.config
    named = [path.resolve() for path in config.getini("opconform_paths") or _in_pyproject(config.rootpath)]
    config.stash[_NAMED] = named
    if named:
        from harness.pytest_plugin.outcome import OUTCOME, SessionOutcome
        from harness.pytest_plugin.paths import refuse_uncollected

        refuse_uncollected(config, named)
        config.stash[OUTCOME] = SessionOutcome()
        config.pluginmanager.register(config.stash[OUTCOME])


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    named = parent.config.stash[_NAMED]
    if file_path.suffix.lower() not in (".yaml", ".yml") or not any(map(file_path.resolve().is_relative_to, named)):
        return None

    from harness.pytest_plugin.nodes import CaseFile
    from harness.pytest_plugin.session import CaseSession

    plugins = parent.config.pluginmanager
    if not plugins.has_plugin(_SESSION):
        plugins.register(CaseSession(parent.config, named), _SESSION)
    return CaseFile.from_parent(parent, path=file_path, cases=plugins.get_plugin(_SESSION))


def _in_pyproject(root: Path) -> list[Path]:
    file = root / "pyproject.toml"
    if not file.is_file() or "opconform" not in (text := file.read_text("utf-8-sig", errors="replace")):
        return []
    table = tomllib.loads(text).get("tool", {}).get("opconform", {})
    paths = table.get("paths", table.get("path", []))
    return [root / str(path) for path in (paths if isinstance(paths, list) else [paths])]
