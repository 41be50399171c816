"""The framework's own words for a kernel that it lacks."""

from harness.worker.adapters.jax import adapter

adapter.missing_kernel += (r"Differentiation rule for '\w+' not implemented",)
