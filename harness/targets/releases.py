"""What a release needs around it in order to run."""

from typing import NamedTuple

from packaging.version import Version

from harness.targets.spec import Target


class Era(NamedTuple):
    since: str
    pythons: tuple[str, ...]  # best first
    companions: tuple[str, ...]


class Recipe(NamedTuple):
    pythons: tuple[str, ...]
    requirements: tuple[str, ...]


_MODERN = ("3.11", "3.12", "3.13")

# Newest first.
ERAS: dict[str, list[Era]] = {
    "paddle": [Era("0", _MODERN, ("setuptools",))],
    "onnxruntime": [Era("0", _MODERN, ("onnx",))],
    "mxnet": [Era("0", ("3.11", "3.10", "3.9", "3.8"), ("numpy==1.23.5",))],
}


def recipe(target: Target) -> Recipe:
    eras = ERAS.get(target.name, [Era("0", _MODERN, target.framework.companions)])
    era = next(era for era in eras if Version(target.version) >= Version(era.since))
    return Recipe(era.pythons, (f"{target.framework.package}=={target.version}", *era.companions))
