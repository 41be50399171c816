"""The frameworks that a target can name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.worker.bindings import DEFAULT_RELEASE_VARIABLE


class Option(NamedTuple):
    """What may follow the colon of a target. The adapter finds the names in its `options`."""

    help: str
    subset: str = ""  # a slow mode runs only the bundled cases with this tag, unless cases are asked for
    needs: str = ""  # another option, without which this one would do nothing
    excludes: str = ""  # another option, with which this one cannot run
    module: str = ""  # of bindings that the mode puts over the adapter's


@dataclass
class Framework:
    name: str
    package: str  # on the package index
    default_version: str
    modules: list[str]  # the adapter, then further bindings: module names or paths of .py files
    options: Mapping[str, Option] = field(default_factory=dict)
    variables: Mapping[str, str] = field(default_factory=dict)  # for the worker, unless the user has set them
    companions: tuple[str, ...] = ("numpy",)  # installed beside the package, unless `releases.ERAS` knows better


def _bundled(name: str, package: str, version: str, options: dict[str, Option], **variables: str) -> Framework:
    variables[DEFAULT_RELEASE_VARIABLE] = version
    return Framework(name, package, version, [f"harness.worker.adapters.{name}"], options, variables)


COMPILED_TAG = "compiled"

_VMAP = {"vmap": Option("as one member of a mapped batch", COMPILED_TAG)}
_GPU = {"cuda": Option("on the first visible GPU"), "tf32": Option("with TensorFloat-32 allowed", needs="cuda")}
_KERAS = Option("through Keras's layers", excludes="xla", module="harness.worker.adapters.keras")

FRAMEWORKS = {
    framework.name: framework
    for framework in (
        _bundled(
            "torch", "torch", "2.13.0", {"compile": Option("through torch.compile", COMPILED_TAG), **_VMAP, **_GPU}
        ),
        _bundled("jax", "jax", "0.10.2", {"jit": Option("through jax.jit", COMPILED_TAG), **_VMAP}),
        _bundled("onnxruntime", "onnxruntime", "1.32.0", {}),
        _bundled(
            "tensorflow",
            "tensorflow-cpu",
            "2.22.1",
            {"keras": _KERAS, "xla": Option("compiled by XLA", COMPILED_TAG), **_GPU},
            TF_CPP_MIN_LOG_LEVEL="2",
        ),
        _bundled("paddle", "paddlepaddle", "3.3.1", _GPU),
        # The threaded engine would report a kernel's error, or die of it, during some later call.
        _bundled(
            "mxnet", "mxnet", "1.9.1", _GPU, MXNET_ENGINE_TYPE="NaiveEngine", MXNET_STORAGE_FALLBACK_LOG_VERBOSE="0"
        ),
        _bundled("caffe2", "torch", "1.0.0", {}),
    )
}
DEFAULT_TARGETS = ("torch", "tensorflow", "paddle", "mxnet")
