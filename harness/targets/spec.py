"""`NAME[@VERSION or @PATH-TO-PYTHON][:OPTION,...]`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from packaging.version import InvalidVersion, Version

from harness.common.errors import UsageError, unknown
from harness.targets.frameworks import FRAMEWORKS, Framework

_SPEC = re.compile(r"(?P<name>[^@:]*)(@(?P<build>.*?))?(:(?P<options>[^:/]*))?", re.DOTALL)


@dataclass(frozen=True)
class Target:
    label: str  # as typed
    name: str
    version: str  # the release to install; empty with a user's own interpreter
    python: Path | None
    options: tuple[str, ...]

    @property
    def framework(self) -> Framework:
        return FRAMEWORKS[self.name]

    @property
    def modules(self) -> tuple[str, ...]:
        """What its worker imports: the adapter, its modes' bindings, then those of plug-ins."""
        adapter, *plugged_in = self.framework.modules
        of_modes = [module for option in self.options if (module := self.framework.options[option].module)]
        return (adapter, *of_modes, *plugged_in)


def parse_target(label: str) -> Target:
    match = _SPEC.fullmatch(label.strip())
    if not match:
        raise UsageError(f"a target is NAME[@VERSION or @PATH-TO-PYTHON][:OPTION,...], not {label!r}")
    name, build = match["name"].lower(), match["build"]
    if name not in FRAMEWORKS:
        raise UsageError(unknown("target", name, FRAMEWORKS))
    framework = FRAMEWORKS[name]
    options = sorted({option.strip().lower() for option in (match["options"] or "").split(",")} - {""})
    for option in options:
        if option not in framework.options:
            raise UsageError(unknown(f"{name} option", option, framework.options))
        if (needed := framework.options[option].needs) and needed not in options:
            raise UsageError(f"{label}: {option} needs {needed}, as in {name}:{needed},{option}")
        if (excluded := framework.options[option].excludes) in options:
            raise UsageError(f"{label}: {option} does not go with {excluded}")
    if build and "/" in build:
        # Not resolved: a virtual environment's interpreter is a link to the one that it was made from.
        return Target(label, name, "", Path(build).expanduser().absolute(), tuple(options))
    try:
        version = framework.default_version if build is None else str(Version(build))
    except InvalidVersion:
        raise UsageError(f"{label}: {build!r} is no version; a path to Python needs a slash, as in ./{build}") from None
    return Target(label, name, version, None, tuple(options))


def parse_targets(labels: Iterable[str]) -> list[Target]:
    return [parse_target(label) for label in dict.fromkeys(labels)]
