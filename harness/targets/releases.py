"""What a release needs around it in order to run."""

from typing import NamedTuple

from packaging.version import Version

from harness.targets.spec import Target


class Era(NamedTuple):
    since: str
    pythons: tuple[str, ...]  # best first
    companions: tuple[str, ...]
    gpu_package: str = ""  # where the CUDA build has a name of its own
    gpu_pythons: tuple[str, ...] = ()  # where its dependencies are not built for all of `pythons`


class Recipe(NamedTuple):
    pythons: tuple[str, ...]
    requirements: tuple[str, ...]


_MODERN = ("3.11", "3.12", "3.13")
_UP_TO_3_11 = ("3.11", "3.10", "3.9")

# Newest first. A release before the last era is tried with that one.
ERAS: dict[str, list[Era]] = {
    "torch": [
        Era("2.3", _MODERN, ("numpy",)),
        Era("2.0", _UP_TO_3_11, ("numpy<2", "setuptools")),
        Era("1.13", ("3.10", "3.9", "3.8"), ("numpy<2",)),
    ],
    "tensorflow": [
        Era("2.16", _MODERN, ("numpy",), "tensorflow[and-cuda]"),
        Era("2.15", _UP_TO_3_11, ("numpy<2",), "tensorflow[and-cuda]"),
        Era("2.14", _UP_TO_3_11, ("numpy<2",), "tensorflow[and-cuda]", ("3.10", "3.9")),
        Era("2.13", _UP_TO_3_11, ("numpy<2",), "tensorflow"),
    ],
    "paddle": [
        Era("3.0.0a0", _MODERN, ("setuptools",), "paddlepaddle-gpu"),
        Era("2.0.0a0", _UP_TO_3_11, ("setuptools", "numpy<2"), "paddlepaddle-gpu"),
        Era("1.8.5", ("3.8", "3.7"), ("setuptools", "numpy<1.20", "protobuf<3.21"), "paddlepaddle-gpu"),
    ],
    "mxnet": [
        Era("1.9.1", (*_UP_TO_3_11, "3.8"), ("numpy==1.23.5",), "mxnet-cu117"),
        Era("1.8.0", ("3.7",), ("numpy",), "mxnet-cu112"),
        Era("1.2.1", ("3.7",), ("numpy",), "mxnet-cu92"),
    ],
    "jax": [
        Era("0.11", _MODERN, ("flax", "optax")),
        Era("0.10", _MODERN, ("flax==0.12.8", "optax==0.2.9")),  # those that the bundled baseline is of
        Era("0", _MODERN, ("flax", "optax")),
    ],
    "caffe2": [Era("1.0.0", ("3.7",), ("numpy", "protobuf<3.21", "future", "six"))],
    "onnxruntime": [Era("0", _MODERN, ("onnx",))],
}

# The index has these releases, or all that they depend on, only under a later name.
_REPUBLISHED = {
    "tensorflow[and-cuda]==2.15.0": "tensorflow[and-cuda]==2.15.0.post1",
    "paddlepaddle-gpu==1.8.5": "paddlepaddle-gpu==1.8.5.post107",
    "mxnet==1.7.0": "mxnet==1.7.0.post2",
    "mxnet-cu92==1.3.0": "mxnet-cu92==1.3.0.post0",
    "mxnet-cu92==1.6.0": "mxnet-cu92==1.6.0.post0",
    "mxnet-cu112==1.8.0": "mxnet-cu112==1.8.0.post0",
}


def recipe(target: Target) -> Recipe:
    version = Version(target.version)
    eras = ERAS.get(target.name, [Era("0", _MODERN, target.framework.companions)])
    era = next((era for era in eras if version >= Version(era.since)), eras[-1])
    cuda = "cuda" in target.options
    requirement = f"{era.gpu_package if cuda and era.gpu_package else target.framework.package}=={version}"
    requirement = _REPUBLISHED.get(requirement, requirement)
    if cuda:  # a "+cpu" wheel on one of pip's indexes would count as the same version, and be preferred
        requirement += f",!={version.public}+cpu"
    return Recipe(era.gpu_pythons if cuda and era.gpu_pythons else era.pythons, (requirement, *era.companions))
