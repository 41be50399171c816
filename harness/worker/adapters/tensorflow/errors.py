"""The framework's own words for a kernel that it lacks."""

from harness.worker.adapters.tensorflow import adapter

adapter.missing_kernel += (
    r"Could not find device for node",
    r"No OpKernel was registered",
    r"there is no kernel for \w+",
    r"gradient registry has no entry",
    r"Detected unsupported operations when trying to compile",
    r"Op does not support \w+ inputs",
    r"Could not satisfy device specification",
)
