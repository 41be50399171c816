"""The framework's own words for a kernel that it lacks."""

from harness.worker.adapters.paddle import adapter

adapter.missing_kernel += (
    r"there is no \w+ kernel for \w+",
    r"The kernel `\w+` is not registered",
    r"doesn't have any grad op",
)
