"""What a run is asked to do, from options over `[tool.opconform]` over the defaults."""

import tomllib
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PositiveFloat, PositiveInt

from harness.cases.schema import Listed
from harness.cases.select import Selection
from harness.common.errors import UsageError
from harness.common.validation import BadValues, Strict, validated
from harness.targets.frameworks import DEFAULT_TARGETS

Texts = Annotated[tuple[str, ...], Listed]
Paths = Annotated[tuple[Path, ...], Listed]

_BASELINE = Path("reports/baseline")
_PATH_KEYS = ("paths", "out", "baseline")
_SINGULARS = {"path": "paths", "target": "targets", "op": "ops", "tag": "tags", "dtype": "dtypes", "k": "keywords"}


class Settings(Strict):
    paths: Paths = ()  # none: the bundled suite
    targets: Annotated[Texts, Field(min_length=1)] = DEFAULT_TARGETS
    keywords: Texts = ()
    ops: Texts = ()
    tags: Texts = ()
    dtypes: Texts = ()
    out: Path | None = Path("reports/latest")  # None: write nothing
    baseline: Path | None = None  # the project's, which lies over the bundled one
    no_baseline: bool = False
    strict: bool = False
    timeout: Annotated[PositiveFloat, Field(allow_inf_nan=False)] = 60.0
    jobs: PositiveInt | None = None
    shard: str | None = None
    scheduler: str | None = None
    time: bool = False
    against: str | None = None
    plugins: Texts = ()

    @property
    def selection(self) -> Selection:
        return Selection(self.keywords, self.ops, self.tags, self.dtypes)


def load_settings(folder: Path | None = None, **given: Any) -> Settings:
    """An option that is None or empty counts as not given. The nearest pyproject.toml above `folder` counts."""
    folder = (folder or Path()).absolute()
    project = _project_settings(folder)
    given = {key: value for key, value in given.items() if value not in (None, [], ())}
    if "baseline" in given:
        project.pop("no_baseline", None)
    settings = _validated(project | given, "")
    if settings.baseline:
        return settings
    found = filter(None, map(_baseline_above, (folder, *(path.absolute() for path in settings.paths[:1]))))
    return settings.model_copy(update={"baseline": next(found, None)})


def default_baseline(folder: Path) -> Path:
    """Where a project that has no baseline yet gets one: in its root."""
    parents = _within_repository(folder)
    roots = (parent for marker in ("pyproject.toml", ".git") for parent in parents if (parent / marker).exists())
    return _shown(next(roots, folder) / _BASELINE)


def _baseline_above(folder: Path) -> Path | None:
    candidates = (parent / _BASELINE for parent in _within_repository(folder))
    return next((_shown(candidate) for candidate in candidates if any(candidate.glob("*.yaml"))), None)


def _within_repository(folder: Path) -> list[Path]:
    """The folder and those above it, up to the root of its git repository."""
    parents = [folder, *folder.parents]
    last = next((number for number, parent in enumerate(parents) if (parent / ".git").exists()), len(parents))
    return parents[: last + 1]


def _shown(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _project_settings(folder: Path) -> dict[str, Any]:
    file = next(filter(Path.is_file, (parent / "pyproject.toml" for parent in (folder, *folder.parents))), None)
    if not file:
        return {}
    try:
        table = tomllib.loads(file.read_text(encoding="utf-8-sig")).get("tool", {}).get("opconform", {})
    except (OSError, ValueError) as error:
        raise UsageError(f"{file}: {error}") from None
    table = {_SINGULARS.get(key, key.replace("-", "_")): value for key, value in table.items()}
    settings = _validated(table, f"{file}: [tool.opconform]: ")
    root = Path() if file.parent == Path.cwd() else file.parent
    for key in table.keys() & _PATH_KEYS:
        value = getattr(settings, key)
        table[key] = [root / path for path in value] if key == "paths" else root / value
    if "plugins" in table:
        table["plugins"] = [str(root / name) if name.endswith(".py") else name for name in settings.plugins]
    return table


def _validated(values: dict[str, Any], place: str) -> Settings:
    try:
        return validated(Settings, values, "setting")
    except BadValues as error:
        raise UsageError("\n".join(f"{place}{fault}" for fault in error.faults)) from None
