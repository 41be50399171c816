"""The framework's own words for a kernel that it lacks."""

from harness.worker.adapters.caffe2 import adapter

adapter.missing_kernel += (r"Unsupported type of tensor",)
