"""The framework's own words for a kernel that it lacks."""

from harness.worker.adapters.onnxruntime import adapter

adapter.missing_kernel += (
    r"Could not find an implementation for",
    r"Type Error: Type 'tensor\(\w+\)' of input parameter",
)
